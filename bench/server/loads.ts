// The measurements. Each plays a fixed amount, and then stops its server.
import { setTimeout as sleep } from "node:timers/promises";

import { type Divvy, type DivvyTable, playAgainstBots } from "./divvy";
import { PLAYERS, type Subject, type Table } from "./subject";

const ROOMS = 400;
const BATCHES = 5;
const OPENED_AT_ONCE = 50;
const USUAL_GAME_MOVES = 23;
const MOVES_A_SECOND = 1000;
const PACED_SECONDS = 20;

function percentile(values: number[], share: number): number {
  return [...values].sort((one, other) => one - other)[Math.floor(share * values.length)] ?? NaN;
}

async function openTables<Kind extends Table>(subject: { openTable(): Promise<Kind> }, count: number) {
  const tables: Kind[] = [];
  while (tables.length < count)
    tables.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, () => subject.openTable()))));
  return tables;
}

/** Every table has one move on its way until its game is over. Returns how many were made. */
async function playOut(tables: Table[]): Promise<number> {
  let moves = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; !table.over; moves++) await table.move();
    }),
  );
  return moves;
}

const closeAll = (tables: Table[]) => tables.forEach((table) => table.close());

/** The median of several batches, after one that warms up. Opening the rooms is not counted. */
export async function cpuForAMove(subject: Subject): Promise<number> {
  const microseconds = [];
  for (let batch = 0; batch <= BATCHES; batch++) {
    const tables = await openTables(subject, ROOMS);
    await sleep(500);
    const before = subject.server.cpuMicroseconds();
    const moves = await playOut(tables);
    if (batch > 0) microseconds.push((subject.server.cpuMicroseconds() - before) / moves);
    closeAll(tables);
  }
  await subject.server.stop();
  return percentile(microseconds, 0.5);
}

/** In KiB; `dealt` and `played` are for one connection. The long waits let the peer's collector run. */
export async function memory(subject: Subject): Promise<Record<"atRest" | "dealt" | "played", number>> {
  await sleep(2000);
  const atRest = subject.server.residentKiB();
  const forAConnection = async () => {
    await sleep(40_000);
    return (subject.server.residentKiB() - atRest) / (ROOMS * PLAYERS);
  };
  const tables = await openTables(subject, ROOMS);
  const dealt = await forAConnection();
  await playOut(tables);
  const played = await forAConnection();
  closeAll(tables);
  await subject.server.stop();
  return { atRest, dealt, played };
}

/** So that games end at an even rate from the start. */
async function stagger(table: DivvyTable, index: number): Promise<void> {
  for (let move = 0; move < index % USUAL_GAME_MOVES && !table.over; move++) await table.move();
  if (table.over) await table.deal();
}

/** Moves are due by the clock, and timed from then, so a server that falls behind can't hide it. */
export async function paced(
  divvy: Divvy,
  rooms: number,
): Promise<Record<"cpu" | "rate" | "p50" | "p99", number>> {
  const tables = await openTables(divvy, rooms);
  await Promise.all(tables.map(stagger));
  const milliseconds: number[] = [];
  const [before, start] = [divvy.server.cpuMicroseconds(), performance.now() + 100];
  await Promise.all(
    tables.map(async (table, index) => {
      for (let turn = index; turn < PACED_SECONDS * MOVES_A_SECOND; turn += rooms) {
        const due = start + (turn * 1000) / MOVES_A_SECOND;
        await sleep(due - performance.now());
        const sent = Math.min(due, performance.now());
        await table.move();
        milliseconds.push(performance.now() - sent);
        if (table.over) await table.deal();
      }
    }),
  );
  const cpu = (divvy.server.cpuMicroseconds() - before) / milliseconds.length;
  const rate = (1000 * milliseconds.length) / (performance.now() - start);
  closeAll(tables);
  await divvy.server.stop();
  return { cpu, rate, p50: percentile(milliseconds, 0.5), p99: percentile(milliseconds, 0.99) };
}

/** Resident KiB once each count of games has been played and has expired. */
export async function memoryAfterExpiry(divvy: Divvy, counts: number[]): Promise<number[]> {
  const levels = [];
  let played = 0;
  for (const count of counts) {
    for (; played < count; played += ROOMS)
      await Promise.all(Array.from({ length: ROOMS }, () => playAgainstBots(divvy.server)));
    await sleep(35_000);
    levels.push(divvy.server.residentKiB());
  }
  await divvy.server.stop();
  return levels;
}
