import "./setup.css";
import { gameNamed } from "../games";
import { Art } from "../ui/Art";

/** A game's pieces, fanned out on its cloth. */
export function GameArt({ game }: { game: string }) {
  const pieces = gameNamed(game).pieces();
  return (
    <div class={`game-art ${game}`} aria-hidden="true">
      {pieces.map(([drawing, number], place) => (
        <span key={place} style={{ "--place": place - 2, "--out": Math.abs(place - 2) }} data-number={number}>
          <Art name={drawing} />
        </span>
      ))}
    </div>
  );
}
