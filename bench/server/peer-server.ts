// The peer: boardgame.io with nothing on disk, playing You Can't Win cut down to five players, 20 cards and
// no guns. A rule is a list of numbers.
import type { AddressInfo } from "node:net";

import { ActivePlayers, INVALID_MOVE } from "boardgame.io/core";
import { Server } from "boardgame.io/server";

interface State {
  hands: number[][];
  picks: (number | null)[];
  stacks: number[][];
  shown: number[];
  turn: number;
}

interface Context {
  G: State;
  playerID: string;
  random: { Shuffle(cards: number[]): number[] };
}

const SEATS = [0, 1, 2, 3, 4];
const HAND = 4;
const DECK = Array.from({ length: SEATS.length * HAND }, (_, index) => index + 1);
const RULES = new Map(
  DECK.map((card) => [card, [3, 7, 12].map((step) => ((card + step - 1) % DECK.length) + 1)]),
);

const isNamed = (card: number, by: number[]) => by.some((other) => RULES.get(other)?.includes(card));

function setup({ random }: Context): State {
  const deck = random.Shuffle(DECK);
  const hands = SEATS.map((seat) => deck.slice(HAND * seat, HAND * (seat + 1)));
  return { hands, picks: SEATS.map(() => null), stacks: SEATS.map(() => []), shown: [], turn: 0 };
}

function reveal(G: State) {
  const shown = G.picks.map(Number);
  shown.forEach((card, seat) => isNamed(card, shown) || G.stacks[seat]?.push(card));
  Object.assign(G, { shown, picks: SEATS.map(() => null), turn: G.turn + 1 });
}

function play({ G, playerID }: Context, card: number) {
  const seat = Number(playerID);
  const hand = G.hands[seat];
  if (!hand?.includes(card) || G.picks[seat] !== null) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.picks[seat] = card;
  if (!G.picks.includes(null)) reveal(G);
  return undefined;
}

function endIf({ G }: Context) {
  if (G.turn < HAND) return undefined;
  const tops = G.stacks
    .map((stack) => stack.at(-1) ?? 0)
    .map((top) => (isNamed(top, G.stacks.flat()) ? 0 : top));
  const best = Math.max(...tops);
  return { winner: best ? tops.indexOf(best) : null };
}

function playerView({ G: { hands, picks, stacks, shown, turn }, playerID }: Context) {
  const seat = Number(playerID);
  return {
    hand: hands[seat],
    pick: picks[seat],
    picked: picks.map((pick) => pick !== null),
    stacks,
    shown,
    turn,
  };
}

const game = {
  name: "cant-win",
  disableUndo: true,
  setup,
  moves: { play: { move: play, client: false, redact: true, ignoreStaleStateID: true } },
  turn: { activePlayers: ActivePlayers.ALL },
  endIf,
  playerView,
};

// `port` is handed to listen() as it is, so an object keeps the server on loopback.
void Server({ games: [game], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}/`));
