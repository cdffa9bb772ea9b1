// What the cover and the games' shared screens have in common.
import { useSettled } from "../games/common/useSettled";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import type { SharedProps } from "./screens";
import { text } from "./text";

interface NamesProps extends Pick<SharedProps, "players"> {
  seats: number[];
  /** Makes each a switch. */
  chosen?: number[];
  onPick: (seat: number) => unknown;
}

/** A button for each of some people. */
export function Names({ players, seats, chosen, onPick }: NamesProps) {
  return (
    <div class="names">
      {seats.map((seat) => {
        const name = players[seat - 1]?.name ?? "";
        const isChosen = chosen?.includes(seat);
        return (
          <Button key={seat} kind={isChosen ? "primary" : undefined} aria-pressed={isChosen} onClick={() => onPick(seat)}>
            <Avatar seat={seat} name={isChosen ? "✓" : name} />
            <bdi class="one-line">{name}</bdi>
          </Button>
        );
      })}
    </div>
  );
}

/** It sleeps for a moment at each new reveal, which a tap that was on its way must not wave through. */
export function GoOn({ view, goOn, words }: SharedProps & { words?: string }) {
  const settled = useSettled(String(view.decision));
  return (
    <div class="dock-row">
      <Button kind="primary" icon="next" disabled={!settled} onClick={goOn}>
        {words ?? text().goOn}
      </Button>
    </div>
  );
}
