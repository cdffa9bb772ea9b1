import "./setup.css";
import { isGentle } from "../i18n/catalogue";
import type { GameId } from "../room/table";
import { Art, type DrawingName } from "../ui/Art";

type Piece = [drawing: DrawingName, number?: number];

const cards = (): Piece[] => [["piggy", 4], ["cat", 14], ["crown", 20], ["diamond", 19], [isGentle() ? "soaker" : "gun"]];

const slips = (): Piece[] => [
  ["success"],
  [isGentle() ? "soaker" : "gun"],
  ["banknote"],
  [isGentle() ? "pie" : "knife"],
  ["failure"],
];

/** A game's pieces, fanned out on its cloth. */
export const GameArt = ({ game }: { game: GameId }) => (
  <div class={`game-art ${game}`} aria-hidden="true">
    {(game === "cant-win" ? cards() : slips()).map(([drawing, number], place) => (
      <span key={place} style={{ "--place": place - 2, "--out": Math.abs(place - 2) }} data-number={number}>
        <Art name={drawing} />
      </span>
    ))}
  </div>
);
