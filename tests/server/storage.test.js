import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { filesIn, isOnDisk, sql } from "../support/database.js";
import { divvy, ROOT, scratch } from "../support/divvy.js";
import { dial } from "../support/raw.js";
import { catchUp, classWith, comeBack, playOut, tableAtFirstPick, viewsOf } from "../support/seating.js";
import { eventually, FOR_TESTS, serveOnce, startServer } from "../support/server.js";

test("killed with 3 of 5 picks acknowledged, it comes back with the same hands, picks and seats", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await tableAtFirstPick(server);
  const picks = players
    .slice(0, 3)
    .map((player) => ({ type: "move", id: "pick", move: player.state.view.legal[0] }));
  await Promise.all(picks.map((pick, index) => players[index].must(pick)));
  await catchUp(players);
  await server.restart();
  const again = await comeBack(server, code, players);
  await Promise.all(picks.map((pick, index) => again[index].must(pick)));
  assert.deepEqual(viewsOf(again), viewsOf(players));
  assert.ok(again[0].state.version >= players[0].state.version);
  await playOut(again);
});

test("downtime is not charged to a timer", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table();
  await players[0].must({ type: "settings", turn_seconds: 5 });
  await server.kill();
  await new Promise((resolve) => setTimeout(resolve, 5100));
  const back = await (await server.start()).join(code, players[0]);
  assert.deepEqual(back.state.view, players[0].state.view);
  assert.ok(back.state.room.turn_left > 0);
  await back.until(({ view }) => JSON.stringify(view) !== JSON.stringify(players[0].state.view));
});

test("on SIGTERM clients are told that it is restarting, and find their game afterwards", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table({ people: 2, bots: ["strong", "strong"] });
  (await dial(server)).write("GET / HTTP/1.1\r\nHos");
  (await server.connect(code)).socket.pause();
  await server.stop();
  assert.deepEqual(await Promise.all(players.map((player) => player.closed)), [1012, 1012]);
  assert.deepEqual(readdirSync(server.data), ["divvy.db"]);
  await playOut(await comeBack(await server.start(), code, players));
});

test("with the disk full a move is refused and shown to nobody, and play resumes when there is space", async (t) => {
  const server = await startServer({ test: t });
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const { code, players } = await tableAtFirstPick(server);
  const [before, pick] = [viewsOf(players), players[0].state.view.legal[0]];
  limitFiles(statSync(join(server.data, "divvy.db-wal")).size);

  assert.match((await players[0].move(pick, "pick")).message, /disk|sav|writ/);
  await catchUp(players);
  assert.deepEqual(viewsOf(players), before);
  const health = await server.get("/healthz");
  assert.deepEqual([health.status, health.json.error.code], [503, "not_saved"]);
  assert.equal((await server.post("/api/rooms", { game: "robbery" })).status, 503);
  await server.logged(/store_failing cause=".+"/);

  limitFiles("unlimited");
  await eventually(async () => (await server.get("/healthz")).status === 200);
  assert.equal((await players[0].move(pick, "pick")).type, "ack");
  await catchUp(players);
  await server.restart();
  assert.deepEqual(viewsOf(await comeBack(server, code, players)), viewsOf(players));
});

test("a damaged room says so, and does not stop the others", async (t) => {
  const server = await startServer({ test: t });
  const [garbled, emptied, sound] = [await server.table(), await server.table(), await server.table()];
  await server.stop();
  sql(server.data, "UPDATE entries SET text = substr(text, 9) WHERE code = ?", garbled.code);
  sql(server.data, "DELETE FROM entries WHERE code = ?", emptied.code);
  await server.start();
  for (const { code } of [garbled, emptied]) {
    assert.equal((await (await server.connect(code)).next("error")).code, "damaged_room");
    await server.logged(new RegExp(`room_damaged room=${code}`));
  }
  await playOut(await comeBack(server, sound.code, sound.players));
  assert.equal((await server.get("/healthz")).status, 200);
});

test("a room whose rows can't be written does not cost the rooms in the same commit their moves", async (t) => {
  const server = await startServer({ test: t });
  const [broken, ...sound] = [await server.table(), await server.table(), await server.table()];
  const refuse = `WHEN new.code = '${broken.code}' BEGIN SELECT raise(ABORT, 'damaged'); END`;
  sql(server.data, `CREATE TRIGGER damage BEFORE INSERT ON recent ${refuse}`);
  let playing = true;
  const games = playOut(sound.flatMap(({ players }) => players)).finally(() => (playing = false));
  while (playing)
    assert.equal((await broken.players[0].ask({ type: "settings", locked: true })).code, "not_saved");
  await games;
});

test("a room that can be neither written nor read sends its players away for now, and is there once it can", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await tableAtFirstPick(server);
  const [before, pick] = [viewsOf(players), players[0].state.view.legal[0]];
  sql(server.data, "ALTER TABLE recent RENAME TO aside");
  players[0].send({ type: "move", id: "pick", move: pick });
  assert.deepEqual(new Set(await Promise.all(players.map((player) => player.closed))), new Set([1013]));
  assert.equal((await server.get(`/api/rooms/${code}`)).json.error.code, "damaged_room");

  sql(server.data, "ALTER TABLE aside RENAME TO recent");
  const back = await comeBack(server, code, players);
  assert.deepEqual(viewsOf(back), before);
  assert.equal((await back[0].move(pick, "pick")).type, "ack");
});

test("a second server is told that the folder or the port is taken, and the first plays on", async (t) => {
  const server = await startServer({ test: t });
  const sameFolder = serveOnce(server.data);
  assert.equal(sameFolder.status, 1);
  assert.match(sameFolder.stderr, /data folder .* is in use by another divvy server/);
  const samePort = serveOnce(scratch(), `127.0.0.1:${server.port}`);
  assert.equal(samePort.status, 1);
  assert.match(samePort.stderr, new RegExp(`${server.port}: the port is already in use.*--listen`));
  await playOut((await server.table()).players);
});

test("a backup taken during play holds what was acknowledged, and can be served", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await tableAtFirstPick(server);
  const restored = scratch();
  for (let round = 0; round < 2; round++)
    assert.equal(divvy(["backup", "--data", server.data, join(restored, "divvy.db")]).status, 0);
  const copy = await startServer({ test: t, data: restored });
  assert.deepEqual(viewsOf(await comeBack(copy, code, players)), viewsOf(players));
  await playOut(players);
  for (const [folder, path, cause] of [
    [server.data, join(server.data, "divvy.db"), /the database itself/],
    [server.data, join(restored, "missing/copy.db"), /cannot write.*No such file/],
    [scratch(), join(restored, "copy.db"), /divvy\.db: No such file/],
  ]) {
    const { status, stderr } = divvy(["backup", "--data", folder, path]);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test("a database that is newer, or is not ours, is refused untouched", async () => {
  const server = await startServer();
  await server.table();
  await server.stop();
  sql(server.data, "PRAGMA user_version = 99");
  const [foreign, junk] = [scratch(), scratch()];
  sql(foreign, "CREATE TABLE recipes (name)");
  writeFileSync(join(junk, "divvy.db"), "dear diary ".repeat(100));
  for (const [folder, cause] of [
    [server.data, /format 99, from a newer Divvy/],
    [foreign, /not a Divvy database/],
    [junk, /not a database/],
  ]) {
    const before = filesIn(folder);
    const { status, stderr } = serveOnce(folder);
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.deepEqual(filesIn(folder), before);
  }
});

test("no token is on the disk, and no token, name, chat or move is in the log", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table();
  await players[0].must({ type: "chat", text: "a private word" });
  await playOut(players);
  await server.logged(new RegExp(`^\\S+Z game_started room=${code}$`, "m"));
  for (const { token } of players) assert.ok(!isOnDisk(server.data, token) && !server.log.includes(token));
  assert.doesNotMatch(server.log, /Player|private|deal|play \w|discard/);
  assert.equal(statSync(join(server.data, "divvy.db")).mode & 0o077, 0);
});

test("a deleted class leaves no name on the disk, and takes only its own games along", async (t) => {
  const server = await startServer({ test: t });
  const [{ room: other }] = await playOut((await server.table()).players);
  const { teacher, student } = await classWith(server, "Wilhelmina", { options: { clock: 600 } });
  await teacher.must({ type: "start" });
  await student.must({ type: "ready" });
  await student.until(({ room }) => room.clock_left);
  await teacher.must({ type: "end" });
  const { room } = await student.until(({ view }) => view.over);
  assert.ok(isOnDisk(server.data, "Wilhelmina"));
  teacher.send({ type: "delete" });
  assert.equal((await student.next("bye")).reason, "deleted");
  assert.ok(!isOnDisk(server.data, "Wilhelmina"));
  assert.equal((await server.get(`/api/games/${room.games[0]}`)).status, 404);
  assert.equal((await server.get(`/api/games/${other.games[0]}`)).status, 200);
});

test("a database of format 1 still opens: its game goes on, and its finished one replays", async (t) => {
  const fixture = join(ROOT, "tests/fixtures/server-format-1");
  const { code, game, moves, players } = JSON.parse(readFileSync(`${fixture}.json`));
  const data = scratch();
  copyFileSync(`${fixture}.db`, join(data, "divvy.db"));
  const forDecades = ["room", "game"].flatMap((what) => ["--limit", `${what}-seconds=1000000000`]);
  const server = await startServer({ test: t, data, args: [...FOR_TESTS, ...forDecades] });
  const { steps } = (await server.get(`/api/games/${game}/steps?from=1`)).json;
  assert.deepEqual(
    steps.map(({ move }) => move),
    moves,
  );
  const back = await comeBack(server, code, players);
  assert.deepEqual(
    back.map(({ token, state: { view } }) => ({ token, hand: view.hand, pick: view.pick })),
    players,
  );
  await playOut(back);
});
