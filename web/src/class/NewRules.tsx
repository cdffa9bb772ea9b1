import { useEffect, useState } from "preact/hooks";
import { recallInTab, rememberInTab } from "../app/storage";
import type { Options } from "../link/protocol";
import type { RoomProps } from "../room/context";
import { useDescribed } from "../setup/described";
import { rulesOfTable } from "../setup/Summary";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { RuleList } from "./RuleList";
import { text as surveyText } from "./survey/text";
import { text } from "./text";

/** Tells a student when their rules differ from those that they last played under, as they do in a rotation. */
export function NewRules({ state: { room, seat, you } }: RoomProps) {
  const game = useDescribed(room.game);
  const options = room.options ?? {};
  const storageKey = `rules known to ${you}`;
  const [known, setKnown] = useState(() => recallInTab<Options>(storageKey));
  const learn = () => {
    rememberInTab(storageKey, options);
    setKnown(options);
  };
  const isPlaying = room.phase === "playing" && seat > 0;
  // Rules that were played under are known, whether or not the banner was put away.
  useEffect(() => {
    if (!isPlaying) return undefined;
    if (!known) learn();
    return learn;
  }, [isPlaying, room.serial]);

  // Under a debrief, a shuffle may yet change them again.
  if (!game || !known || (room.phase === "over" && seat > 0)) return null;
  const before = rulesOfTable(game, known, { inFull: true });
  const now = rulesOfTable(game, options, { inFull: true });
  if (before.join() === now.join()) return null;
  // A rule that is back to the usual drops out of the list, so then only the whole list tells the truth.
  const labels = (rules: string[]) => rules.map((rule) => rule.split(":")[0]).join();
  const told = labels(before) === labels(now) ? now.filter((rule) => !before.includes(rule)) : now;
  return (
    <div class="banner wordy" role="status">
      <Icon name="book" />
      <p>
        {text().newRules} <RuleList rules={told} others={[before]} />
      </p>
      <Button onClick={learn}>{surveyText().understood}</Button>
    </div>
  );
}
