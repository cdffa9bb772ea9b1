import type { PageProps } from "../../app/routes";
import { aboutGame } from "../../games";
import { FullScreenButton } from "../../tv/FullScreenButton";
import { Page } from "../../ui/Page";
import { useRootClass } from "../../ui/useRootClass";
import { surveyOf } from "./words";

/** rules/GAME-projected: the rules for the back of a room. They give no hint that the tables differ. */
export function Briefing({ params: [game = ""] }: PageProps) {
  const { title, steps } = aboutGame(game);
  const points = Object.values(surveyOf(game).briefing);
  useRootClass("tv");
  return (
    <Page title={title} class="wide briefing" tools={<FullScreenButton />}>
      <h1>{title}</h1>
      <ol class="steps plain">
        {(points.length > 0 ? points : steps).map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ol>
    </Page>
  );
}
