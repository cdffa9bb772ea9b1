// The Robbery on a phone, a desktop and a TV.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { eventually, startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, listen, PHONE, sees, television } from "./harness.js";
import { checkTv, headline, lookFrom, overhear, seatOf, tabTo, upload } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const ALL_ARMED = { guns: 3, knives: 0 };
const WITH_SOUND = { ...PHONE, reducedMotion: "no-preference" };

const move = (client, move) => client.must({ type: "move", move });
const shareOf = (page, seat) => page.getByRole("textbox", { name: `Player ${seat}'s share` });

/** A table at which the weapons have been drawn. */
async function talks(people, options) {
  const table = await server.table({ game: "robbery", people, options });
  await Promise.all(table.players.map((player) => player.must({ type: "ready" })));
  await Promise.all(table.players.map((player) => player.until(({ view }) => view.phase === "talks")));
  return table;
}

async function press(page, target) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

test("a phone and a keyboard lie, shoot and bargain to the end while a TV watches", async (t) => {
  const { code, players } = await server.table({ game: "robbery", options: ALL_ARMED });
  const phone = await seatOf(t, server, code, players[0]);
  const desktop = await seatOf(t, server, code, players[1], DESKTOP);
  const tv = await television(t, server, code);
  const lie = players[0].state.view.job === "success" ? "Failure" : "Success";

  await button(phone, "Claim").tap();
  await checkScreen(phone, "robbery-claim");
  await button(phone, lie).tap();
  await sees(tv, `Player 1 claims ${lie.toLowerCase()}.`);
  await button(phone, "I'm ready").tap();
  await press(desktop, button(desktop, "I'm ready"));
  await players[2].must({ type: "ready" });

  await button(phone, "Attack").tap();
  await phone.getByRole("radio", { name: "Player 3" }).tap();
  await checkScreen(phone, "robbery-attack");
  assert.ok(players[2].state.view.seats[2].alive, "an attack waits for its confirmation");
  await button(phone, "Yes, shoot Player 3").tap();
  await sees(tv, "Player 1 shoots Player 3 with a secret gun, which always hits: Player 3 is eliminated.");
  await sees(phone, /You may not take the gun/);
  await press(desktop, button(desktop, "Grab the gun"));
  await tv.getByRole("img", { name: "holds the gun" }).nth(1).waitFor();

  await button(phone, "Make an offer").tap();
  const slider = phone.getByRole("slider", { name: "Player 1's share" });
  const { width, height } = await slider.boundingBox();
  await slider.tap({ position: { x: width - 2, y: height / 2 } });
  assert.deepEqual([await shareOf(phone, 1).inputValue(), await shareOf(phone, 2).inputValue()], ["75", "0"]);
  await checkScreen(phone, "robbery-offer");
  await button(phone, "Offer this").tap();
  await sees(tv, "Player 1 would keep 75");

  await press(desktop, button(desktop, "Counter"));
  await tabTo(desktop, shareOf(desktop, 2));
  await desktop.keyboard.type("40");
  await sees(desktop, "That is 40 more than the pot holds.");
  await tabTo(desktop, shareOf(desktop, 1), "Shift+Tab");
  await desktop.keyboard.type("30\n");
  await sees(tv, "Player 2 would keep 40");
  await sees(phone, /^Player 2 makes offer 2\. 30 for you/); // once the shot has had its time in the headline
  await checkTv(tv, 22);
  for (const [page, name] of [
    [tv, "tv"],
    [phone, "phone"],
    [desktop, "desktop"],
  ])
    await checkScreen(page, `robbery-${name}`);
  await button(phone, "Back it").tap();

  for (const page of [phone, desktop, tv]) {
    await sees(page, "Player 2 wins!");
    await page
      .getByRole("listitem")
      .filter({ hasText: `Player 1 claims ${lie.toLowerCase()}.` })
      .getByText("A lie!")
      .waitFor();
  }
  const { refund, net } = (await players[1].until(({ view }) => view.over)).view.seats[1];
  const row = phone.getByRole("row").nth(2).getByRole("cell");
  assert.deepEqual((await row.allInnerTexts()).map(Number), [40, 40, refund, net]);
  await checkTv(tv, 22);
  await checkScreen(phone, "robbery-result");
  await checkScreen(tv, "robbery-result-tv");
});

test("a known weapon calls a coin, and each event is announced once with the focus staying put", async (t) => {
  const { code, players } = await talks(3, ALL_ARMED);
  await move(players[0], "show weapon");
  const page = await seatOf(t, server, code, players[0], DESKTOP);
  const announced = await listen(page);
  await press(page, button(page, "Attack"));
  await page.getByRole("radio", { name: "Player 2" }).check();
  await press(page, button(page, "Yes, shoot Player 2"));
  await checkScreen(page, "robbery-coin-call");
  await press(page, button(page, "Heads"));

  const coin = (await players[2].until(({ view }) => view.events.at(-1).verb === "coin")).view.events.at(-1);
  await move(players[2], "claim nothing");
  await eventually(async () => (await announced()).length >= 3);
  assert.deepEqual(await announced(), [
    "Player 1 shoots at Player 2 with a known gun, and calls Heads.",
    coin.hit
      ? "The coin falls Heads, so the call was right: Player 2 is eliminated."
      : "The coin falls Tails, so the call was wrong: Player 1 drops the gun on the table.",
    "Player 3 claims no weapon.",
  ]);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Attack");
});

test("a glance can't tell the armed from the unarmed: the same page and sounds until a slip is pressed", async (t) => {
  const tables = {};
  while (!tables.gun || !tables.nothing) {
    const table = await talks(2, { guns: 1, knives: 0 });
    tables[table.players[0].state.view.weapon] = table;
  }
  const glances = [];
  for (const [slip, { code, players }] of [
    ["Gun", tables.gun],
    ["Nothing", tables.nothing],
  ]) {
    const page = await seatOf(t, server, code, players[0], WITH_SOUND);
    const notes = await overhear(page);
    await move(players[1], "claim knife");
    await eventually(async () => (await notes()).length);
    const look = () => page.locator("main").innerHTML();
    const looks = [await look()];
    await button(page, "Attack").tap();
    await page.getByRole("radio", { name: "Player 2" }).tap();
    looks.push(await look());
    await button(page, "Close").tap();
    glances.push({ looks, notes: await notes() });

    await button(page, /Weapon slip/).tap();
    await button(page, new RegExp(`^${slip}`)).tap();
    await button(page, /Weapon slip/).waitFor();
  }
  assert.deepEqual(glances[0], glances[1]);
});

test("the unarmed may go through an attack, and nobody hears of it", async (t) => {
  const { code, players } = await talks(2, { guns: 1, knives: 0 });
  const unarmed = players.find(({ state }) => state.view.weapon === "nothing");
  const page = await seatOf(t, server, code, unarmed);
  await button(page, "Attack").tap();
  await page.getByRole("radio").tap();
  await button(page, /^Yes, shoot/).tap();
  await sees(page, "You don't hold the gun. Nobody was told that you tried.");
  assert.equal(unarmed.state.view.events.at(-1).verb, "weapons");
});

test("a phone's headline gives one's share of a new offer, and says when all wait for that player", async (t) => {
  const { code, players } = await talks(3);
  const page = await seatOf(t, server, code, players[0]);
  const headline = page.locator(".headline");
  await move(players[1], "offer 12 40 23");
  await sees(headline, "Player 2 makes offer 1. 12 for you, net −13.");
  await sees(headline, "Split the money");
  await move(players[2], "back 1");
  await sees(headline, "The others are waiting for you.");
});

test("a late tap never backs an offer that has just changed", async (t) => {
  const { code, players } = await talks(3);
  await move(players[1], "offer 25 25 25");
  const page = await seatOf(t, server, code, players[0]);
  // The tap lands in the very instant that the new offer is drawn.
  await button(page, "Back it")
    .and(page.locator(":not([aria-disabled])"))
    .evaluate((back) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        back.click();
      });
      observer.observe(back.closest("li").querySelector("h3"), { characterData: true, childList: true, subtree: true });
    });
  await move(players[1], "offer 0 75 0");
  await sees(page, "Player 2 would keep 75");

  await button(page, "Make an offer").tap();
  await shareOf(page, 1).fill("-3");
  await sees(page, "A share is a whole amount, in digits.");
  await button(page, "Split evenly").tap();
  await button(page, "Offer this").tap();
  const { view } = await players[0].until(({ view }) => view.offers_made === 3);
  assert.deepEqual(view.offers.at(-1).shares, [25, 25, 25]);
  assert.ok(view.events.every(({ verb }) => verb !== "back"));
});

test("sound and motion follow the system's setting", async (t) => {
  const { code, players } = await talks(2);
  const page = await seatOf(t, server, code, players[0], { ...PHONE, reducedMotion: "reduce" });
  const notes = await overhear(page);
  const announced = await listen(page);
  await move(players[1], "claim knife");
  await eventually(async () => (await announced()).length);
  assert.deepEqual(await notes(), []);
  assert.equal(await page.locator(".claim").evaluate((claim) => getComputedStyle(claim).animationDuration), "0s");
});

test("any number of seats stands in a ring, clockwise from one's own, with none on another", async (t) => {
  const page = await device(t, `${server.url}/replay`);
  for (const players of [2, 3, 5, 7, 9, 11, 12]) {
    await upload(page, { game: "robbery", players, moves: [] });
    await lookFrom(page, 2);
    const ring = await page.locator(".ring").boundingBox();
    const chairs = await page
      .locator(".chair")
      .evaluateAll((all) => all.map((chair) => chair.getBoundingClientRect().toJSON()));
    const angles = chairs.map(({ x, y, width, height }) =>
      Math.atan2(y + height / 2 - ring.y - ring.height / 2, x + width / 2 - ring.x - ring.width / 2),
    );
    const turned = angles.reduce(
      (sum, angle, index) => sum + ((angles[(index + 1) % players] - angle + 2 * Math.PI) % (2 * Math.PI)),
      0,
    );
    assert.ok(Math.abs(turned - 2 * Math.PI) < 0.01, `${players} seats go round once`);
    assert.equal(chairs[1].bottom, Math.max(...chairs.map(({ bottom }) => bottom)));
    const overlap = (one, other) =>
      one !== other &&
      one.left < other.right &&
      other.left < one.right &&
      one.top < other.bottom &&
      other.top < one.bottom;
    assert.ok(!chairs.some((one) => chairs.some((other) => overlap(one, other))));
    await page.reload();
  }
});

test("twelve seats with an offer each fit a phone and a TV", async (t) => {
  const { code, players } = await talks(12);
  for (const [index, player] of players.entries()) {
    await move(player, "claim success");
    await move(player, "claim gun");
    await move(player, `offer ${players.map((_, other) => (other === index ? 80 : 20)).join(" ")}`);
  }
  const tv = await television(t, server, code);
  await headline(tv).waitFor();
  await checkTv(tv, 18);
  await checkScreen(await seatOf(t, server, code, players[0], { ...PHONE, locale: "de" }), "robbery-crowded");

  for (const player of players.slice(1)) await move(player, "back 1");
  await tv.locator(".moment").first().waitFor();
  await checkTv(tv, 18);
});

test("the wording without violence leaves no weapon on the screen, in any language", async (t) => {
  const { code, players } = await talks(3, { guns: 2, knives: 1 });
  await players[0].must({ type: "settings", gentle: true });
  const shooter = players.find(({ state }) => state.view.weapon === "gun");
  const stabber = players.find(({ state }) => state.view.weapon === "knife");
  await move(shooter, `shoot ${players.find((player) => player !== shooter && player !== stabber).state.seat}`);
  await move(stabber, "show weapon");
  const violent = {
    en: /\bgun|knife|weapon|attack|shoot|stab|armed/i,
    es: /\barma|cuchillo|ataca|ataque|dispar|pistola(?! de agua)/i,
    de: /waffe|messer|angr[ei]|schieß|\bpistole/i,
  };
  for (const [locale, words] of Object.entries(violent)) {
    const page = await seatOf(t, server, code, stabber, { ...PHONE, locale });
    for (const sheet of await page.locator(".dock-row").last().getByRole("button").all()) {
      await sheet.tap();
      await page.getByRole("dialog").waitFor();
      assert.doesNotMatch((await page.locator(".stage").textContent()).replaceAll("\u00ad", ""), words);
      await page.keyboard.press("Escape");
    }
  }
});
