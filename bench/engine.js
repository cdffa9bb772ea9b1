// node bench/engine.js DIVVY: the CPU time that the same games between `strong` bots take in the WebAssembly engine
// and in a native build. The two take turns, and the quickest try of each counts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

import { simulate } from "../tests/support/engine.js";

const TRIES = 5;
const TABLES = [
  { game: "cant-win", players: 3, games: 10 },
  { game: "cant-win", players: 5, games: 20 },
  { game: "cant-win", players: 10, games: 20 },
  { game: "robbery", players: 5, games: 2000 },
];

/** In seconds, which the shell measures. */
function nativeTime({ game, players, games }) {
  const command = [process.argv[2], "sim", game, "--players", players, "--games", games, "--bots", "strong", "--threads", 1];
  const { status, stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "-", ...command], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return user + system;
}

function engineTime(table) {
  const start = process.cpuUsage();
  simulate({ ...table, bots: "strong" });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

console.log("Milliseconds a game\ngame      players    native    engine   ratio");
for (const table of TABLES) {
  let [start, native, engine] = [Infinity, Infinity, Infinity];
  for (let tries = 0; tries < TRIES; tries++) {
    start = Math.min(start, nativeTime({ game: "robbery", players: 2, games: 1 }));
    native = Math.min(native, nativeTime(table));
    engine = Math.min(engine, engineTime(table));
  }
  native -= start; // the program's start is no part of a move
  const times = [native, engine].map((seconds) => ((1000 * seconds) / table.games).toFixed(3).padStart(10));
  console.log(table.game.padEnd(10) + String(table.players).padStart(7) + times.join("") + (engine / native).toFixed(2).padStart(8));
}
