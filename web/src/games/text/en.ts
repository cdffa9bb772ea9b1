import { list } from "../../i18n/format";

export const words = {
  you: "you",
  away: "away",
  waitingFor: (names: string) => `Waiting for ${names}.`,
  waitingForYou: "The others are waiting for you.",
  nobodyWins: "Nobody wins!",
  wins: (names: string[]) => `${list(names)} ${names.length > 1 ? "win" : "wins"}!`,
  lastGame: "Last game:",
  sending: "Sending…",
  hint: "Hint",
  closeTip: "Close the hint",
  debrief: "How it went",
  watchReplay: "Step through it",
  download: "Download the record",
  notFetched: "The game could not be fetched. Try again.",

  replay: "Replay",
  seatName: (seat: number) => `Seat ${seat}`,
  seenBy: "Seen by",
  spectator: "A spectator",
  step: (step: number, last: number) => `Move ${step} of ${last}`,
  stepSlider: "Move",
  previous: "Previous move",
  next: "Next move",
  noGame: "No such game",
  noGameWhy: "The link is wrong, or the game is no longer kept.",
  upload: "Open a record",
  uploadWhy: "A record is the file that a finished game lets you download. The server replays it and does not keep it.",
  badRecord: (why: string) => `That is not a record that can be replayed: ${why}`,
  /** By the refusal's code, `move` for any bad move, or `other`. English needs none: the server writes it. */
  recordFaults: {} as Record<string, string>,
};
