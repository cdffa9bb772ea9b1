// The game's Spanish away from its own screens, which bring theirs with them.
export * as about from "./about/es";
