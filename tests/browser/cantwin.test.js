// You Can't Win on a phone, a desktop and a TV.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, listen, PHONE, sees, television } from "./harness.js";
import { byTouch, handOf, playThrough } from "./moves.js";
import { checkTv, goTo, headline, replayOf, seatOf, skipToResult, tabTo } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const deckOf = (rules) => rules.map((rule, index) => ({ number: index + 1, name: "Loot", rule }));
const DECK = deckOf(["8", "nothing", "4", "The highest number", "nothing", "nothing", "2", "7"]);

// In turn 2 the gun shoots the 6. In turn 3 the 8 knocks out the 7, and the 7 the 2. At the end the buried 1 bars the 8,
// and the 3 bars the 4. Seat 3 is left with the 3, which wins.
const STORY = {
  game: "cant-win",
  players: 3,
  deck: DECK,
  moves: [
    "* deal 1 gun 8 / 5 4 7 / 3 6 2",
    ...["1 play 1", "2 play 5", "3 play 3"],
    ...["1 play gun", "2 play 4", "3 play 6", "1 shoot 3"],
    ...["1 play 8", "2 play 7", "3 play 2"],
  ],
};

async function byKeyboard(page, move) {
  const wanted = page.locator(`.hand input[value="${move}"]`);
  await wanted.first().waitFor();
  await tabTo(page, page.getByRole("radio"), "Shift+Tab");
  await page.keyboard.press("Space");
  await tabTo(page, wanted, "ArrowRight");
  await page.keyboard.press("Enter");
}

/** From now on, collects each new headline and number of lines, however briefly they stand together. */
async function followBeats(page) {
  await page.evaluate(() => {
    const stage = document.querySelector(".stage");
    const beat = () => [stage.querySelector(".headline h2").textContent, stage.querySelectorAll(".arrows g").length];
    window.beats = [beat()];
    const note = () => String(beat()) === String(window.beats.at(-1)) || window.beats.push(beat());
    new MutationObserver(note).observe(stage, { characterData: true, childList: true, subtree: true });
  });
  return () => page.evaluate(() => window.beats.slice(1));
}

test("a phone and a keyboard play to the end while a TV watches", async (t) => {
  const deck = deckOf(Array.from({ length: 20 }, (_, index) => `${20 - index} and ${((index + 7) % 20) + 1}`));
  const { code, players } = await server.table({ people: 2, bots: ["easy", "easy", "easy"], deck });
  const phone = await seatOf(t, server, code, players[0]);
  const desktop = await seatOf(t, server, code, players[1], DESKTOP);
  const tv = await television(t, server, code);
  await sees(tv, /^Waiting for /);
  await checkScreen(tv, "cant-win-tv");
  await checkScreen(desktop, "cant-win-desktop");

  const [view] = await Promise.all([
    playThrough(phone, players[0], byTouch),
    playThrough(desktop, players[1], byKeyboard),
  ]);
  const names = players[0].state.room.people.filter(({ seat }) => view.winners.includes(seat)).map(({ name }) => name);
  for (const page of [phone, desktop]) await skipToResult(page);
  assert.ok(await desktop.evaluate(() => document.activeElement.matches(".headline h2")), "the focus is not lost");
  assert.equal(await phone.locator(".timeline b").count(), view.turn_count + 1);
  await checkScreen(phone, "cant-win-result");

  await tv.reload();
  await tv.locator(".verdict").waitFor();
  for (const page of [phone, desktop, tv])
    assert.match(await headline(page).textContent(), new RegExp(`^${names[0] ?? "Nobody"} wins`));
  await checkTv(tv, 20);
  await checkScreen(tv, "cant-win-result-tv");
});

test("the hand shows what is barred and by what, and a touch shows whom a card would hit", async (t) => {
  const page = await replayOf(t, server, STORY, { step: 8, seat: 1 });
  assert.match(await page.locator(".hand-bar").innerText(), /^\s*1$/);
  await handOf(page).tap();
  assert.deepEqual(await page.locator(".preview p").allInnerTexts(), [
    "8 Loot: 7 can't win",
    "Would knock out 7.",
    "Barred by 1 (“8 can't win”)",
  ]);
  await checkScreen(page, "cant-win-preview");

  const rival = await replayOf(
    t,
    server,
    { ...STORY, moves: ["* deal 1 gun 8 / 5 4 7 / 3 6 2", "1 play 1", "2 play 5", "3 play 2"] },
    { step: 4, seat: 2 },
  );
  await rival.locator('.hand input[value="play 7"]').tap();
  await sees(rival, "Would bar Seat 3's 2.");
  assert.equal(await rival.locator(".pile-threatened bdi").innerText(), "Seat 3");
});

test("no card of a hand of seven covers another, on a phone or a laptop", async (t) => {
  const deck = deckOf(Array(20).fill("multiples of 3"));
  const moves = ["* deal 1 2 3 4 5 6 7 / 8 9 10 11 12 13 14 / 15 16 17 18 19 20 gun"];
  const page = await replayOf(t, server, { ...STORY, deck, moves }, { step: 1, seat: 1 });
  await handOf(page).nth(6).waitFor();
  const overlap = (one, other) => Math.abs(one.x - other.x) < one.width && Math.abs(one.y - other.y) < one.height;
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const boxes = await Promise.all((await page.locator(".hand .card").all()).map((card) => card.boundingBox()));
    assert.deepEqual(
      boxes.map((box) => boxes.filter((other) => overlap(box, other)).length),
      Array(7).fill(1),
    );
  }
});

test("the reveal and the ending go step by step, each with its reason and a line from cause to victim", async (t) => {
  const page = await replayOf(t, server, STORY, { step: 10 });
  const announced = await listen(page);
  const drawn = await followBeats(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Next move").click();

  const beats = [
    ["Cards up!", 0],
    ["Seat 2's 7 is knocked out by 8 (“7 can't win”).", 1],
    ["Seat 3's 2 is knocked out by 7 (“2 can't win”).", 1],
    ["On the stacks: Seat 1's 8.", 0],
    ["The hands are empty. Now every rule in every stack counts.", 0],
    ["Seat 1's 8 is barred by 1 (“8 can't win”) and 4 (“The highest number can't win”).", 2],
    ["Seat 2's 4 is barred by 3 (“4 can't win”).", 1],
    ["Seat 3 wins with 3!", 0],
  ];
  for (const [sentence] of beats)
    for (let waited = 0; (await headline(page).innerText()) !== sentence; waited += 400) {
      assert.ok(waited < 4000, `never came: ${sentence}`);
      await page.clock.runFor(400);
    }
  assert.deepEqual(await drawn(), beats);

  await page.clock.resume();
  const said = await announced();
  assert.equal(said.length, 1, "all is announced once");
  for (const [sentence] of beats.slice(1)) assert.ok(said[0].includes(sentence), sentence);
  assert.ok(await button(page, "Next move").evaluate((next) => next === document.activeElement), "the focus stays put");
  await sees(page, "Seat 1 shoots Seat 3's 6.");
});

test("guns are told before the knock-outs, or after them if the table plays so", async (t) => {
  const moves = ["* deal 1 gun 8 / 5 4 7 / 3 6 2", "1 play gun", "2 play 7", "3 play 2", "1 hold"];
  const told = async (guns_fire) => {
    const page = await replayOf(t, server, { ...STORY, moves, options: { guns_fire } }, { step: 5 });
    return (await page.locator(".last-turn p").allInnerTexts()).slice(1, 3);
  };
  const inOrder = ["Seat 1 holds fire.", "Seat 3's 2 is knocked out by 7 (“2 can't win”)."];
  assert.deepEqual(await told("before"), inOrder);
  assert.deepEqual(await told("after"), inOrder.reverse());
});

test("nobody wins is a joke with its reasons, not an error", async (t) => {
  const page = await replayOf(t, server, {
    ...STORY,
    deck: DECK.map((card) => (card.number === 5 ? { ...card, rule: "3" } : card)),
    moves: [
      "* deal 1 5 gun / 2 4 8 / 3 6 7",
      "1 play 1",
      "2 play 2",
      "3 play 3",
      "1 play 5",
      "2 play 4",
      "3 play 6",
      "1 play gun",
      "2 play 8",
      "3 play 7",
      "1 hold",
    ],
  });
  await goTo(page, 11);
  assert.equal(await headline(page).textContent(), "Nobody wins!");
  assert.notEqual(await page.locator(".verdict p").innerText(), "");
  assert.equal(await page.getByRole("alert").count(), 0);
  await sees(page, "Seat 1 can't win: their last card was a gun.");
  await checkScreen(page, "cant-win-nobody");
});

test("ten seats and sixty wordy cards fit a phone and a TV", async (t) => {
  const rules = [
    "odd multiples of 3 above 9000 except numbers ending in 7",
    "176, 343, 510, 677, 844, 1011, 1178, 1345, 1512, 1679",
    "nothing",
  ];
  const deck = Array.from({ length: 60 }, (_, index) => ({
    number: index * 169 + 28,
    name: "An Extraordinarily Long Name",
    rule: rules[index % 3],
  }));
  const { code, players } = await server.table({ people: 1, bots: Array(9).fill("random"), deck });
  const phone = await seatOf(t, server, code, players[0], { viewport: { width: 360, height: 640 }, locale: "de" });
  await phone.getByRole("radio").last().check();
  await checkScreen(phone, "cant-win-crowded");
  await players[0].playOut();
  const tv = await television(t, server, code);
  await tv.locator(".verdict").waitFor();
  await checkTv(tv, 10);
});

test("a rule has its printed words in English, and is worded in each other language", async (t) => {
  const wordings = [
    ["7", "7 can't win", "7 no puede ganar", "7 kann nicht gewinnen"],
    ["8 to 11, or 2", "8 to 11, or 2 can't win", "2 y 8–11 no pueden ganar", "2 und 8–11 können nicht gewinnen"],
    [
      "odd above 10",
      "odd above 10 can't win",
      "Los números impares mayores que 10 no pueden ganar",
      "Ungerade Zahlen über 10 können nicht gewinnen",
    ],
    [
      "even multiples of 3 or 5",
      "even multiples of 3 or 5 can't win",
      "Los múltiplos pares de 3 o 5 no pueden ganar",
      "Gerade Vielfache von 3 oder 5 können nicht gewinnen",
    ],
    [
      "primes at most 7 except 2",
      "primes at most 7 except 2 can't win",
      "Los primos hasta el 7, salvo 2, no pueden ganar",
      "Primzahlen bis 7, ausgenommen 2, können nicht gewinnen",
    ],
    [
      "two-digit ending in 1",
      "two-digit ending in 1 can't win",
      "Los números de dos cifras acabados en 1 no pueden ganar",
      "Zweistellige Zahlen mit 1 am Ende können nicht gewinnen",
    ],
    [
      "squares lower than this",
      "squares lower than this can't win",
      "Los cuadrados menores que este no pueden ganar",
      "Quadratzahlen unter dieser können nicht gewinnen",
    ],
    [
      "The lowest number",
      "The lowest number can't win",
      "El número más bajo no puede ganar",
      "Die niedrigste Zahl kann nicht gewinnen",
    ],
    ["", "No rule", "Sin regla", "Keine Regel"],
  ];
  const deck = deckOf([...wordings.map(([rule]) => rule), ...Array(17).fill("")]);
  const ids = [...deck.map(({ number }) => number), "gun"];
  const moves = [`* deal ${[0, 9, 18].map((first) => ids.slice(first, first + 9).join(" ")).join(" / ")}`];
  for (const [column, locale] of ["en", "es", "de"].entries()) {
    const page = await replayOf(t, server, { ...STORY, deck, moves }, { step: 1, seat: 1, locale });
    const clipped = await page
      .locator(".hand .card-rule")
      .evaluateAll((bands) => bands.filter((band) => band.scrollHeight > band.clientHeight + 1).length);
    assert.equal(clipped, 0);
    const shown = (await page.locator(".hand .card-rule").allTextContents()).map((rule) => rule.replace("\u00ad", ""));
    assert.deepEqual(
      shown,
      wordings.map((row) => row[column + 1]),
    );
  }
});
