import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIVVY, divvy, divvyJson, scratch } from "../support/divvy.js";
import { faultOf } from "../support/schema.js";
import { eventually } from "../support/server.js";

const EXAMPLE = "/usr/bin/python3 examples/bot.py";

/** A table of three, with the command in seat 2. */
function sim(command, ...flags) {
  return ["sim", "cant-win", "--bots", `random,exec:${command},random`, "--json", ...flags];
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** A bot that hangs with a child, and a function that gives the ids of both once they run. */
function hangingBot() {
  const file = join(scratch(), "pids");
  const pids = () => (existsSync(file) ? (readFileSync(file, "utf8").match(/\d+/g) ?? []) : []);
  return { command: `trap '' TERM HUP; sleep 100 & echo $$ $! >${file}; wait`, pids };
}

test("the example beats random players at You Can't Win", () => {
  const args = ["arena", "cant-win", "--bots", `exec:${EXAMPLE},random`, "--games", 1500, "--json"];
  assert.equal(divvyJson(args).chapters[0].notes[0].text, `exec:${EXAMPLE} wins more often than random.`);
});

test("a table of the example agrees on equal shares in The Robbery", () => {
  const args = ["sim", "robbery", "--players", 3, "--bots", `exec:${EXAMPLE}`, "--games", 4, "--json"];
  assert.deepEqual(divvyJson(args).seats, Array(3).fill({ wins: 4, kept: 100, net: 0, net_squares: "0", sole_wins: 0 }));
});

test("a bot reads its seat's view and nothing more", () => {
  const log = join(scratch(), "log");
  const record = divvyJson(sim(`tee ${log} | ${EXAMPLE}`, "--record", 12));
  const { seat, game, seed, view, ...rest } = JSON.parse(readFileSync(log, "utf8").split("\n")[0]);
  assert.deepEqual([seat, game, typeof seed, rest], [2, 12, "number", {}]);
  const before = record.moves.findIndex((move) => move.startsWith("2 "));
  const input = JSON.stringify({ ...record, moves: record.moves.slice(0, before) });
  assert.deepEqual(view, divvyJson(["replay", "-", "--json", "--seat", 2], { input }));
});

test("threads change nothing, even for a bot with a memory", () => {
  const script = join(scratch(), "counting.py");
  writeFileSync(
    script,
    `import json, sys
for count, line in enumerate(sys.stdin):
    legal = json.loads(line)["view"]["legal"]
    print(legal[count % len(legal)], end="\\r\\n", flush=True)`,
  );
  const run = (threads) => divvyJson(sim(`/usr/bin/python3 ${script}`, "--games", 50, "--threads", threads));
  assert.deepEqual(run(4), run(1));
});

test("a command may span lines, and hold quoted commas", () => {
  const script = `import json, sys
for line in sys.stdin: print(json.loads(line)["view"]["legal"][0], flush=True)`;
  assert.equal(divvyJson(sim(`/usr/bin/python3 -c '${script}'`, "--games", 3)).games, 3);
});

test("in The Robbery a bot stays quiet with pass or an empty line", () => {
  for (const answer of ["pass", ""]) {
    const bot = `exec:while read -r line; do echo ${answer}; done`;
    assert.equal(divvyJson(["sim", "robbery", "--bots", bot, "--games", 2, "--json"]).no_deal, 2);
  }
});

/** A bot that makes its first legal move. It runs `before` once, and `each` for every line. */
function scripted(before, each) {
  const script = join(scratch(), "bot.py");
  const answer = `print((line["view"]["legal"] or ["pass"])[0], flush=True)`;
  const loop = `for line in map(json.loads, sys.stdin):\n    ${each.replaceAll("ANSWER", answer)}`;
  writeFileSync(script, `import json, sys\n${before}\n${loop}\n`);
  return `/usr/bin/python3 ${script}`;
}

test("a bot that asks is told how each game ended, and no other is", () => {
  const told = `print(json.dumps(line), file=sys.stderr) if "payoff" in line else ANSWER`;
  const flags = ["--games", 20];
  const [asking, silent] = ["print('want results')", ""].map((before) => divvy(sim(scripted(before, told), ...flags)));
  const resultsOf = ({ stderr }) => (stderr.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  const results = resultsOf(asking);
  assert.deepEqual(resultsOf(silent), []);
  assert.equal(asking.stdout.replace(/exec:[^"]*/g, ""), silent.stdout.replace(/exec:[^"]*/g, ""));
  assert.deepEqual(
    results.map(({ seat, game, view }) => [seat, game, view.seat, view.over]),
    Array.from({ length: 20 }, (_, game) => [2, game, 2, true]),
  );
  assert.equal(results.filter(({ payoff }) => payoff === 1).length, JSON.parse(asking.stdout).seats[1].wins);
  assert.equal(faultOf("BotResult", results[0]), "");
});

for (const [fault, before, each] of [
  ["answers twice", "", "ANSWER; ANSWER"],
  ["thinks aloud before it answers", "", "print('hmm', flush=True); ANSWER"],
  ["thinks aloud after it answers", "", "ANSWER; print('hmm', flush=True)"],
  ["answers a result", "print('want results')", "ANSWER"],
])
  test(`a bot that ${fault} is told that it wrote a line too many`, () => {
    const run = divvy(sim(scripted(before, each), "--games", 3));
    assert.equal(run.status, 1);
    assert.match(run.stderr, /wrote a line too many/);
    assert.doesNotMatch(run.stderr, /illegal/);
  });

for (const [fault, command, pattern] of [
  ["dies", "exit 3", /exited with status 3 .*it had written no line/],
  ["does not exist", "./no-such-bot", /exited with status 127/],
  ["is killed", "printf oops; kill -9 $$", /signal 9.*last line was "oops"/],
  ["answers nonsense", "echo banana; cat >/dev/null", /illegal move: .*last line was "banana"/],
  ["passes when it must move", "echo pass", /illegal move: .*last line was "pass"/],
  ["writes control codes", "printf '\\033[2J\\377\\n'", /last line was "\?\[2J\?"/],
  ["floods", "tr '\\0' x </dev/zero", /line of more than 255 bytes; its last line was "xxx/],
])
  test(`a bot that ${fault} is named, with the game and its last line`, () => {
    const run = divvy(sim(command, "--first", 41));
    assert.deepEqual([run.status, run.stdout], [1, ""]);
    assert.ok(run.stderr.includes(`"exec:${command}" in seat 2, game 41 of cant-win`), run.stderr);
    assert.match(run.stderr, pattern);
  });

test("a bot that hangs is named, and ended with its children", async () => {
  const { command, pids } = hangingBot();
  const run = divvy(sim(command, "--bot-timeout", 2));
  assert.equal(run.status, 1);
  assert.match(run.stderr, /seat 2, game 0 of cant-win, did not answer within 2 s/);
  assert.equal(pids().length, 2);
  await eventually(() => !pids().some(isRunning), "the bot to end");
});

test("no bot outlives a lab that is killed", async () => {
  const { command, pids } = hangingBot();
  const lab = spawn(DIVVY, sim(command), { stdio: "ignore" });
  await eventually(() => pids().length === 2, "the bot to start");
  assert.ok(pids().every(isRunning));
  lab.kill("SIGKILL");
  await eventually(() => !pids().some(isRunning), "the bot to end");
});
