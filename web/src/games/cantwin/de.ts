// The game's German, fetched as one file.
export * as about from "./about/de";
export * as cards from "./cards/text/de";
export * as screen from "./text/de";
