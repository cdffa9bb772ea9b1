export { default as lines } from "../../../../../src/games/robbery/words/talk.es.json";
