// The game's German, fetched as one file.
export * as about from "./about/de";
export * as screen from "./text/de";
