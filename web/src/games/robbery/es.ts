// The game's Spanish, fetched as one file.
export * as about from "./about/es";
export * as screen from "./text/es";
