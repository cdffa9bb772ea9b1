// tools/fetch-sources, with a mirror that is a folder.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, scratch } from "../support/divvy.js";

test("a library is unpacked only if it matches its checksum, and is fetched once", () => {
  const folder = scratch();
  const archive = join(folder, "pool/tiny.tar.gz");
  mkdirSync(join(folder, "pool"));
  execFileSync("tar", ["-czf", archive, "-C", ROOT, "tools/sources.txt"]);
  const sum = createHash("sha256").update(readFileSync(archive)).digest("hex");
  writeFileSync(join(folder, "sources.txt"), `# A comment.\ntiny ${sum} tiny.tar.gz\n`);
  cpSync(join(ROOT, "tools/fetch-sources"), join(folder, "fetch-sources"));
  const env = { ...process.env, DEBIAN_MIRROR: `copy:${folder}` };
  const fetchInto = (name) => spawnSync("./fetch-sources", [name], { cwd: folder, env, encoding: "utf8" });

  assert.equal(fetchInto("sound").status, 0);
  assert.deepEqual(readdirSync(join(folder, "sound/tiny")), [sum, "sources.txt"]);

  appendFileSync(archive, "\0");
  assert.equal(fetchInto("sound").status, 0);
  const { status, stderr } = fetchInto("changed");
  assert.deepEqual([status, readdirSync(join(folder, "changed"))], [1, []]);
  assert.match(stderr, /Could not get tiny/);
});
