// A machine whose clock is wrong or jumps, by libfaketime, and a process that is stopped.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { sql } from "../support/database.js";
import { DIVVY, FAST_DIVVY, ROOT, scratch } from "../support/divvy.js";
import { catchUp, classWith, comeBack, finishedGame, tableAtFirstPick, viewsOf } from "../support/seating.js";
import { eventually, FOR_TESTS, startServer } from "../support/server.js";

const DAY = 86_400_000;

/** A server with `setClock("+2d")`, which takes effect at once. The sanitizers allow no library in front of them. */
async function withClock(t, offset = "+0", options = {}) {
  const file = join(scratch(), "clock");
  const setClock = (to) => (writeFileSync(`${file}.new`, to), renameSync(`${file}.new`, file));
  setClock(offset);
  const under = ["env", "LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1", `FAKETIME_TIMESTAMP_FILE=${file}`];
  under.push("FAKETIME_NO_CACHE=1", "FAKETIME_DONT_FAKE_MONOTONIC=1");
  const server = await startServer({ test: t, under, program: process.env.DIVVY ? DIVVY : FAST_DIVVY, ...options });
  return Object.assign(server, { setClock });
}

async function restartAt(server, offset) {
  await server.stop();
  server.setClock(offset);
  await server.start();
}

describe("wrong clocks", { concurrency: 2 }, () => {
  for (const offset of ["+365d", "-365d"])
    test(`a start at ${offset} erases nothing, then or afterwards`, async (t) => {
      const server = await withClock(t);
      const [game, lesson] = [await finishedGame(server), await classWith(server, "Ann")];
      const { code, players } = await tableAtFirstPick(server);
      await restartAt(server, offset);
      const made = await server.openRoom();
      const [, year] = await server.logged(new RegExp(`(\\d{4})-\\S+ room_opened room=${made}`));
      assert.notEqual(Number(year), new Date().getUTCFullYear());
      await restartAt(server, "+0");
      for (const path of [`games/${game}`, `rooms/${lesson.code}`, `rooms/${made}`])
        assert.equal((await server.get(`/api/${path}`)).status, 200, path);
      assert.deepEqual(viewsOf(await comeBack(server, code, players)), viewsOf(players));
    });

  test("a database of format 1 loses nothing if its first start is years ahead", async (t) => {
    const [fixture, data] = [join(ROOT, "tests/fixtures/server-format-1"), scratch()];
    copyFileSync(`${fixture}.db`, join(data, "divvy.db"));
    const { code, game } = JSON.parse(readFileSync(`${fixture}.json`));
    const server = await withClock(t, "+40y", { data });
    await server.openRoom();
    assert.equal((await server.get(`/api/rooms/${code}`)).status, 200);
    assert.equal((await server.get(`/api/games/${game}`)).status, 200);
  });

  for (const offset of ["+2d", "-2d"])
    test(`a room in play outlives a jump of ${offset} and two crashes, and its versions only grow`, async (t) => {
      const server = await withClock(t);
      const { code, players } = await tableAtFirstPick(server);
      server.setClock(offset);
      await players[0].must({ type: "move", move: players[0].state.view.legal[0] });
      await catchUp(players);
      let before = players;
      for (const next of [offset, "-4d"]) {
        server.setClock(next);
        const back = await comeBack(await server.restart(), code, players);
        assert.deepEqual(viewsOf(back), viewsOf(players));
        assert.ok(back[0].state.version > before[0].state.version);
        await server.openRoom(); // so that all before it is on disk
        before = back;
      }
    });

  test("a short stop counts toward expiry", async (t) => {
    const server = await withClock(t, "+0", { args: [...FOR_TESTS, "--limit", "room-seconds=600"] });
    const code = await server.openRoom();
    await restartAt(server, "+11m");
    assert.equal((await server.get(`/api/rooms/${code}`)).status, 410);
  });

  test("a long stop costs a class up to half of the time that it has left, and a clock set right returns it", async (t) => {
    const server = await withClock(t);
    await classWith(server, "Ann");
    const daysLeft = () => Math.round(sql(server.data, "SELECT expires - time FROM rooms, clock")[0][0] / DAY);
    for (const [offset, days] of [["+6d", 24], ["+365d", 12], ["+6d", 30]]) {
      await restartAt(server, offset);
      await eventually(() => daysLeft() === days, `${days} days at ${offset}`);
    }
  });

  test("a stopped process is charged to no game's clock and no turn timer", async (t) => {
    const server = await startServer({ test: t });
    const [robbery, cards] = [await server.table({ game: "robbery", options: { clock: 600 } }), await tableAtFirstPick(server)];
    for (const player of robbery.players) await player.must({ type: "ready" });
    await cards.players[0].must({ type: "settings", turn_seconds: 120 });
    const timeLeft = async () => {
      const [[robber], [picker]] = await Promise.all([robbery, cards].map(({ code, players }) => comeBack(server, code, [players[0]])));
      return [robber.state.room.clock_left, picker.state.room.turn_left];
    };
    const [began, before] = [Date.now(), await timeLeft()];
    server.child.kill("SIGSTOP");
    await sleep(3000);
    server.child.kill("SIGCONT");
    const [after, passed] = [await timeLeft(), Date.now() - began];
    for (const which of [0, 1]) assert.ok(before[which] - after[which] < passed - 2000, `${before} became ${after}`);
  });
});
