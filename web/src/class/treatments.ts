// How a class's treatments are named and coloured, the same on every screen.
import { aboutGame } from "../games";
import type { ClassState } from "../link/protocol";

const COLOURS = 8;

type Lesson = Pick<ClassState, "game" | "treatments">;

/** A class that was opened with bare presets has their keys for names. */
export const treatmentName = ({ game }: Lesson, name: string) =>
  Object.entries(aboutGame(game).options.preset?.choices ?? {}).find(([key]) => key === name)?.[1] ?? name;

/** A class that sets --treatment. One that is hidden, or no longer in the plan, is grey. */
export function treatmentColour({ treatments = [] }: Lesson, name: string | undefined): string {
  const place = treatments.findIndex((treatment) => treatment.name === name);
  return place < 0 ? "class-treatment" : `class-treatment class-treatment-${place % COLOURS}`;
}
