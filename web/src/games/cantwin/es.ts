// The game's Spanish, fetched as one file.
import file from "../../../../src/games/cantwin/words/story.es.json";
import { storyFrom } from "../words";

export * as about from "./about/es";
export * as cards from "./cards/text/es";
export * as screen from "./text/es";
export const story = storyFrom(file);
