// A damaged database, `divvy repair`, `divvy restore`, and a backup that is cut short.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";

import { filesIn, sql, zeroPage } from "../support/database.js";
import { DIVVY, divvy, ROOT, scratch } from "../support/divvy.js";
import { classWith, comeBack, finishedGame, playOut, tableAtFirstPick, viewsOf } from "../support/seating.js";
import { serveOnce, startServer } from "../support/server.js";

function mustRun(...args) {
  const { status, stdout, stderr } = divvy(args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const roomsSaved = (said) => Number(/^Saved (\d+) room/.exec(said)[1]);

describe("damage", () => {
  /** The first half of `tables` is filed in `entries`, and the second has its latest moves in `recent`. */
  const sample = { tables: [], games: [] };
  before(async () => {
    const server = await startServer();
    while (sample.games.length < 8) sample.games.push(await finishedGame(server));
    sample.lesson = await classWith(server, "Ann");
    while (sample.tables.length < 3) sample.tables.push(await tableAtFirstPick(server));
    await server.restart();
    while (sample.tables.length < 6) sample.tables.push(await tableAtFirstPick(server));
    const { players } = sample.tables.at(-1);
    for (let line = 0; line < 40; line++) await players[0].must({ type: "chat", text: `${line} `.repeat(70) });
    await server.stop();
    sample.data = server.data;
  });

  function damaged(spoil) {
    const data = scratch();
    cpSync(sample.data, data, { recursive: true });
    spoil(data);
    return data;
  }

  /** Checks that the server reports the damage, repairs it, and serves what is left. */
  async function repaired(t, data, whileDamaged = () => {}) {
    const server = await startServer({ data });
    t.after(() => server.kill());
    await whileDamaged(server);
    const health = await server.get("/healthz");
    assert.deepEqual([health.status, health.json.error?.code], [503, "store_damaged"]);
    await server.logged(/store_damaged cause=".*damaged/);
    assert.match(divvy(["repair", "--data", data]).stderr, /in use by another divvy server/);
    await server.stop();
    assert.doesNotMatch(server.log, /store_recovered|store_failing/);

    const old = readFileSync(join(data, "divvy.db"));
    const said = mustRun("repair", "--data", data);
    assert.deepEqual(readFileSync(join(/The old database is in (\S+)\. /.exec(said)[1], "divvy.db")), old);
    assert.match(mustRun("repair", "--data", data), /is sound/);
    await server.start();
    assert.equal((await server.get("/healthz")).status, 200);
    await server.openRoom();
    return { server, said };
  }

  async function allTablesAreThere(server, tables = sample.tables) {
    for (const { code, players } of tables)
      assert.deepEqual(viewsOf(await comeBack(server, code, players)), viewsOf(players));
  }

  test("with the index of leases zeroed a new room is refused at once, and repair loses nothing", { timeout: 60_000 }, async (t) => {
    const { server, said } = await repaired(t, damaged((data) => zeroPage(data, "rooms_by_expiry")), async (ill) => {
      const { status, json } = await ill.post("/api/rooms", { game: "robbery" });
      assert.deepEqual([status, json.error.code], [503, "store_damaged"]);
      await allTablesAreThere(ill);
    });
    assert.match(said, /^Saved 15 rooms and 8 finished games\.\nThe old/);
    await allTablesAreThere(server);
  });

  test("with the table of rooms zeroed, repair finds the rooms and the class by their texts", async (t) => {
    const data = damaged((folder) => zeroPage(folder, "rooms"));
    await allTablesAreThere((await repaired(t, data)).server);
    assert.deepEqual(sql(data, "SELECT code FROM rooms WHERE owns_games"), [[sample.lesson.code]]);
  });

  test("a zeroed page of games costs those games alone, and they are not said to have expired", async (t) => {
    const statuses = (server) => Promise.all(sample.games.map(async (id) => (await server.get(`/api/games/${id}`)).status));
    let whileDamaged;
    const { server, said } = await repaired(t, damaged((data) => zeroPage(data, "games", 1)), async (ill) => {
      whileDamaged = await statuses(ill);
    });
    assert.deepEqual([...new Set(whileDamaged)], [200, 500]);
    assert.equal(whileDamaged.at(-1), 200);
    assert.deepEqual(await statuses(server), whileDamaged.map((status) => (status === 500 ? 404 : 200)));
    assert.match(said, new RegExp(`games that could not be read: ${whileDamaged.filter((status) => status === 500).length}\n`));
    await allTablesAreThere(server);
  });

  for (const table of ["games", "recent", "entries"])
    test(`the pages of ${table} are found when the root that led to them is zeroed`, async (t) => {
      const { server, said } = await repaired(t, damaged((data) => zeroPage(data, table, "root")));
      assert.match(said, / and 8 finished games/);
      if (table === "entries") assert.ok(roomsSaved(said) >= 8, said); // its root holds rows too
      else await allTablesAreThere(server);
    });

  for (const [table, page] of [["recent", 0], ["recent", -2], ["entries", 1]])
    test(`after page ${page} of ${table} is zeroed, each room plays on or is named as lost`, async (t) => {
      const { server, said } = await repaired(t, damaged((data) => zeroPage(data, table, page)));
      const lost = sample.tables.filter(({ code }) => new RegExp(`Rooms that could not be read:.* ${code}`).test(said));
      assert.ok(roomsSaved(said) >= 5, said);
      if (table === "recent") {
        assert.match(said, /among the latest moves/);
        await allTablesAreThere(server, sample.tables.slice(0, 3));
      }
      for (const found of sample.tables)
        if (lost.includes(found)) assert.equal((await server.get(`/api/rooms/${found.code}`)).json.error.code, "damaged_room");
        else await playOut(await comeBack(server, found.code, found.players));
    });

  test("a damaged database is rescued as it is when its log is deleted", async (t) => {
    const data = damaged((folder) => zeroPage(folder, "games"));
    const { server } = await repaired(t, data, async (ill) => {
      rmSync(join(data, "divvy.db-wal"));
      await ill.logged(/store_rescued/);
    });
    await allTablesAreThere(server);
  });

  test("a table that has gone is damage too", async (t) => {
    const { server } = await repaired(t, damaged((data) => sql(data, "DROP TABLE games")));
    await allTablesAreThere(server);
  });

  test("a file that is cut short names the way out, and repair saves the rest", async (t) => {
    const data = damaged((folder) => truncateSync(join(folder, "divvy.db"), statSync(join(folder, "divvy.db")).size - 4096));
    assert.match(serveOnce(data).stderr, /is damaged.*divvy repair/);
    assert.ok(roomsSaved(mustRun("repair", "--data", data)) >= 5);
    assert.equal((await (await startServer({ test: t, data })).get("/healthz")).status, 200);
  });

  test("restore refuses a file that is damaged, empty or not ours, and changes nothing", () => {
    const [data, others] = [damaged(() => {}), scratch()];
    writeFileSync(join(others, "empty"), "");
    sql(others, "CREATE TABLE recipes (name)");
    const files = filesIn(data);
    for (const [file, cause] of [
      [join(damaged((folder) => zeroPage(folder, "games")), "divvy.db"), /is damaged/],
      [join(others, "empty"), /not a Divvy database/],
      [join(others, "divvy.db"), /not a Divvy database/],
      [join(others, "missing"), /No such file/],
      [join(data, "divvy.db"), /the database itself/],
    ]) {
      const { status, stderr } = divvy(["restore", "--data", data, file]);
      assert.equal(status, 1);
      assert.match(stderr, cause);
      assert.deepEqual(filesIn(data), files);
    }
  });

  test("Ctrl-C during a backup leaves the old one, and nothing else", async () => {
    const data = damaged((folder) =>
      sql(folder, "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT 1000) INSERT INTO probe SELECT i, zeroblob(65536) FROM n"),
    );
    for (const signal of ["SIGINT", "SIGTERM"]) {
      const folder = scratch();
      writeFileSync(join(folder, "monday.db"), "the old one");
      const watcher = watch(folder, () => backup.kill(signal));
      const backup = spawn(DIVVY, ["backup", "--data", data, join(folder, "monday.db")]);
      const [status, ending] = await once(backup, "close");
      watcher.close();
      assert.deepEqual(readdirSync(folder), ["monday.db"]);
      if (status !== 0) assert.equal(ending, signal);
      const { size } = statSync(join(folder, "monday.db"));
      assert.ok(size === "the old one".length || size > 1000 * 65536);
    }
  });
});

test("restore waits for the server to stop, deals with a crash's log, and keeps what it replaces", async (t) => {
  const server = await startServer({ test: t });
  const [early, backup] = [await tableAtFirstPick(server), join(scratch(), "monday.db")];
  mustRun("backup", "--data", server.data, backup);
  const [late, bytes] = [await tableAtFirstPick(server), readFileSync(backup)];
  assert.match(divvy(["restore", "--data", server.data, backup]).stderr, /in use by another divvy server/);
  await server.kill();

  const [, kept] = /The old database is in (\S+)\. /.exec(mustRun("restore", "--data", server.data, backup));
  assert.deepEqual(readFileSync(backup), bytes);
  await server.start();
  assert.deepEqual(viewsOf(await comeBack(server, early.code, early.players)), viewsOf(early.players));
  assert.equal((await server.get(`/api/rooms/${late.code}`)).status, 404);
  const old = await startServer({ test: t, data: kept });
  assert.deepEqual(viewsOf(await comeBack(old, late.code, late.players)), viewsOf(late.players));
});

test("a backup that was copied by hand beside a crash's log is refused, not ruined", async () => {
  const server = await startServer();
  const backup = join(scratch(), "monday.db");
  await server.table();
  mustRun("backup", "--data", server.data, backup);
  await server.table();
  await server.kill();
  copyFileSync(backup, join(server.data, "divvy.db"));
  assert.match(serveOnce(server.data).stderr, /it is a backup.*divvy restore/);
  assert.deepEqual(readFileSync(join(server.data, "divvy.db")), readFileSync(backup));
});

test("a start that can't write names the cause", () => {
  const { status, stderr } = spawnSync("prlimit", ["--fsize=8192", DIVVY, "serve", "--listen", "127.0.0.1:0", "--data", scratch()], { encoding: "utf8", timeout: 20_000 });
  assert.equal(status, 1);
  assert.match(stderr, /divvy\.db: File too large/);
});

test("the systemd unit waits for the network, and never gives up", () => {
  const [unit] = /^\[Unit\][^[]*/m.exec(readFileSync(join(ROOT, "deploy/divvy.service"), "utf8"));
  for (const line of ["Wants=network-online.target", "After=network-online.target", "StartLimitIntervalSec=0"])
    assert.ok(unit.split("\n").includes(line), line);
});
