// A reader on a thin line gets the newest state, and everything that is not a state.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Client } from "../support/client.js";
import { FOR_TESTS, startServer } from "../support/server.js";

/** A way to the server that brings back 100 kB a second. Returns its address. */
async function thinLine(t, server) {
  const line = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    near.pipe(far);
    const trickle = setInterval(() => near.write(far.read(Math.min(5000, far.readableLength)) ?? ""), 50);
    for (const end of [near, far]) end.on("error", () => near.destroy());
    far.on("end", () => near.end());
    near.on("close", () => (clearInterval(trickle), far.destroy()));
  }).listen(0, "127.0.0.1");
  await once(line, "listening");
  t.after(() => line.close());
  return `http://127.0.0.1:${line.address().port}`;
}

/** Twenty full tables, with ten rounds behind them. */
async function bigClass(server) {
  const { code, token, teacher } = await server.openClass(Array(20).fill("standard"));
  for (let round = 1; round <= 10; round++) {
    await teacher.must({ type: "rehearse" });
    await teacher.ask({ type: "end" });
  }
  assert.equal(teacher.messages.findLast(({ type }) => type === "class").results.length, 200);
  return { code, token, teacher };
}

test("a teacher at 100 kB/s stays connected to a busy class, and ends on its newest overview", async (t) => {
  const server = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "ping-seconds=2"] });
  const { code, token, teacher } = await bigClass(server);
  const slow = await Client.open(`${await thinLine(t, server)}/r/${code}/ws`);
  t.after(() => slow.drop());
  await slow.must({ type: "join", token });
  const watcher = await server.connect(code);
  await watcher.must({ type: "watch" });
  // For longer than a silent socket lasts, since pings are stuck behind the overviews.
  for (let change = 0; change < 350; change++, await sleep(20))
    await teacher.must({ type: "settings", turn_seconds: 100 + change });
  const newest = ({ turn_seconds }) => turn_seconds === 449;
  const [last, watched] = [await slow.next(newest), await watcher.next(newest)];
  assert.ok(JSON.stringify(last).length > 40_000);
  const untilRevealed = ["treatments", "rotate", "treatment", "next_treatment"];
  const projected = JSON.parse(JSON.stringify(last), (key, value) => (untilRevealed.includes(key) ? undefined : value));
  assert.deepEqual([last.teacher, watched], [true, { ...projected, teacher: false, version: watched.version }]);
  assert.doesNotMatch(server.log, /socket_dropped/);
});

test("a crowd of watchers gets fewer overviews than the teacher, and the last one too", async (t) => {
  const server = await startServer({ test: t });
  const { code, teacher } = await bigClass(server);
  const watchers = await Promise.all(Array.from({ length: 60 }, () => server.connect(code)));
  await Promise.all(watchers.map((watcher) => watcher.must({ type: "watch" })));
  const began = Date.now();
  for (let seconds = 100; seconds <= 130; seconds++) {
    await teacher.must({ type: "settings", turn_seconds: seconds });
    assert.equal(teacher.messages.at(-2).turn_seconds, seconds);
  }
  await Promise.all(watchers.map((watcher) => watcher.next(({ turn_seconds }) => turn_seconds === 130)));
  const overviews = watchers[0].messages.filter(({ turn_seconds }) => turn_seconds >= 100);
  assert.ok(overviews.length <= 2 + (Date.now() - began) / 240, "60 times 40 kB take 240 ms at 10 MB a second");
});

test("a reader that has fallen behind misses only states, and each ack follows one that shows it", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table();
  const [host] = players;
  const slow = await server.connect(code);
  await slow.must({ type: "watch" });
  slow.socket.pause();
  const change = async (sender, seconds) => {
    sender.send({ type: "settings", id: String(seconds), turn_seconds: seconds });
    await host.until(({ room }) => room.turn_seconds === seconds);
    await host.must({ type: "chat", text: String(seconds) });
  };
  for (let seconds = 1000; seconds < 1300; seconds++) await change(host, seconds);
  slow.send({ type: "join", token: host.token });
  for (let seconds = 1300; seconds < 1320; seconds++) await change(slow, seconds);
  slow.socket.resume();
  await slow.next(({ text }) => text === "1319");

  const ofType = (wanted) => slow.messages.filter(({ type }) => type === wanted);
  assert.equal(ofType("chat").length, 320);
  assert.equal(ofType("ack").length, 21);
  assert.ok(ofType("state").length < 200);
  let [shown, welcomed] = [{ version: 0 }, false];
  for (const message of slow.messages) {
    welcomed ||= message.type === "welcome";
    if (message.type === "ack" && welcomed) assert.ok(shown.room.turn_seconds >= Number(message.id));
    if (message.type !== "state") continue;
    assert.ok(message.version > shown.version);
    assert.equal(message.you > 0, welcomed);
    shown = message;
  }
  assert.equal(shown.room.turn_seconds, 1319);
});
