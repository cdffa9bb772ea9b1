// Looks into a server's data folder, or tampers with it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RUN = `
import json, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
print(json.dumps(database.execute(sys.argv[2], sys.argv[3:]).fetchall()))
database.close()`;

/** The rows of one statement. */
export function sql(folder, statement, ...values) {
  return JSON.parse(execFileSync("python3", ["-c", RUN, join(folder, "divvy.db"), statement, ...values]));
}

/** Every file's bytes, by its name. */
export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export function isOnDisk(folder, text) {
  return Object.values(filesIn(folder)).some((bytes) => bytes.includes(text));
}
