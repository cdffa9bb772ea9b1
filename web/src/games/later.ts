// What games add to app/later.ts: screens of their own, screens for a shared device, and a lesson for a class.
import type { SharedScreens } from "../device/screens";
import type { Teaching } from "./game";
import * as sharedRobbery from "./robbery/device";
import { lesson as robbery } from "./robbery/lesson";
import { survey as robberySurvey } from "./robbery/survey";
import type { SurveyWords } from "./survey";

export { Editor } from "./cantwin/editor/Editor";
export { Review } from "./cantwin/review/Review";

/** By the game's name. /teach offers the first. */
export const LESSONS: Partial<Record<string, () => Teaching>> = { robbery };
export const SURVEYS: Partial<Record<string, () => SurveyWords>> = { robbery: robberySurvey };

export const SHARED_SCREENS: Partial<Record<string, SharedScreens>> = { robbery: sharedRobbery };
