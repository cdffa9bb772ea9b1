import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, DIVVY, ROOT } from "../support/divvy.js";
import { inTerminal } from "../support/terminal.js";

const overview = divvy(["--help"]).stdout;
const commands = [...overview.split("Games:")[0].matchAll(/^ {2}(\w+(?: \w+)?) {2}/gm)].map((match) => match[1]);
const built = (file) => join(ROOT, "build/tools", file);

test("every command has help with an example, which fits a terminal and is in the man page", () => {
  const manual = spawnSync("man", ["--warnings", "-l", built("divvy.1")], { encoding: "utf8", env: { ...process.env, MANWIDTH: "200" } });
  assert.equal(manual.stderr, "");
  assert.ok(commands.includes("serve") && commands.includes("deck check"));
  for (const command of commands) {
    const { status, stdout } = divvy([...command.split(" "), "--help"]);
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`^Usage: divvy ${command}[^]*Examples:\\n.*divvy ${command}`));
    assert.doesNotMatch(stdout.split("Examples:")[0], /.{81}/);
    for (const [flag] of stdout.matchAll(/--[a-z-]+/g)) assert.ok(manual.stdout.includes(flag), flag);
  }
});

test("--version names the release", () => {
  assert.match(divvy(["--version"]).stdout, /^divvy \d+\.\d+\.\d+\n$/);
});

test("bad usage ends with status 2, and suggests what was meant", () => {
  for (const [line, advice] of [
    ["", /Usage/],
    ["deck", /deck check/],
    ["repaly x", /did you mean "replay"/],
    ["deck chek", /did you mean "deck check"/],
    ["--verison", /did you mean "--version"/],
    ["replay x --jsno", /did you mean "--json"/],
    ["replay x --js", /did you mean "--json"/],
    ["replay x -z", /unknown flag "-z"/],
    ["replay x -json", /unknown flag "-j/],
    ["replay x --json=1", /takes no value/],
    ["replay x --seat", /needs a value/],
    ["replay x --seat two", /whole number.*"two"/],
    ["replay", /FILE is missing/],
    ["replay x y", /"y" is one argument too many/],
    ["play robery", /did you mean "robbery"/],
  ]) {
    const run = divvy(line.split(" ").filter(Boolean));
    assert.deepEqual([run.status, run.stdout], [2, ""], line);
    assert.match(run.stderr, advice);
  }
});

test("a closed pipe ends a command quietly, and a full disk does not", () => {
  const shell = (script) => spawnSync("bash", ["-c", script, "bash", DIVVY], { encoding: "utf8" });
  for (const setting of ["", "trap '' PIPE;"])
    assert.equal(shell(`${setting} exec 3> >(true); wait $!; "$1" deck check >&3`).stderr, "");
  const full = shell('"$1" deck check >/dev/full');
  assert.equal(full.status, 1);
  assert.match(full.stderr, /No space left/);
});

test("bash completes commands, games, flags and files", () => {
  const complete = (line) => {
    const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _divvy; echo "\${COMPREPLY[*]}"`;
    return execFileSync("bash", ["-c", script, built("divvy.bash"), ...line.split(" ")], { cwd: ROOT, encoding: "utf8" }).trim();
  };
  assert.equal(complete("divvy de"), "deck");
  assert.equal(complete("divvy deck pr"), "print");
  assert.equal(complete("divvy sim "), "cant-win robbery");
  assert.equal(complete("divvy replay x --j"), "--json");
  assert.equal(complete("divvy play cant-win --deck decks/sta"), "decks/starter.csv");
});

test("zsh completes commands, games and flags", async (t) => {
  const terminal = inTerminal(t, ["-f"], "zsh");
  terminal.type(`fpath=(${built("")} $fpath); autoload compinit; compinit -u -D; PS1='ready: '`);
  await terminal.shows(/^ready:$/m);
  terminal.press("divvy de", "Tab", "ch", "Tab", "--js", "Tab");
  await terminal.shows(/ready: divvy deck check --json/);
  terminal.press("C-u", "divvy si", "Tab", "rob", "Tab");
  await terminal.shows(/ready: divvy sim robbery/);
});
