// The game's German, fetched as one file.
import file from "../../../../src/games/robbery/words/story.de.json";
import { storyFrom } from "../words";

export * as about from "./about/de";
export * as screen from "./text/de";
export const story = storyFrom(file);
