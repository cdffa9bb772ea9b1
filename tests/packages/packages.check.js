// Each way of installing Divvy, outside the checkout. It builds everything twice more, so `make test` leaves it out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { byTouch, playThrough } from "../browser/moves.js";
import { seatOf, skipToResult } from "../browser/tables.js";
import { ROOT, scratch } from "../support/divvy.js";
import { startServer } from "../support/server.js";

const shell = (cwd, script, env) =>
  execFileSync("sh", ["-ec", script], { cwd, encoding: "utf8", env: { ...process.env, MAKEFLAGS: "", ROOT, ...env } });

async function playsAGame(t, program) {
  const server = await startServer({ test: t, program });
  const { code, players } = await server.table({ people: 1, bots: ["normal", "normal", "normal", "normal"] });
  const page = await seatOf(t, server, code, players[0]);
  await playThrough(page, players[0], byTouch);
  await skipToResult(page);
}

test("make install works from a clone, and the program outlives the clone", async (t) => {
  const folder = scratch();
  shell(folder, 'git clone -q "file://$ROOT" clone; make -C clone install PREFIX="$PWD/my prefix"; rm -rf clone');
  shell(folder, 'eval set -- "$(pkg-config --variable=includedir divvy)"; test -f "$*/divvy.h"', {
    PKG_CONFIG_PATH: join(folder, "my prefix/lib/pkgconfig"),
  });
  await playsAGame(t, join(folder, "my prefix/bin/divvy"));
});

test("the Debian package names what it loads, and apt can meet that", async (t) => {
  const folder = scratch();
  assert.match(shell(folder, 'dpkg-deb -f "$ROOT"/build/divvy_*.deb Depends'), /libsqlite3.*libwebsockets-evlib-uv.*pangocairo/);
  shell(folder, 'apt-get install --simulate "$ROOT"/build/divvy_*.deb; dpkg-deb -x "$ROOT"/build/divvy_*.deb .');
  await playsAGame(t, join(folder, "usr/bin/divvy"));
});

test("the source archive builds with clang, with no warning and no Node.js", async (t) => {
  const folder = scratch();
  mkdirSync(join(folder, "bin"));
  for (const name of ["node", "npm", "npx"]) writeFileSync(join(folder, "bin", name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const env = { CC: "clang", CFLAGS: "-Werror", PATH: `${folder}/bin:${process.env.PATH}` };
  shell(folder, 'tar -xf "$ROOT"/build/divvy-*.tar.gz; make -C divvy-* install PREFIX="$PWD/prefix"; rm -rf divvy-*', env);
  await playsAGame(t, join(folder, "prefix/bin/divvy"));
});
