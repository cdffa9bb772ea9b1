// What players say, shown where it is said. The room's page reads it out, so it is hidden from screen readers here.
import { useRef } from "preact/hooks";
import { namesOf, type ScreenProps, seatsOf } from "./screen";

/** Hangs from a seat, on a wide screen. */
export const Bubble = ({ words }: { words: string | undefined }) =>
  words ? (
    <span key={words} class="speech" aria-hidden="true">
      <span class="bubble">{words}</span>
    </span>
  ) : null;

/** A phone has no room for bubbles, so it shows only the latest words. */
export function LatestWords({ view, players, speech }: ScreenProps) {
  const before = useRef({ speech, seat: 0 });
  const seat =
    seatsOf(view).find((each) => speech[each] && speech[each] !== before.current.speech[each]) ?? before.current.seat;
  before.current = { speech, seat };
  return (
    <div class="latest-words" aria-hidden="true">
      {speech[seat] && (
        <p key={speech[seat]}>
          <b>{namesOf(players)(seat)}:</b> {speech[seat]}
        </p>
      )}
    </div>
  );
}
