import type { GameId } from "../room/table";
import { text } from "./text";

/** All that a newcomer needs for a first turn. */
export const HowToPlay = ({ game }: { game: GameId }) => (
  <ol class="steps plain">
    {(game === "robbery" ? text().robberySteps : text().cantWinSteps).map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ol>
);
