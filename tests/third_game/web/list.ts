// The client's list of games, with one more line.
export * from "../../../web/src/games/list";
export { higher } from "./higher";
