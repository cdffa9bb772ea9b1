// How long rooms and games are kept, with days cut to seconds.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { sql } from "../support/database.js";
import { eventually, FOR_TESTS, startServer } from "../support/server.js";

const limits = (...settings) => [
  ...FOR_TESTS,
  ...["--metrics", "127.0.0.1:0"],
  ...settings.flatMap((setting) => ["--limit", setting]),
];
const rows = (server, table) => sql(server.data, `SELECT count(*) FROM ${table}`)[0][0];

describe("keeping and freeing", { concurrency: true }, () => {
  test("when every phone sleeps the room leaves memory, and is all there when they wake", async (t) => {
    const server = await startServer({ test: t, args: limits() });
    const { code, players } = await server.table({ people: 1, bots: ["easy", "easy"] });
    await players[0].until(({ room }) => String(room.waiting) === "1");
    players[0].drop();
    await eventually(async () => (await server.metric("divvy_rooms_in_memory")) === 0);
    const back = await server.join(code, players[0]);
    assert.deepEqual(back.state.view, players[0].state.view);
    await back.playOut();
  });

  test("a room left alone expires and is freed; its link says so, and its game stays", async (t) => {
    const server = await startServer({ test: t, args: limits("room-seconds=3") });
    const { code, players } = await server.table({ people: 1, bots: ["easy", "easy"] });
    const { room } = await players[0].playOut();
    await players[0].close();
    await eventually(async () => (await server.metric("divvy_rooms_in_memory")) === 0);
    await eventually(() => rows(server, "entries") === 0);
    assert.equal((await server.get(`/r/${code}`)).status, 410);
    assert.match((await (await server.connect(code)).next("error")).message, /expired/);
    assert.equal((await server.get(`/api/games/${room.games[0]}`)).status, 200);
    const stranger = await server.connect(await server.openRoom());
    assert.equal((await stranger.ask({ type: "join", token: players[0].token })).code, "bad_token");
  });

  test("what is never asked for again is freed too, down to the last row", async (t) => {
    const server = await startServer({ test: t, args: limits("room-seconds=3", "game-seconds=1") });
    const { players } = await server.table({ people: 1, bots: ["easy", "easy"] });
    await players[0].playOut();
    for (let round = 0; round < 5; round++)
      await Promise.all(Array.from({ length: 50 }, () => server.openRoom()));
    await server.restart();
    await eventually(() => rows(server, "rooms") === 0);
    assert.deepEqual(
      ["entries", "recent", "games"].map((table) => rows(server, table)),
      [0, 0, 0],
    );
  });

  test("a class that expires on the disk takes its games along, with its students' names", async (t) => {
    const server = await startServer({ test: t, args: limits("class-seconds=3") });
    const { players } = await server.table({ people: 1, bots: ["easy", "easy"] });
    await players[0].playOut();
    const { teacher } = await server.openClass(["standard"]);
    await teacher.must({ type: "rehearse" });
    await teacher.next(({ results }) => results?.length);
    assert.equal(rows(server, "games"), 2);
    await server.restart();
    await eventually(() => rows(server, "games") === 1);
    assert.equal((await server.get(`/api/games/${players[0].state.room.games[0]}`)).status, 200);
  });

  test("a room with somebody in it does not expire, and a class lasts longer than a room", async (t) => {
    const server = await startServer({ test: t, args: limits("room-seconds=6") });
    const lesson = await server.openRoom({ game: "robbery", tables: ["standard"] });
    const code = await server.openRoom();
    const ann = await server.join(code, "Ann");
    await sleep(7000);
    await server.restart();
    assert.equal((await server.get(`/r/${code}`)).status, 200);
    await server.join(code, ann);
    await server.join(lesson, "Bo");
  });
});
