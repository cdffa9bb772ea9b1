// Looks into a server's data folder, or tampers with it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";

const RUN = `
import json, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
print(json.dumps(database.execute(sys.argv[2], sys.argv[3:]).fetchall()))
database.close()`;

const HOLD = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("BEGIN")
print(database.execute("SELECT count(*) FROM rooms").fetchall(), flush=True)
sys.stdin.read()`;

const PAGE = 4096;

/** The rows of one statement. */
export function sql(folder, statement, ...values) {
  return JSON.parse(execFileSync("python3", ["-c", RUN, join(folder, "divvy.db"), statement, ...values]));
}

/** Reads one instant of the database, as a backup does, until the function that it returns is called. */
export async function holdSnapshot(folder) {
  const reader = spawn("python3", ["-c", HOLD, join(folder, "divvy.db")]);
  await once(reader.stdout, "data");
  return () => Promise.all([once(reader, "close"), reader.stdin.end()]);
}

/** Zeroes one of a table's or an index's pages of rows; `which` counts them from 0, or is "root". No server may be running. */
export function zeroPage(folder, name, which = 0) {
  const pages = sql(folder, "SELECT pageno, pagetype FROM dbstat WHERE name = ? ORDER BY path", name);
  const [page] = which === "root" ? pages[0] : pages.filter(([, type]) => type === "leaf").at(which);
  const file = openSync(join(folder, "divvy.db"), "r+");
  writeSync(file, Buffer.alloc(PAGE), 0, PAGE, (page - 1) * PAGE);
  closeSync(file);
}

/** Every file's bytes, by its name. */
export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export function isOnDisk(folder, text) {
  return Object.values(filesIn(folder)).some((bytes) => bytes.includes(text));
}
