import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, DIVVY, ROOT, scratch } from "../support/divvy.js";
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

test("all help words its defaults and examples alike", () => {
  for (const command of commands) {
    const [flags, examples] = divvy([...command.split(" "), "--help"]).stdout.split("Flags:")[1].split("Examples:");
    assert.doesNotMatch(flags, /by\s+default|`/, command);
    for (const [purpose] of examples.matchAll(/(?<=^ {6}).*/gm)) assert.match(purpose, /^[A-Z].*\.$/);
  }
});

test("a table, an option or a bot that the game refuses is bad input, in every command", () => {
  const cwd = scratch();
  const env = { ...process.env, XDG_DATA_HOME: cwd };
  const withBots = ["sim cant-win", "arena cant-win --bots easy", "report cant-win", "play cant-win", "deck tune -o x.csv"];
  for (const [flags, message, lines] of [
    ["--players 13", /is for \d+ to \d+ players, not 13/, [...withBots, "kit -o x.pdf"]],
    ["--option colour=red", /unknown option "colour"/, [...withBots, "kit -o x.pdf"]],
    ["--bots nromal", /--bots: unknown bot "nromal"; did you mean "normal"/, withBots],
  ])
    for (const line of lines) {
      const run = divvy(`${line} ${flags}`.split(" "), { cwd, env });
      assert.deepEqual([run.status, run.stdout], [1, ""], `${line} ${flags}`);
      assert.match(run.stderr, message);
    }
  assert.deepEqual(readdirSync(cwd), []);
});

test("no command writes over what it reads, by name or from standard input", () => {
  const cwd = scratch();
  const [deck, counts] = [divvy(["deck", "template"]).stdout, divvy(["sim", "robbery", "--games", 1, "--json"]).stdout];
  for (const [line, contents] of [
    ["sim cant-win --deck", deck],
    ["arena cant-win --bots easy --deck", deck],
    ["report cant-win --against", deck],
    ["deck tune", deck],
    ["deck print", deck],
    ["merge", counts],
  ])
    for (const input of ["mine", "-"]) {
      writeFileSync(join(cwd, "mine"), contents);
      const run = spawnSync("sh", ["-c", `"$0" ${line} ${input} -o ./mine <mine`, DIVVY], { cwd, encoding: "utf8" });
      assert.equal(run.status, 1, `${line} ${input}`);
      assert.match(run.stderr, /would replace the input/);
      assert.equal(readFileSync(join(cwd, "mine"), "utf8"), contents);
    }
});

test("an output that is misnamed or can't be written is refused before any work", () => {
  const cwd = scratch();
  for (const line of ["sim cant-win --games 1000000000000000", "deck tune --games 1000000000", "deck template", "deck print", "kit"])
    for (const [output, status, message] of [
      ["out.xlsx", 2, /can't write a .xlsx file; end the name in/],
      ["", 2, /say where to write/],
      [".", 1, /can't write \.: Is a directory/],
      ["none/", 1, /Is a directory/],
      ["none/out", 1, /No such file/],
    ]) {
      const run = divvy([...line.split(" "), "-o", output], { cwd });
      assert.equal(run.status, status, `${line} -o ${output}`);
      assert.match(run.stderr, message);
    }
  assert.deepEqual(readdirSync(cwd), []);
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
    ["print x", /did you mean "deck print"/],
    ["simulate", /did you mean "sim"/],
    ["version", /did you mean "--version"/],
    ["deck mine.csv", /use deck check, .* or deck print\n/],
    ["sim cant-win --kernel avx", /did you mean "avx2"/],
    ["sim cant-win --players -1", /takes a small whole number, not "-1"/],
    ["backup -", /needs a file/],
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
    for (const command of ["deck check", "deck template", "kit -o -", "sim robbery --games 1"])
      assert.equal(shell(`${setting} exec 3> >(true); wait $!; "$1" ${command} >&3`).stderr, "", command);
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
