import { type NameOf } from "../common/screen";
import { text as commonText } from "../text";
import type { CantWinView } from "./schema";
import { type Beat, cardLabel, resultSentence, seatsFromHighest } from "./story";
import { story, text } from "./text";

const sentences = (beats: Beat[], turn: number) =>
  beats.filter((beat) => beat.turn === turn).map(({ sentence }) => <p>{sentence}</p>);

/** What the last reveal did, for whoever looked away. A TV has room only for the casualties. */
export function LastTurn({ beats, turn, tv }: { beats: Beat[]; turn: number; tv: boolean }) {
  const told = sentences(
    beats.filter(({ kind }) => !tv || kind === "shot" || kind === "knockOut"),
    turn,
  );
  return told.length > 0 ? (
    <section class="last-turn">
      <h3>{text().inTurn(turn + 1)}</h3>
      {told}
    </section>
  ) : null;
}

export function Debrief({ view, beats, nameOf }: { view: CantWinView; beats: Beat[]; nameOf: NameOf }) {
  const discards = view.seats.flatMap(({ discard }, index) =>
    discard ? story().had_discarded(nameOf(index + 1), cardLabel(view, discard)) : [],
  );
  return (
    <section class="debrief panel">
      <h3>{commonText().debrief}</h3>
      <ol class="timeline">
        {discards.length > 0 && <li>{discards.join(" ")}</li>}
        {view.turns.map((_, turn) => (
          <li>
            <b>{text().inTurn(turn + 1)}</b>
            {sentences(beats, turn)}
          </li>
        ))}
        <li>
          <b>{story().the_end}</b>
          {seatsFromHighest(view).map((seat) => (
            <p>{resultSentence(view, seat, nameOf)}</p>
          ))}
        </li>
      </ol>
    </section>
  );
}
