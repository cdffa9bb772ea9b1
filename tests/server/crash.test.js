// kill -9 at random moments of many live games. `make crash` runs it with KILLS=1000; SEED picks the moments.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { startServer } from "../support/server.js";

const KILLS = Number(process.env.KILLS ?? 20);
const MOST_MILLISECONDS_ALIVE = 300;
const MOVES_ON_AN_OPEN_FLOOR = 6;
const TABLES = [
  ...Array(3).fill({ game: "cant-win", people: 5 }),
  ...Array(2).fill({ game: "cant-win", people: 2, bots: ["random", "easy", "normal"] }),
  // These never agree, so only the clock can end their games.
  ...Array(2).fill({ game: "robbery", people: 4, options: { clock: 1, guns: 2, knives: 2 } }),
  { game: "robbery", people: 2, bots: ["random", "normal"], options: { clock: 1 } },
];

let seed = Number(process.env.SEED ?? 1);
const randomBelow = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;

/** Repeats the action until no crash cuts it short. */
async function despiteCrashes(life, action) {
  for (;;) {
    await life.running;
    try {
      return await action();
    } catch (error) {
      if (life.over || !(error.closed || /ECONN|EPIPE/.test(error.code))) throw error;
      await sleep(5);
    }
  }
}

/** A person who comes back after every crash, and remembers all that the server has promised. */
class Player {
  version = 0;
  acknowledged = [];
  shown = new Set();

  constructor(life, code, client) {
    Object.assign(this, { life, code, client, token: client.token, seat: client.state.seat });
  }

  #remember() {
    for (const { type, version, view, room } of this.client.messages.splice(0)) {
      if (type !== "state") continue;
      assert.ok(version >= this.version, "the version went back");
      this.version = version;
      if (view) this.shown.add(`${room.round} ${JSON.stringify(view)}`);
    }
  }

  reliably(action) {
    return despiteCrashes(this.life, async () => {
      if (this.client.socket.readyState !== this.client.socket.OPEN) {
        this.#remember();
        this.client = await this.life.server.join(this.code, this);
        if (this.lastMove) await this.client.must(this.lastMove);
      }
      return action(this.client);
    }).finally(() => this.#remember());
  }

  ask(message) {
    const withId = { ...message, id: randomUUID() };
    return this.reliably(async (client) => ({ ...(await client.ask(withId)), asked: withId }));
  }

  #choices({ view, room, seat }) {
    if (view.game === "cant-win") return view.legal;
    if (room.clock_left === null) return room.waiting.includes(seat) ? ["ready"] : [];
    const enough = this.acknowledged.length >= MOVES_ON_AN_OPEN_FLOOR;
    return enough ? [] : view.legal.filter((move) => /^(shoot|stab|take|show)/.test(move));
  }

  async play(round) {
    const hasNews = (state) => state.room.round === round && (state.view.over || this.#choices(state).length);
    for (;;) {
      const state = await this.reliably((client) => client.until(hasNews));
      if (state.view.over) return state.room.games.at(-1);
      const choices = this.#choices(state);
      const move = choices[randomBelow(choices.length)];
      const answer = await this.ask(move === "ready" ? { type: "ready" } : { type: "move", move });
      if (state.view.game === "cant-win") assert.equal(answer.type, "ack", answer.message);
      if (answer.type !== "ack" || move === "ready") continue;
      this.acknowledged.push(`${this.seat} ${move}`);
      this.lastMove = answer.asked;
    }
  }

  /** The record holds each acknowledged move once and no other, and every view ever shown is a step of it. */
  async check(round, game) {
    const steps = [];
    for (let count = 1; steps.length < count;) {
      const path = `/api/games/${game}/steps?seat=${this.seat}&from=${steps.length}`;
      const { status, json } = await despiteCrashes(this.life, () => this.life.server.get(path));
      if (status === 503) continue;
      steps.push(...json.steps);
      count = json.count;
    }
    const recorded = steps.map(({ move }) => move).filter((move) => move?.startsWith(`${this.seat} `));
    assert.deepEqual(recorded, this.acknowledged);
    const history = new Set(steps.map(({ view }) => `${round} ${JSON.stringify(view)}`));
    for (const view of this.shown)
      if (view.startsWith(`${round} `)) assert.ok(history.has(view), `shown, but not in the record: ${view}`);
    this.life.moves += this.acknowledged.splice(0).length;
    this.life.coins += this.seat === 1 ? steps.filter(({ move }) => move?.startsWith("* coin")).length : 0;
    this.shown.clear();
  }
}

async function playUntilTheEnd(life, { code, players: clients }) {
  const players = clients.map((client) => new Player(life, code, client));
  for (let round = 1; ; round++) {
    const [game] = await Promise.all(players.map((player) => player.play(round)));
    for (const player of players) await player.check(round, game);
    life.games++;
    if (life.ending) return;
    await Promise.all(players.map((player) => player.ask({ type: "start" }))); // whoever is host by now
  }
}

async function killAgainAndAgain(life) {
  for (let kill = 0; kill < KILLS && !life.ending; kill++) {
    await sleep(randomBelow(MOST_MILLISECONDS_ALIVE));
    // Now and then a clock is given the time to run out.
    if (kill % 10 === 5) await sleep(1000);
    await (life.running = life.server.restart());
  }
  life.ending = true;
}

test(`${KILLS} crashes lose no move, repeat none, redraw nothing and leave no table stuck`, async (t) => {
  const server = await startServer({ test: t });
  const life = { server, games: 0, moves: 0, coins: 0 };
  const tables = await Promise.all(TABLES.map((setup) => server.table(setup)));
  const killing = killAgainAndAgain(life);
  await Promise.all(tables.map((table) => playUntilTheEnd(life, table))).finally(() => {
    life.ending = life.over = true;
    return killing;
  });
  t.diagnostic(`${life.games} games, ${life.moves} acknowledged moves, ${life.coins} coins`);
  assert.doesNotMatch(server.log, /room_damaged|store_failing/);
});
