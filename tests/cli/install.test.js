import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { ROOT, scratch } from "../support/divvy.js";

const prefix = scratch();
const work = scratch();
const env = { ...process.env, PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig"), MAKEFLAGS: "" };
const shell = (script) => execFileSync("sh", ["-c", script], { cwd: work, env, encoding: "utf8" });
// Other tests are running what `make` built, so nothing may be built again.
const make = (target) => shell(`make -C '${ROOT}' --assume-old=all ${target}`);
const library = join(prefix, "lib/libdivvy.so");

before(() => make(`install PREFIX='${prefix}'`));

test("the README's program compiles against the installed library, as C and as C++, and plays a game", () => {
  writeFileSync(join(work, "game.c"), /```c\n([^]*?)```/.exec(readFileSync(join(ROOT, "README.md"), "utf8"))[1]);
  for (const compiler of ["cc -std=c99", "c++ -x c++"]) {
    shell(`${compiler} -Wall -Wextra -pedantic -Werror game.c -o game $(pkg-config --cflags --libs divvy)`);
    assert.match(shell("./game"), /Turn 1 of[^]*The end[^]*wins/);
  }
});

test("the Python example plays a game", () => {
  assert.match(shell(`python3 '${ROOT}/examples/play.py' '${library}'`), /The end[^]*wins/);
});

test("the example of a search plays as an exec: bot", () => {
  const bots = `exec:python3 ${ROOT}/examples/search.py ${library},random,random,random,random`;
  assert.equal(JSON.parse(shell(`'${prefix}/bin/divvy' sim cant-win --bots '${bots}' --games 2 --json`)).games, 2);
});

test("the library exports its header's functions alone, and needs neither the server's libraries nor cairo", () => {
  const declared = readFileSync(join(prefix, "include/divvy.h"), "utf8").match(/divvy_\w+(?=\()/g);
  const exported = shell(`nm -D --defined-only --format=just-symbols '${library}'`).trim().split("\n");
  assert.deepEqual(exported, declared.sort());
  assert.doesNotMatch(shell(`ldd '${library}'`), /websockets|libuv|sqlite|cairo|pango|curses|libzip/);
  assert.doesNotMatch(shell(`nm -D --undefined-only '${library}'`), /\b(f?puts|f?printf|fwrite|write|stdout|stderr)\b/);
});

test("the installed program needs no file beside it", () => {
  assert.equal(JSON.parse(shell(`'${prefix}/bin/divvy' deck check --json`)).cards.length, 20);
});

test("DESTDIR stages the files without entering them, and uninstall removes them all", () => {
  const place = `PREFIX=/usr DESTDIR='${work}/stage'`;
  make(`install ${place}`);
  assert.match(shell("cat stage/usr/lib/pkgconfig/divvy.pc"), /^prefix=\/usr\nlibdir=\/usr\/lib\n[^]*-ldivvy\n$/);
  assert.match(shell("cat stage/usr/share/man/man1/divvy.1"), /^\.TH DIVVY 1/);
  make(`uninstall ${place}`);
  assert.equal(shell("find stage ! -type d"), "");
});
