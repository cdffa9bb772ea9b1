// The whole game again, now that the slips are face up. A view holds only the latest events, so they are fetched.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Toggle } from "../../ui/fields";
import { namesOf, type ScreenProps } from "../common/screen";
import { fetchSteps, type Step } from "../common/steps";
import { text as commonText } from "../text";
import { fullSentence } from "./news";
import { OpenSlip } from "./Slip";
import { text } from "./text";
import { isAttack, type RobberyView, SLIPS, type TableEvent } from "./view";

/** A TV shares these between the ledger and the timeline. */
const ROWS_ON_TV = 11;

/** What the claimant really drew. */
const truthOf = (event: TableEvent, end: RobberyView) =>
  event.verb === "claim"
    ? end.seats[event.seat - 1]?.drew?.[SLIPS.job.includes(event.slip) ? "job" : "weapon"]
    : undefined;

const isLie = (event: TableEvent, end: RobberyView) => event.verb === "claim" && truthOf(event, end) !== event.slip;

export function Debrief({ view, players, tv, gameId, record }: ScreenProps<RobberyView>) {
  const [story, setStory] = useState({ steps: [] as Step<RobberyView>[], whole: false });
  const [failed, setFailed] = useState(false);
  const [haggling, setHaggling] = useState(false);
  const fetchMore = () =>
    fetchSteps<RobberyView>({ gameId, record }, 0, story.steps.length).then(
      ({ steps, from, count }) => setStory({ steps: [...story.steps, ...steps], whole: from + steps.length >= count }),
      () => setFailed(true),
    );
  useEffect(() => {
    if (gameId ?? record) void fetchMore();
  }, [gameId, record]);

  const moments = story.steps.flatMap(({ view: then }) => then.events.slice(-1).map((event) => ({ event, then })));
  const shown = tv
    ? moments
        .filter(({ event }) => isLie(event, view) || (isAttack(event) && event.hit !== undefined))
        .slice(Math.min(-2, view.players - ROWS_ON_TV))
    : moments.filter(
        ({ event }) => haggling || !("offer" in event) || (event.verb === "offer" && event.offer === view.deal),
      );
  if (tv && shown.length === 0) return null;

  return (
    <section class="debrief panel">
      <h3>{commonText().debrief}</h3>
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
      {failed && !story.whole && <p class="error">{commonText().notFetched}</p>}
      {!tv && !story.whole && (failed || moments.length > 0) && (
        <Button onClick={() => void fetchMore()}>{text().showMore}</Button>
      )}
    </section>
  );
}
