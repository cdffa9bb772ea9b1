// `make bench-server`: Divvy against boardgame.io, over loopback. The arguments pick parts; the default is all.
import assert from "node:assert";

import { watchedClass } from "./class";
import { startDivvy } from "./divvy";
import { cpuForAMove, memory, memoryAfterExpiry, paced } from "./loads";
import { startPeer } from "./peer";

const MOST_MINUTES = 20; // for each part

const microseconds = (value: number) => `${value.toFixed(0)} µs`;
const kibibytes = (value: number) => `${value.toFixed(1)} KiB`;
const mebibytes = (value: number) => `${(value / 1024).toFixed(1)} MiB`;

function compare(what: string, show: (value: number) => string, pair: [number, number], most: number) {
  const ratio = pair[0] / pair[1];
  const verdict = `${ratio <= most ? "within" : "MISSES"} the target of ${most}`;
  console.log(
    `${what}: ${show(pair[0])} against ${show(pair[1])}, a ratio of ${ratio.toFixed(2)}; ${verdict}`,
  );
  if (ratio > most) process.exitCode = 1;
}

const PARTS: Record<string, () => Promise<void>> = {
  async cpu() {
    const ours = await cpuForAMove(await startDivvy());
    compare(
      "CPU for a move, and the peer's",
      microseconds,
      [ours, await cpuForAMove(await startPeer())],
      0.5,
    );
  },

  async memory() {
    const [ours, theirs] = await Promise.all([startDivvy().then(memory), startPeer().then(memory)]);
    compare("Memory at rest, and the peer's", mebibytes, [ours.atRest, theirs.atRest], 0.25);
    for (const moment of ["dealt", "played"] as const)
      compare(`Memory for a connection, game ${moment}`, kibibytes, [ours[moment], theirs[moment]], 0.25);
  },

  async scale() {
    const few = await paced(await startDivvy(), 200);
    const many = await paced(await startDivvy(), 2000);
    const delays = `p50 ${many.p50.toFixed(1)} ms, p99 ${many.p99.toFixed(1)} ms`;
    console.log(
      `10,000 connections, 2,000 rooms, ${many.rate.toFixed(0)} moves a second: no error; move to last view ${delays}`,
    );
    assert(many.rate > 950, "the pace was not kept: is the machine busy with something else?");
    compare("CPU for a move at 10,000 connections, and at 1,000", microseconds, [many.cpu, few.cpu], 1.3);
  },

  async expiry() {
    const divvy = await startDivvy(
      "--bot-delay",
      "0",
      "--limit",
      "room-seconds=15",
      "--limit",
      "game-seconds=5",
    );
    const [level = NaN, after = NaN] = await memoryAfterExpiry(divvy, [2000, 22_000]);
    compare("Memory after 20,000 more games have expired, and before", mebibytes, [after, level], 1.1);
  },

  async class() {
    const { cpu, bytes, budget } = await watchedClass(await startDivvy("--bot-delay", "0"));
    const what = `CPU for a move in a class with 200 watchers of ${(bytes / 1000).toFixed(0)} kB, and its budget`;
    compare(what, microseconds, [cpu, budget], 1);
  },
};

async function main(names: string[]) {
  for (const name of names) {
    const part = PARTS[name];
    if (!part) throw new Error(`no part "${name}": there are ${Object.keys(PARTS).join(", ")}`);
    const watchdog = setTimeout(() => assert.fail(`"${name}" did not end`), MOST_MINUTES * 60_000);
    await part();
    clearTimeout(watchdog);
  }
  process.exit();
}

void main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS));
