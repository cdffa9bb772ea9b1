// A class at its largest: 20 tables with ten rounds behind them, and 200 screens on its overview.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import type { Divvy } from "./divvy";

const TABLES = 20;
const STUDENTS = 100;
const ROUNDS = 10;
const WATCHERS = 200;
const MOVE_MILLISECONDS = 100;
const BUDGET_MICROSECONDS = 3000;

let asked = 0;

/** Resolves on its ack. */
function ask(socket: WebSocket, message: object): Promise<void> {
  const id = String(asked++);
  socket.send(JSON.stringify({ id, ...message }));
  return new Promise((resolve) =>
    socket.on("message", function hear(bytes: Buffer) {
      const head = bytes.toString("latin1", 0, 200);
      if (head.includes('"type":"error"')) throw new Error(`Divvy refused something: ${head}`);
      if (!head.includes(`"id":"${id}"`)) return;
      socket.off("message", hear);
      resolve();
    }),
  );
}

/** Ten moves a second, as a hundred students might make, and every watcher reads all that it is sent. */
export async function watchedClass({ server }: Divvy): Promise<Record<"cpu" | "bytes" | "budget", number>> {
  const tables = Array<string>(TABLES).fill("standard");
  const { code, token } = await server.post<{ code: string; token: string }>("api/rooms", { tables });
  const enter = async (message: object) => {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}r/${code}/ws`, { skipUTF8Validation: true });
    await once(socket, "open");
    await ask(socket, message);
    return socket;
  };
  const crowd = (count: number, message: (index: number) => object) =>
    Promise.all(Array.from({ length: count }, (_, index) => enter(message(index))));

  const teacher = await enter({ type: "join", token });
  const students = await crowd(STUDENTS, (index) => ({ type: "join", name: `Student ${index}` }));
  for (let round = 0; round <= ROUNDS; round++) {
    if (round > 0) await ask(teacher, { type: "end" });
    await ask(teacher, { type: "start" });
    await Promise.all(students.map((student) => ask(student, { type: "ready" })));
  }
  const watchers = await crowd(WATCHERS, () => ({ type: "watch" }));

  let bytes = 0;
  watchers[0]?.on("message", (overview: Buffer) => (bytes = overview.length));
  const before = server.cpuMicroseconds();
  for (const student of students)
    await Promise.all([ask(student, { type: "move", move: "claim gun" }), sleep(MOVE_MILLISECONDS)]);
  const cpu = (server.cpuMicroseconds() - before) / students.length;
  await server.stop();
  return { cpu, bytes, budget: BUDGET_MICROSECONDS };
}
