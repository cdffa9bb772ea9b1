import { aboutGame } from "../games";

export const HowToPlay = ({ game }: { game: string }) => (
  <ol class="steps plain">
    {aboutGame(game).steps.map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ol>
);
