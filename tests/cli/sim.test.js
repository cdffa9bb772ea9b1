import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIVVY, ROOT, divvy, divvyJson, scratch } from "../support/divvy.js";
import { eventually } from "../support/server.js";

const words = (line) => line.split(" ");
const sim = (line) => divvyJson(["sim", ...words(line), "--json"]);
const merge = (...runs) =>
  divvy(["merge", "-", "--json"], { input: runs.map((run) => JSON.stringify(run, null, 1)).join("\n") });
const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

function refuses(run, status, pattern) {
  assert.deepEqual([run.status, run.stdout], [status, ""], run.stderr);
  assert.match(run.stderr, pattern);
}

const BATCHES = [
  ["cant-win --players 5", 600_000],
  ["cant-win --players 4 --bots normal,easy,random,easy", 60],
  ["robbery --players 4 --bots normal", 60],
];

for (const [table, games] of BATCHES) {
  test(`${table}: threads change nothing, and shards add up to one run`, () => {
    const whole = sim(`${table} --games ${games} --threads 1`);
    assert.equal(whole.games, games);
    assert.deepEqual(sim(`${table} --games ${games} --threads 3`), whole);
    assert.notDeepEqual(sim(`${table} --games 60 --seed 2`).seats, sim(`${table} --games 60`).seats);
    const shards = [sim(`${table} --first 17 --games ${games - 17}`), sim(`${table} --games 17`)];
    assert.deepEqual(JSON.parse(merge(...shards).stdout), whole);
  });

  test(`${table}: the record of a game has the winners that the batch counted`, () => {
    for (const number of ["0", "7341", "9223372036854775806"]) {
      const { seats } = sim(`${table} --first ${number} --games 1`);
      const input = divvy(["sim", ...words(table), "--record", number]).stdout;
      const { winners } = divvyJson(["replay", "-", "--json"], { input });
      assert.deepEqual(
        seats.flatMap((seat, index) => (seat.wins ? [index + 1] : [])),
        winners,
      );
    }
  });
}

test("every game is won by one card and one seat, or by nobody", () => {
  const { games, nobody, seats, cards } = sim("cant-win --games 5000");
  assert.deepEqual([nobody + sum(seats, "wins"), nobody + sum(cards, "wins")], [games, games]);
});

test("a shared win counts for each winner", () => {
  const input = "number,rule\n" + "5,nothing\n".repeat(8);
  for (const bots of ["random", "easy"]) {
    const line = `sim cant-win --players 3 --games 100 --deck - --json --bots ${bots}`;
    const counts = divvyJson(words(line), { input });
    assert.ok(sum(counts.seats, "wins") > 200);
    assert.equal(sum(counts.cards, "wins"), sum(counts.seats, "wins"));
  }
});

test("a game that reaches the move cap is counted, as no deal", () => {
  const { games, nobody, no_deal } = sim("robbery --games 20 --move-cap 3");
  assert.deepEqual([games, nobody, no_deal], [20, 20, 20]);
});

test("bad input is refused before any work", () => {
  const endless = "--games 1000000000000000";
  for (const [line, status, pattern] of [
    [`cant-win ${endless} --bots nromal`, 1, /unknown bot "nromal"; did you mean "normal"/],
    [`cant-win ${endless} --bots easy,`, 1, /unknown bot ""/],
    [`cant-win ${endless} --bots exec:`, 1, /needs a command/],
    [`cant-win ${endless} --players 11`, 1, /3 to 10/],
    [`cant-win ${endless} --players 5 --bots easy,normal`, 2, /2 bots for 5 seats/],
    [`cant-win ${endless} -o /no/such/folder/out.json`, 1, /can't write/],
    [`cant-win ${endless} -o .`, 1, /can't write/],
    [`cant-win ${endless} --json --csv`, 2, /not both/],
    [`robbery --games 1000000000000 --option bank=900000000`, 2, /money would overflow/],
    ["robbery --option guns=9", 1, /weapons/],
    ["cant-win --games 0", 2, /--games/],
    ["cant-win --games 18446744073709551616", 2, /--games/],
    ["cant-win --first 9223372036854775807 --games 1", 2, /overflow/],
  ])
    refuses(divvy(["sim", ...words(line)]), status, pattern);
});

test("the output never replaces the deck", () => {
  const deck = join(scratch(), "deck.csv");
  copyFileSync(join(ROOT, "decks/starter.csv"), deck);
  refuses(divvy(["sim", "cant-win", "--deck", deck, "-o", deck]), 1, /would replace/);
  assert.match(readFileSync(deck, "utf8"), /^number,name,rule/);
});

test("runs that overlap, differ or are damaged do not merge", () => {
  const run = sim("cant-win --games 100");
  refuses(merge(run, sim("cant-win --first 90 --games 20")), 1, /run 2: .*overlap: games 90 to 99/);
  for (const [flags, term] of [
    ["--seed 2", "seed"],
    ["--players 4", "players"],
    ["--bots easy", "bots"],
    ["--option guns_fire=after", "options"],
  ])
    refuses(merge(run, sim(`cant-win --first 100 --games 5 ${flags}`)), 1, RegExp(`differ in "${term}"`));
  const next = sim("cant-win --first 100 --games 5");
  next.terms.deck[0].rule = "nothing";
  refuses(merge(run, next), 1, /differ in "deck"/);
  refuses(merge({ ...run, nobody: -1 }), 1, /"nobody"/);
  refuses(merge({ ...run, seats: [] }), 1, /"seats"/);
  refuses(merge({ ...run, ranges: [] }), 1, /"ranges"/);
  refuses(merge({ games: 1 }), 1, /not the output/);
  refuses(merge(), 1, /not the output/);
});

test("a gap between runs is pointed out, and can be filled later", () => {
  const [first, middle, last] = [0, 10, 20].map((at) => sim(`cant-win --first ${at} --games 10`));
  const ends = merge(first, last);
  assert.match(ends.stderr, /no run has games 10 to 19/);
  const folder = scratch();
  writeFileSync(join(folder, "ends.json"), ends.stdout);
  writeFileSync(join(folder, "middle.json"), JSON.stringify(middle));
  const whole = divvyJson(words("merge ends.json middle.json --json"), { cwd: folder });
  assert.deepEqual(whole, sim("cant-win --games 30"));
});

test("a run that GNU parallel spreads out merges into the whole", () => {
  const script = `seq 0 1000 3000 |
    parallel "$0" sim cant-win --first {} --games 1000 --json |
    "$0" merge - --json`;
  const env = { ...process.env, HOME: scratch() };
  const run = spawnSync("sh", ["-c", script, DIVVY], { encoding: "utf8", env });
  assert.deepEqual(JSON.parse(run.stdout), sim("cant-win --games 4000"));
});

function catchesInterrupt(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return /^Name:\s*divvy/.test(status) && BigInt(`0x${status.match(/SigCgt:\s*(\w+)/)[1]}`) & 2n;
}

test("Ctrl-C prints what is done, as a run of that many games would", async () => {
  const child = spawn(DIVVY, words("sim cant-win --games 1000000000000000 --threads 2 --json"), {
    timeout: 60_000,
  });
  const output = { stdout: "", stderr: "" };
  for (const name in output) child[name].on("data", (bytes) => (output[name] += bytes));
  await eventually(() => catchesInterrupt(child.pid));
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.match(output.stderr, /^Interrupted after [\d,]+ of [\d,]+ games\.\n$/);
  const done = JSON.parse(output.stdout);
  assert.deepEqual(done, sim(`cant-win --games ${done.games}`));
});

test("a terminal gets a progress bar", async () => {
  const command = `exec '${DIVVY}' sim cant-win --games 1000000000000000`;
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { timeout: 60_000 });
  let screen = "";
  terminal.stdout.on("data", (bytes) => {
    const had = screen.includes("to go");
    screen += bytes;
    if (!had && screen.includes("to go")) terminal.stdin.write("\x03");
  });
  await once(terminal, "close");
  assert.match(screen, /\[-+\] +0% +\d+ games\/s[^]*Interrupted[^]*Nobody wins/);
});
