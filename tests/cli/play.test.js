import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { divvy, divvyJson, scratch } from "../support/divvy.js";
import { inTerminal, onPipes, playFirstMoves } from "../support/terminal.js";

const play = (data, args, input = "") => divvy(["play", ...args], { input, env: { ...process.env, XDG_DATA_HOME: data } });
const savedIn = (errors) => /saved in (.*)\.\n/.exec(errors)[1];

test("a game of You Can't Win on pipes ends, has no escape codes, and leaves its record", async (t) => {
  const program = onPipes(t, ["play", "cant-win", "--seed", 1]);
  await playFirstMoves(program);
  assert.equal(await program.ended, 0);
  assert.match(program.output, /is knocked out\n {4}by /);
  assert.ok(!program.output.includes("\x1b"));
  assert.equal(divvyJson(["replay", savedIn(program.errors), "--json"]).over, true);
});

test("a learner who follows the hints reaches the end of The Robbery", async (t) => {
  const program = onPipes(t, ["play", "robbery", "--seed", 5, "--bots", "peacemaker,haggler,easy,random"]);
  do program.type("hint");
  while (await program.says(/^The end$|^Hint: (.*?)\. \w/m).then(([, move]) => move && (program.type(move === "wait" ? "" : move), true)));
  assert.equal(await program.ended, 0);
  assert.match(program.output, /Bugsy: ".+"/);
});

test("a mistyped move says what is possible and costs nothing", () => {
  const data = scratch();
  const quiet = play(data, ["cant-win", "--seed", 1]);
  const clumsy = play(data, ["cant-win", "--seed", 1], `discrad 3\n7\nplay 99\nhlep\n\x1b[2J\xff\n${"x".repeat(9999)}\nrules`);
  assert.equal(clumsy.status, 0);
  for (const answer of [/did you mean "discard"\?\nYour moves: /, /use discard, play, shoot or hold\./, /no card 99/, /mean "help"/, /at most 1200/, /Talen Lee/])
    assert.match(clumsy.stdout, answer);
  assert.ok(!clumsy.stdout.includes("\x1b"));
  assert.equal(readFileSync(savedIn(clumsy.stderr), "utf8"), readFileSync(savedIn(quiet.stderr), "utf8"));
});

test("a game resumes where it stopped, and is never written over", () => {
  const data = scratch();
  assert.match(play(data, ["robbery", "--resume"]).stderr, /no unfinished game/);
  const first = play(data, ["robbery", "--players", 3, "--bots", "easy"], "CLAIM Failure\nquit\nshow job\n");
  const again = play(data, ["robbery", "--resume"]);
  assert.equal(savedIn(again.stderr), savedIn(first.stderr));
  assert.match(again.stdout, /Player claims failure[^]*Your moves: claim success; show job/);
  const over = play(data, ["robbery", "--save", savedIn(first.stderr)]);
  assert.equal(over.status, 1);
  assert.match(over.stderr, /exists already/);
});

test("on plain lines each bot gets one word in turn, and a seed gives one game whatever hints and stops there are", () => {
  const movesOf = (...sittings) => {
    const [data, file] = [scratch(), join(scratch(), "game.json")];
    for (const [at, input] of sittings.entries())
      play(data, ["robbery", "--seed", 6, "--save", file, ...(at ? ["--resume"] : ["--bots", "easy"])], input);
    return JSON.parse(readFileSync(file, "utf8")).moves;
  };
  const moves = movesOf("ready\n\nclaim gun\n");
  assert.equal(moves.map((move) => move[0]).join(""), "*2345*234512345");
  assert.deepEqual(movesOf("hint\nready\nhint\n", "hint\n\n", "claim gun\n", ""), moves);
});

test("the clock ends the talks, but does not run while the program is stopped", async (t) => {
  const program = onPipes(t, ["play", "robbery", "--bots", "easy", "--option", "clock=5"]);
  program.type("ready");
  await program.says(/The talks have 5 seconds/);
  program.signal("SIGSTOP");
  await setTimeout(5100);
  program.type("claim gun");
  program.signal("SIGCONT");
  assert.equal(await program.ended, 0);
  const { moves } = JSON.parse(readFileSync(savedIn(program.errors), "utf8"));
  assert.ok(moves.includes("1 claim gun"));
  assert.equal(moves.at(-1), "* time");
});

test("the full screen fits 80 by 24, survives a resize, and plays to the end", async (t) => {
  const terminal = inTerminal(t, ["play", "cant-win", "--seed", 1, "--bots", "easy"]);
  await terminal.shows(/^ You Can't Win[^]* {2}5 Dutch[^]*Your hand:[^]*Your moves: .*\n>\n$/);
  terminal.type("rules");
  await terminal.shows(/There is more below[^]*Set-up/);
  terminal.press("NPage");
  await terminal.shows(/The\s+highest\s+number\s+left\s+wins/);
  terminal.press("Tab");
  for (const [columns, rows] of [[20, 4], [150, 40], [80, 24]]) {
    terminal.tmux("resize-window", "-x", columns, "-y", rows);
    await terminal.shows(new RegExp(`^ You Can't(.*\\n){${rows - 1}}>\\n$`));
  }
  for (let before = "", match; (match = await terminal.shows(new RegExp(`game is over|Your moves: (?!${before}\\n)((\\w+( \\w+)?).*)`)))[1]; ) {
    before = match[1].replaceAll("|", "\\|");
    terminal.type(match[2]);
  }
  terminal.type("");
  await terminal.shows(/wins[^]*STATUS 0\nRESTORED/);
});

test("the bots of The Robbery wait while the player reads the rules", async (t) => {
  const terminal = inTerminal(t, ["play", "robbery", "--seed", 1]);
  terminal.type("rules");
  await terminal.shows(/There\s+are\s+no\s+turns/);
  terminal.press("NPage", "NPage", "NPage");
  const page = (await terminal.shows(/[^]*Three versions[^]*rulebook\s+is\s+silent[^]*\n>\n$/))[0];
  await setTimeout(2500); // longer than a bot's pause
  assert.equal(terminal.screen(), page);
  terminal.press("Tab");
  await terminal.shows(/The pot is[^]*Ace: "/);
});

test("wide characters wrap by their columns", async (t) => {
  const deck = join(scratch(), "deck.csv");
  writeFileSync(deck, "number,name,rule\n" + [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `${n},${"金".repeat(50)},odd`).join("\n"));
  const terminal = inTerminal(t, ["play", "cant-win", "--players", 3, "--deck", deck, "--seed", 1]);
  await terminal.shows(/Your hand:\n {2}\d\n\(金{39}\n金{11}\): odd\n/);
});

for (const [way, status, stop] of [
  ["Ctrl-C", 130, (terminal) => terminal.press("C-c")],
  ["Ctrl-D", 0, (terminal) => terminal.press("C-d")],
  ["SIGTERM", 143, (terminal, program) => process.kill(program, "SIGTERM")],
  ["a crash", 134, (terminal, program) => process.kill(program, "SIGABRT")],
]) {
  test(`${way} leaves the terminal as it was`, async (t) => {
    const terminal = inTerminal(t, ["play", "robbery"]);
    await terminal.shows(/Your moves/);
    const shell = terminal.ask("#{pane_pid}");
    stop(terminal, Number(readFileSync(`/proc/${shell}/task/${shell}/children`, "utf8")));
    await terminal.shows(new RegExp(`^BEFORE[^]*STATUS ${status}\\nRESTORED`));
    assert.equal(terminal.ask("#{alternate_on}"), "0");
  });
}
