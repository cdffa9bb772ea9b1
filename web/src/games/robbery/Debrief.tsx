// The whole game again, now that the slips are face up. A view holds only the latest events, so they are fetched.
import { useState } from "preact/hooks";
import { useFetched } from "../../app/fetched";
import { list } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Toggle } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { NotFetched } from "../common/NotFetched";
import { type NameOf, namesOf, type ScreenProps } from "../common/screen";
import { fetchSteps, type StepOf } from "../common/steps";
import { text as commonText } from "../text";
import { fullSentence } from "./news";
import type { RobberyView, TableEvent } from "./schema";
import { OpenSlip } from "./Slip";
import { story, text } from "./text";
import { isAttack, SLIPS } from "./view";

/** A TV shares these between the ledger and the timeline. */
const ROWS_ON_TV = 11;

/** What the claimant really drew. */
const truthOf = (event: TableEvent, end: RobberyView) =>
  event.verb === "claim"
    ? end.seats[event.seat - 1]?.drew?.[SLIPS.job.includes(event.slip) ? "job" : "weapon"]
    : undefined;

const isLie = (event: TableEvent, end: RobberyView) =>
  event.verb === "claim" && end.seats[event.seat - 1]?.false_claims?.includes(event.slip);

const DEEDS = [
  { key: "promises_broken", sentence: "broke_promise", icon: "heart" },
  { key: "threats_carried_out", sentence: "carried_out", icon: "warning" },
  { key: "bluffed", sentence: "bluffed", icon: "eye" },
] as const;

/** What became of the threats and the promises. */
const deedsOf = (end: RobberyView, nameOf: NameOf) =>
  DEEDS.flatMap(({ key, sentence, icon }) =>
    end.seats.flatMap((seat, index) => {
      const targets = (seat[key] ?? []).map(nameOf);
      return targets.length > 0 ? { icon, words: story()[sentence](nameOf(index + 1), list(targets)) } : [];
    }),
  );

export function Debrief({ view, players, tv, gameId, record }: ScreenProps<RobberyView>) {
  const [earlier, setEarlier] = useState<StepOf<RobberyView>[]>([]);
  const [haggling, setHaggling] = useState(false);
  const fetchPage = () => fetchSteps<RobberyView>({ gameId, record }, 0, earlier.length);
  const { value: page, refusal } = useFetched((gameId ?? record) ? fetchPage : undefined, [gameId, record, earlier]);
  const steps = [...earlier, ...(page?.steps ?? [])];

  const moments = steps.flatMap(({ view: then }) => then.events.slice(-1).map((event) => ({ event, then })));
  const rows = tv ? Math.max(2, ROWS_ON_TV - view.players) : Infinity;
  const deeds = deedsOf(view, namesOf(players)).slice(0, rows);
  const telling = moments.filter(({ event }) => isLie(event, view) || (isAttack(event) && event.hit !== undefined));
  const shown = tv
    ? telling.filter((_, index) => telling.length - index <= rows - deeds.length)
    : moments.filter(
        ({ event }) => haggling || !("offer" in event) || (event.verb === "offer" && event.offer === view.deal),
      );
  if (tv && shown.length + deeds.length === 0) return null;

  return (
    <section class="debrief panel">
      <h3>{commonText().debrief}</h3>
      {deeds.length > 0 && (
        <ul class="deeds plain">
          {deeds.map(({ icon, words }) => (
            <li key={words}>
              <Icon name={icon} /> {words}
            </li>
          ))}
        </ul>
      )}
      {!tv && <Toggle label={text().showHaggling} value={haggling} onChange={setHaggling} />}
      <ol class="timeline">
        {shown.map(({ event, then }) => {
          const truth = truthOf(event, view);
          const lie = isLie(event, view);
          return (
            <li key={event.n} class={classes("moment", isAttack(event) && "moment-attack")}>
              <span>{fullSentence(event, then, namesOf(players))}</span>
              {truth && (
                <b class={lie ? "truth error" : "truth"}>
                  {lie ? text().lie : text().truth} <OpenSlip slip={truth} />
                </b>
              )}
            </li>
          );
        })}
      </ol>
      <NotFetched refusal={refusal} />
      {!tv && page && steps.length < page.count && <Button onClick={() => setEarlier(steps)}>{text().showMore}</Button>}
    </section>
  );
}
