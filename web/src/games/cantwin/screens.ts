export { CantWin as Screen } from "./CantWin";
export { moveInWords, recap } from "./story";
