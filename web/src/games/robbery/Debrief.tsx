// The whole game again, now that the slips are face up. A view holds only the latest events, so they are fetched.
import { useState } from "preact/hooks";
import { useFetched } from "../../app/fetched";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Toggle } from "../../ui/fields";
import { NotFetched } from "../common/NotFetched";
import { namesOf, type ScreenProps } from "../common/screen";
import { fetchSteps, type StepOf } from "../common/steps";
import { text as commonText } from "../text";
import { fullSentence } from "./news";
import type { RobberyView, TableEvent } from "./schema";
import { OpenSlip } from "./Slip";
import { text } from "./text";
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

export function Debrief({ view, players, tv, gameId, record }: ScreenProps<RobberyView>) {
  const [earlier, setEarlier] = useState<StepOf<RobberyView>[]>([]);
  const [haggling, setHaggling] = useState(false);
  const fetchPage = () => fetchSteps<RobberyView>({ gameId, record }, 0, earlier.length);
  const { value: page, refusal } = useFetched((gameId ?? record) ? fetchPage : undefined, [gameId, record, earlier]);
  const steps = [...earlier, ...(page?.steps ?? [])];

  const moments = steps.flatMap(({ view: then }) => then.events.slice(-1).map((event) => ({ event, then })));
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
      <NotFetched refusal={refusal} />
      {!tv && page && steps.length < page.count && <Button onClick={() => setEarlier(steps)}>{text().showMore}</Button>}
    </section>
  );
}
