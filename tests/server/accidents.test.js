// What a careless host does to the files of a running server.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { holdSnapshot, isOnDisk, sql } from "../support/database.js";
import { divvy, scratch } from "../support/divvy.js";
import { catchUp, classWith, comeBack, finishedGame, tableAtFirstPick, viewsOf } from "../support/seating.js";
import { eventually, FOR_TESTS, startServer } from "../support/server.js";

const pick = (player) => player.move(player.state.view.legal[0]);
const inFolder = (t) => startServer({ test: t, data: join(scratch(), "data") });

function backUp(server) {
  const file = join(scratch(), "backup.db");
  assert.equal(divvy(["backup", "--data", server.data, file]).status, 0);
  return file;
}

async function survivesACrash(server, { code, players }) {
  await catchUp(players);
  await server.restart();
  assert.deepEqual(viewsOf(await comeBack(server, code, players)), viewsOf(players));
}

describe("files that go from under a server", { concurrency: 2 }, () => {
  for (const [accident, happen] of Object.entries({
    "the folder is deleted": (data) => rmSync(data, { recursive: true, maxRetries: 5 }),
    "the folder is moved": (data) => renameSync(data, `${data}.old`),
    "the database is deleted": (data) => rmSync(join(data, "divvy.db")),
    "its log is deleted": (data) => rmSync(join(data, "divvy.db-wal")),
    "the log's index is deleted": (data) => rmSync(join(data, "divvy.db-shm")),
  }))
    test(`nothing is lost when ${accident}, also the second time`, async (t) => {
      const server = await inFolder(t);
      const [game, table] = [await finishedGame(server), await tableAtFirstPick(server)];
      for (const player of table.players.slice(0, 2)) {
        rmSync(`${server.data}.old`, { recursive: true, force: true });
        happen(server.data);
        assert.equal((await pick(player)).type, "ack");
      }
      await server.logged(/store_rescued cause=".*divvy\.db.* was deleted or moved"/);
      assert.ok((await server.get("/healthz")).json.rescues >= 2);
      assert.deepEqual(readdirSync(server.data), ["divvy.db", "divvy.db-shm", "divvy.db-wal"]);
      await survivesACrash(server, table);
      assert.equal((await server.get(`/api/games/${game}`)).status, 200);
    });

  test("they are put back while nobody moves, and when the server stops", async (t) => {
    const server = await inFolder(t);
    const table = await tableAtFirstPick(server);
    rmSync(join(server.data, "divvy.db-wal"));
    await server.logged(/store_rescued/);
    await survivesACrash(server, table);
    rmSync(server.data, { recursive: true, maxRetries: 5 });
    await server.stop();
    assert.deepEqual(viewsOf(await comeBack(await server.start(), table.code, table.players)), viewsOf(table.players));
  });

  test("a database that is moved in is set aside whole, and the games go on", async (t) => {
    const server = await inFolder(t);
    const [backup, table] = [backUp(server), await tableAtFirstPick(server)];
    renameSync(backup, join(server.data, "divvy.db"));
    assert.equal((await pick(table.players[0])).type, "ack");
    const [, kept] = await server.logged(/store_rescued cause=".* was replaced; .* is now in (\S+)"/);
    assert.deepEqual(sql(kept, "SELECT count(*) FROM rooms"), [[0]]);
    await survivesACrash(server, table);
  });

  for (const [accident, happen] of Object.entries({
    "a backup is copied over the database": (data, backup) => copyFileSync(backup, join(data, "divvy.db")),
    "the log is emptied": (data) => truncateSync(join(data, "divvy.db-wal")),
  }))
    test(`when ${accident}, the rooms read themselves again and lose nothing`, async (t) => {
      const server = await inFolder(t);
      const [backup, table] = [backUp(server), await tableAtFirstPick(server)];
      happen(server.data, backup);
      assert.equal((await pick(table.players[0])).code, "not_saved");
      await server.logged(/store_rescued cause="another program wrote over/);
      assert.equal((await pick(table.players[0])).type, "ack");
      await survivesACrash(server, table);
    });

  test("another program's writes through SQLite are no accident", async (t) => {
    const server = await inFolder(t);
    const { players } = await tableAtFirstPick(server);
    await eventually(() => sql(server.data, "PRAGMA wal_checkpoint(TRUNCATE)")[0][0] === 0);
    assert.equal((await pick(players[0])).type, "ack");
    assert.deepEqual((await server.get("/healthz")).json, { ok: true });
  });

  test("while they can't be put back moves are refused, and /healthz says why", async (t) => {
    const server = await inFolder(t);
    const table = await tableAtFirstPick(server);
    server.child.kill("SIGSTOP");
    rmSync(server.data, { recursive: true, maxRetries: 5 });
    writeFileSync(server.data, "in the way");
    server.child.kill("SIGCONT");
    assert.equal((await pick(table.players[0])).code, "not_saved");
    const health = await server.get("/healthz");
    assert.equal(health.status, 503);
    assert.match(health.json.error.message, /deleted or replaced/);
    await server.logged(/store_failing cause=".*was deleted or moved: .*Not a directory"/);

    rmSync(server.data);
    await eventually(async () => (await server.get("/healthz")).status === 200);
    assert.equal((await pick(table.players[0])).type, "ack");
    await survivesACrash(server, table);
  });

  test("if another server has taken the folder, the first leaves it a copy to restore", async (t) => {
    const first = await startServer({ data: join(scratch(), "data") });
    t.after(() => first.kill());
    const { code, players } = await tableAtFirstPick(first);
    first.child.kill("SIGSTOP");
    rmSync(first.data, { recursive: true, maxRetries: 5 });
    mkdirSync(first.data);
    const second = await startServer({ test: t, data: first.data });
    const other = await tableAtFirstPick(second);
    first.child.kill("SIGCONT");
    const [, copy] = await first.logged(/saved in (\S+), for "divvy restore".*in use by another/);
    await first.stop();
    await survivesACrash(second, other);
    const data = scratch();
    assert.equal(divvy(["restore", "--data", data, copy]).status, 0);
    assert.deepEqual(viewsOf(await comeBack(await startServer({ test: t, data }), code, players)), viewsOf(players));
  });
});

describe("erased names", { concurrency: 2 }, () => {
  test("a class that is deleted while a backup reads holds nobody up, and is gone when the backup ends", async (t) => {
    const server = await startServer({ test: t, args: [...FOR_TESTS, "--metrics", "127.0.0.1:0"] });
    const { code, teacher, student } = await classWith(server, "Wilhelmina");
    const release = await holdSnapshot(server.data);
    t.after(() => release.done || release());
    const before = await server.metric("divvy_commit_seconds_total");
    teacher.send({ type: "delete" });
    await student.next("bye");
    assert.ok((await server.metric("divvy_commit_seconds_total")) - before < 2, "it waited for the reader");
    assert.ok(isOnDisk(server.data, "Wilhelmina"));
    release.done = await release();
    await eventually(() => !isOnDisk(server.data, "Wilhelmina"));

    await server.restart();
    const { status, json } = await server.get(`/api/rooms/${code}`);
    assert.deepEqual([status, json.error.code], [410, "deleted"]);
    assert.equal((await (await server.connect(code)).next("error")).code, "deleted");
  });

  test("a crash before the log could be emptied leaves no names after the next start", async (t) => {
    const server = await startServer({ test: t });
    const { teacher, student } = await classWith(server, "Wilhelmina");
    const release = await holdSnapshot(server.data);
    teacher.send({ type: "delete" });
    await student.next("bye");
    await server.restart();
    await release();
    await eventually(() => !isOnDisk(server.data, "Wilhelmina"));
  });

  test("a class that expires on the disk leaves no names, and its link says that it expired", async (t) => {
    const server = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "class-seconds=3"] });
    const { code } = await classWith(server, "Wilhelmina");
    await server.stop();
    assert.ok(isOnDisk(server.data, "Wilhelmina"));
    await server.start();
    await eventually(() => !isOnDisk(server.data, "Wilhelmina"));
    assert.equal((await server.get(`/api/rooms/${code}`)).json.error.code, "expired");
  });
});
