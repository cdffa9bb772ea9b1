// Every game that this client can show, one line each. The home page has them in the order of these names.
export { cantWin } from "./cantwin";
export { robbery } from "./robbery";
