import file from "../../../../../src/games/robbery/words/story.en.json";
import { storyFrom } from "../../words";
import { catalogue } from "../catalogue";
import * as en from "./en";

export const text = catalogue("screen", en);
export const story = catalogue("story", storyFrom(file));
