import file from "../../../../../src/games/robbery/words/story.en.json";
import { catalogues } from "../../../i18n/catalogue";
import { storyFrom } from "../../words";
import * as en from "./en";

export const catalogue = catalogues({ es: () => import("../es"), de: () => import("../de") });
export const text = catalogue("screen", en);
export const story = catalogue("story", storyFrom(file));
