// The game's German away from its own screens, which bring theirs with them.
export * as about from "./about/de";
