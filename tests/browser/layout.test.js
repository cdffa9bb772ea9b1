// Nothing that a player needs is covered, cut off or too small, on small phones, on their side, and at full tables.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { distinctNames, keptApart, keptApartIfShown, legibleRules, measure, onScreen } from "./boxes.js";
import { button, device, DESKTOP, PHONE, sees, television } from "./harness.js";
import { goTo, headline, lookFrom, seatOf, upload } from "./tables.js";

const UPRIGHT = ["320x568", "390x844"];
const SIDEWAYS = ["667x375", "844x390", "932x430"];
const PHONES = [...UPRIGHT, ...SIDEWAYS];
const WIDE = ["900x700", "1280x800"];
const TVS = ["1280x720", "1920x1080"];
const EVERY = [...PHONES, ...WIDE];

const NAMES = [
  ...["Alexander", "Alexandra", "Alex", "Maria Anna Weber 1", "Maria Anna Weber 2", "Maria Berta Weber 1"],
  ...["Maria Berta Weber 2", "Christian", "Christina", "Christiane", "WWWWWWWWWWWW a WWWW", "WWWWWWWWWWWW b WWWW"],
];
const LONG_LINE = "If nobody backs my offer in the next minute, I shall have to think about what I drew.";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** A started game, and the first seat's page. Its toasts and bubbles stay, since its timers of 5 s or more never fire. */
async function table(t, game, seats, locale) {
  const code = await server.openRoom({ game });
  const players = [];
  for (const name of NAMES.slice(0, seats)) players.push(await server.join(code, name));
  await players[0].must({ type: "start" });
  await Promise.all(players.map((player) => player.until(({ view }) => view && view.phase !== "deal")));
  return { code, players, page: await holdingNews(await seatOf(t, server, code, players[0], { ...DESKTOP, locale })) };
}

async function holdingNews(page) {
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, wait) => (wait >= 5000 ? 0 : setTimeout(action, wait));
  });
  return page;
}

async function discard(players) {
  for (const player of players) {
    const { view } = player.state;
    if (view.phase === "discard" && view.legal.length) await player.must({ type: "move", move: view.legal[0] });
  }
  await Promise.all(players.map((player) => player.until(({ view }) => view.phase === "pick")));
}

async function spectatorSays(code, ...lines) {
  const spectator = await server.connect(code);
  spectator.send({ type: "join", name: "Zoe", observer: true });
  await spectator.next("welcome");
  for (const text of lines) await spectator.must({ type: "chat", text });
}

for (const [seats, locale] of [
  [3, "de"],
  [6, "en"],
  [10, "de"],
])
  test(`You Can't Win for ${seats} in "${locale}" keeps the hand in reach and every rule legible`, async (t) => {
    const { code, players, page } = await table(t, "cant-win", seats, locale);
    await discard(players);
    await page.locator(".hand input:not([value$=gun])").first().check();
    const hand = [
      onScreen(".hand .card, .dock button, .headline h2"),
      keptApart(".hand .card", ".hand .card"),
      legibleRules,
    ];
    await measure(page, `hand-${seats}`, EVERY, ...hand, distinctNames(".places, .stacks"));

    await page.setViewportSize(PHONE.viewport);
    await page.locator(".chat-button").waitFor();
    await spectatorSays(code, LONG_LINE, "Good luck!");
    await page.locator(".toast").nth(1).waitFor();
    await measure(page, `toast-${seats}`, PHONES, keptApart(".toast", ".headline h2"), onScreen(".toast:last-child"));

    await Promise.all(players.map((player) => player.playOut()));
    await players[1].close();
    await page.reload();
    await page.locator(".place .player-away").waitFor();
    const felt = [legibleRules, keptApart(".place .player-away", ".place .card, .place bdi"), distinctNames(".places")];
    await measure(page, `felt-${seats}`, EVERY, ...felt);
    const tv = await television(t, server, code);
    await headline(tv).waitFor();
    await measure(tv, `felt-tv-${seats}`, TVS, ...felt);
  });

for (const [seats, locale] of [
  [5, "en"],
  [12, "de"],
])
  test(`The Robbery for ${seats} in "${locale}" keeps its buttons in reach and every chair in sight`, async (t) => {
    const { code, players, page } = await table(t, "robbery", seats, locale);
    const tv = await holdingNews(await television(t, server, code));
    await headline(tv).waitFor();
    await Promise.all(players.map((player) => player.must({ type: "ready" })));
    await players[1].until(({ view }) => view.phase === "talks");
    await players[1].must({ type: "move", move: `offer ${players.map(() => 25).join(" ")}` });
    for (const [index, player] of players.entries()) {
      await player.must({ type: "move", move: "claim success" });
      await player.must({ type: "chat", text: index % 2 ? LONG_LINE : "No." });
    }
    await players[2].close();
    await Promise.all([page, tv].map((screen) => screen.locator(".chair .player-away").waitFor()));

    const ring = [
      keptApartIfShown(".bubble", ".chair, .bubble, .chair bdi, .pot"),
      keptApart(".player-away", ".chair, .chair bdi, .claim"),
      distinctNames(".ring, .shares"),
    ];
    await measure(page, `ring-${seats}`, EVERY, ...ring, onScreen(".dock button, .headline h2"));
    await measure(page, `ring-${seats}`, SIDEWAYS, onScreen(".offer-head"), keptApart(".dock", ".offer-head"));
    await spectatorSays(code, LONG_LINE, "Good luck!");
    await tv.locator(".toast").nth(1).waitFor();
    await measure(
      tv,
      `ring-tv-${seats}`,
      TVS,
      ...ring,
      onScreen(".bubble, .chair"),
      keptApart(".toast", ".headline h2"),
    );

    await page.locator(".dock button.primary").click();
    await measure(
      page,
      `offer-${seats}`,
      PHONES,
      onScreen(".dialog-head, .offer-editor-foot"),
      distinctNames("dialog"),
    );
  });

test("a player whose time ran out reads so, among the same news of nine others", async (t) => {
  const { players, page } = await table(t, "cant-win", 10, "en");
  await discard(players);
  await players[0].must({ type: "settings", turn_seconds: 5 });
  await page.locator(".toast").nth(9).waitFor();
  await players[0].must({ type: "pause", on: true });
  await measure(page, "timed-out", ["320x568"], keptApart(".toast", ".headline h2"));
  const own = await page.locator(".toast", { hasText: "chose for you" }).first().boundingBox();
  const room = await page.locator(".notices").boundingBox();
  assert.ok(own.y >= room.y && own.y + own.height <= room.y + room.height);
});

test("the players that a gun can aim at are told apart", async (t) => {
  const page = await device(t, `${server.url}/replay`, DESKTOP);
  const deck = Array.from({ length: 19 }, (_, index) => ({ number: index + 1, name: "Loot", rule: "primes" }));
  const hands = "gun 1 2 / 3 4 5 / 6 7 8 / 9 10 11 / 12 13 14 / 15 16 17 / 18 19 gun";
  const picks = ["gun", 3, 6, 9, 12, 15, 18].map((card, index) => `${index + 1} play ${card}`);
  await upload(page, {
    game: "cant-win",
    players: 7,
    deck,
    names: NAMES.slice(0, 7),
    moves: [`* deal ${hands}`, ...picks],
  });
  await lookFrom(page, 1);
  await goTo(page, 8);
  await page.locator(".hand-caption").first().waitFor();
  await measure(page, "aiming", EVERY, distinctNames(".hand"), keptApart(".hand-caption", ".hand .card"), legibleRules);
});

test("on its side, a phone shows the way into a game without scrolling", async (t) => {
  const code = await server.openRoom();
  const page = await device(t, `${server.url}/r/${code}`, DESKTOP);
  await page.getByLabel("Your name").fill("Ann");
  await measure(page, "join", SIDEWAYS, onScreen("main input:not([type=checkbox]), main .primary"));
  await button(page, "Take a seat").click();
  await button(page, "Table and players").waitFor();
  for (const name of NAMES.slice(0, 7)) await server.join(code, name);
  await sees(page, NAMES[6]);
  await measure(page, "lobby", PHONES, onScreen(".lobby-start button"));
  await button(page, "Chat").click();
  await measure(page, "chat", PHONES, onScreen(".chat-form"));
});
