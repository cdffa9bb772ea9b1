import deFile from "../../../../../src/games/cantwin/words/story.de.json";
import enFile from "../../../../../src/games/cantwin/words/story.en.json";
import esFile from "../../../../../src/games/cantwin/words/story.es.json";
import { wholeCatalogue } from "../../../i18n/catalogue";
import { storyFrom } from "../../words";
import * as de from "./de";
import * as en from "./en";
import * as es from "./es";

export const text = wholeCatalogue({ en, es, de });
export const story = wholeCatalogue({ en: storyFrom(enFile), es: storyFrom(esFile), de: storyFrom(deFile) });
