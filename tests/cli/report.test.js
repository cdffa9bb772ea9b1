import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DIVVY, ROOT, divvy, divvyJson, scratch } from "../support/divvy.js";

const words = (line) => line.split(" ");
const json = (line, ...more) => divvyJson([...words(line), ...more, "--json"]);
const chapter = (report, title) => report.chapters.find((each) => each.title === title);
const notes = (report) => report.chapters.flatMap((each) => each.notes);
const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-5, `${a} is not ${b}`);

const STARTER = readFileSync(join(ROOT, "decks/starter.csv"), "utf8");

function deckFile(text, name = "deck.csv") {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

/** The last position of the game behind a note, by running the note's own command. */
function replayExample({ example }) {
  const env = { ...process.env, PATH: `${dirname(DIVVY)}:${process.env.PATH}` };
  return JSON.parse(spawnSync("sh", ["-c", `${example.command} --json`], { encoding: "utf8", env }).stdout);
}

function* estimates(report) {
  for (const { figures } of report.chapters)
    for (const row of Object.values(figures).flat())
      yield* Object.values(row)
        .flat()
        .filter((cell) => cell?.of);
}

test("a deck's report counts the games that sim counts, on any number of threads", () => {
  for (const bots of ["random", "easy"]) {
    const flags = `cant-win --players 6 --games 150 --seed 3 --bots ${bots}`;
    const report = json(`report ${flags} --threads 3`);
    assert.deepEqual(json(`report ${flags} --threads 1`), report);
    const counts = json(`sim ${flags}`);
    const { cards, seats } = chapter(report, "6 players").figures;
    cards.forEach((card, at) => near(card.wins.value, counts.cards[at].wins / 150));
    seats.forEach((seat, at) => near(seat.wins.value, counts.seats[at].wins / 150));
    near(chapter(report, "At a glance").figures.tables[0].nobody.value, counts.nobody / 150);
  }
});

test("every estimate lies within its interval, and the CSV has a line for each", () => {
  for (const line of [
    "report cant-win --games 60",
    "report robbery --games 60",
    "arena robbery --games 200 --bots easy,normal",
  ]) {
    const all = [...estimates(json(line))].filter(({ value, of }) => of > 1 && value !== null);
    assert.ok(all.length >= 8);
    for (const { low, value, high } of all) assert.ok(low !== null && low <= value && value <= high, line);
    const rows = divvy([...words(line), "--csv"]).stdout.split("\n");
    assert.equal(rows.filter((row) => /[^,],[^,]*,[^,]*,([2-9]|\d\d+)$/.test(row)).length, all.length);
  }
});

test("the heat map has knock-outs only where a rule names the card", () => {
  const report = json("report cant-win --players 7 --games 200 --bots random --deck decks/starter.csv");
  const { knock_outs: grid, cards } = chapter(report, "7 players").figures;
  const victims = grid[9].victims.flatMap((cell, at) => (cell.value ? [at + 1] : []));
  assert.deepEqual(victims, [7, 14]);
  near(cards[9].knock_outs.value, grid[9].victims[6].value + grid[9].victims[13].value);
});

test("a card that never wins gets a warning, and a game that shows why", () => {
  const rows = Array.from({ length: 12 }, (_, at) => `${at + 1},${at === 3 ? "nothing" : 4}`);
  const deck = deckFile(["number,rule", ...rows].join("\n"), "Ann's deck.csv");
  const all = notes(json("report cant-win --players 4 --games 100 --option guns_fire=after --deck", deck));
  const warning = all.find((note) => note.text === "Card 4 never won in 100 games.");
  assert.ok(warning.warning);
  const ending = replayExample(warning);
  assert.equal(ending.options.guns_fire, "after");
  assert.ok(ending.turns.flat().some(({ card, fate }) => card === 4 && fate === "knocked_out"));
  assert.ok(all.some((note) => note.text === "Card 4 never knocked anything out."));
});

test("two decks are compared on the same deals", () => {
  const compare = (text) => {
    const line = "report cant-win --players 5 --games 200 --bots easy --deck decks/starter.csv --against";
    return chapter(json(line, deckFile(text)), "Two decks, 5 players");
  };
  const same = compare(STARTER);
  assert.ok(same.figures.decks.every((row) => row.change.value === 0));
  assert.match(same.notes.at(-1).text, /not established/);
  const toothless = compare(STARTER.replace(/^(\d+,[^,]*),.*$/gm, "$1,nothing"));
  assert.ok(toothless.figures.decks.at(-1).change.high < 0);
  assert.match(toothless.notes.at(-1).text, /more than luck/);
  assert.match(compare(STARTER + "21,Extra,nothing\n").notes.at(-1).text, /differ in size/);
});

test("names stay text in the page and in CSV", () => {
  const names = STARTER.replace("Loose Change", `"<script>""&</script>"`).replace("Lobby Pen", "=1+1");
  const deck = deckFile(names, "<i>.csv");
  const page = join(scratch(), "report.html");
  const args = [...words("report cant-win --players 5 --games 20 --deck"), deck];
  assert.equal(divvy([...args, "-o", page]).stdout, "");
  const html = readFileSync(page, "utf8");
  assert.match(html, /&#60;script&#62;&#34;&#38;/);
  assert.doesNotMatch(html, /<script|<i>|src=|url\(|href="[^#]/);
  const csv = divvy([...args, "--csv"]).stdout;
  assert.match(csv, /,"1 <script>""&<\/script>",wins,/);
  assert.doesNotMatch(csv, /(^|,)"?=/m);
});

test("the designer's three versions stand side by side, with the bots' parameters", () => {
  const report = json("report robbery --games 100");
  assert.deepEqual(json("report robbery --games 100 --threads 1"), report);
  const violence = chapter(report, "Violence");
  assert.deepEqual(
    violence.figures.violence.map((row) => row.label),
    ["peaceful", "stakes", "standard"],
  );
  assert.ok(replayExample(violence.notes[2]).seats.some((seat) => seat.attacks > 0));
  assert.match(report.about, /These players are bots/);
  const fearful = report.chapters.at(-1).figures.parameters.find((row) => row.label === "fearful");
  assert.ok(fearful.fear > 0);
});

test("a sweep crosses options with mixes of bots", () => {
  const line = "report robbery --games 30 --players 3 --bots fearful --bots easy,haggler --option knives=0";
  const rows = chapter(json(`${line} --sweep guns=0,2 --sweep stakes=[1,2,3]`), "Violence").figures.violence;
  assert.deepEqual(
    rows.map((row) => row.label),
    ["fearful", "easy+haggler"].flatMap((bots) => [0, 2].map((n) => `${bots}, guns=${n}, stakes=[1,2,3]`)),
  );
  assert.deepEqual([rows[0].attacks.value, rows[0].survivors.value], [0, 3]);
});

test("games that reach the move cap stay in a report, as no deal", () => {
  const deals = chapter(json("report robbery --games 10 --move-cap 3 --option preset=stakes"), "Deals");
  assert.deepEqual([deals.figures.deals[0].no_deal.value, deals.figures.deals[0].no_deal.of], [1, 10]);
  assert.match(deals.notes[0].text, /10 reached the move cap/);
});

test("a report that can't be made is refused, with the cause", () => {
  for (const [line, pattern] of [
    ["robbery --sweep guns=1,9", /guns=9: .*weapons/],
    ["robbery --sweep gnus=1,2", /did you mean "guns"/],
    ["robbery --sweep guns", /KEY=VALUE/],
    ["robbery --players 2-12 --sweep bank=1,2,3,4,5", /at most 48 versions/],
    ["cant-win --players 7-4", /--players takes/],
    ["cant-win --players 4-99", /3 to 10/],
    ["cant-win --against no-such.csv", /no-such.csv/],
  ]) {
    const run = divvy(["report", ...words(line)]);
    assert.ok([1, 2].includes(run.status) && run.stdout === "", line);
    assert.match(run.stderr, pattern);
  }
});

test("an arena names the better bot, whichever is listed first", () => {
  for (const bots of ["normal,random", "random,random,normal,random,random"]) {
    const [verdict] = notes(json(`arena cant-win --games 1500 --bots ${bots}`));
    assert.equal(verdict.text, "normal wins more often than random.");
  }
});

test("an arena for money judges by net and by sole wins", () => {
  const verdicts = notes(json("arena robbery --games 1000 --bots strong,peacemaker")).map(({ text }) => text);
  assert.deepEqual(verdicts, ["strong nets more than peacemaker.", "strong wins alone more often than peacemaker."]);
});

test("an arena says so when a difference is not established", () => {
  assert.match(notes(json("arena cant-win --games 50 --bots normal,easy"))[0].text, /not established/);
  assert.match(notes(json("arena cant-win --games 50 --bots easy,easy"))[0].text, /not established/);
});

test("in an arena every bot holds every hand", () => {
  const bot = "exec:/usr/bin/python3 examples/bot.py";
  const twins = `${bot},${bot} # under another name`;
  const { bots } = json("arena cant-win --games 100 --players 4 --bots", twins).chapters[0].figures;
  assert.ok(bots[0].wins.value > 0);
  assert.equal(bots[0].wins.value, bots[1].wins.value);
});
