// Choosing house rules and seeing them, and the wording without violence outside the room.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { eventually, startServer } from "../support/server.js";
import { button, checkScreen, device, joinAs, PHONE, player, sees, television } from "./harness.js";
import { openMenu } from "./moves.js";
import { seatOf } from "./tables.js";

const server = await startServer();
after(() => server.stop());

const VIOLENCE = /\b(guns?|knife|weapons?|attack|shoots?)\b/i;

/** Waits until what is said beside a field fits `words`. */
const saysBeside = (field, words) =>
  eventually(async () => words.test(await field.locator("..").innerText()), `${words} beside the field`);

test("stakes are read as they were meant or not at all, and guests and the TV see the house rules", async (t) => {
  const page = await device(t, server.url);
  await button(page, "Play with friends").last().click();
  await page.locator("summary").click();
  const stakes = page.getByLabel("Each seat's stake");
  await stakes.fill("1 000 1 000");
  await page.locator("summary").click();
  await button(page, "Open the room").click();
  await saysBeside(stakes, /can be read in two ways/);
  await checkScreen(page, "setup-ambiguous");

  await stakes.fill("1,000 1,000 1,000");
  await saysBeside(stakes, /3 seats: 1,000 \+ 1,000 \+ 1,000/);
  await page.getByLabel("Money from the bank").fill("1.000");
  await page.getByLabel("A tie for the largest share").selectOption("Nobody wins");
  await button(page, "Open the room").click();
  await joinAs(page, "Ann");
  const code = page.url().split("/").pop();
  const [guest, tv] = [await player(t, server, code, "Bo"), await television(t, server, code)];
  for (const screen of [guest, tv]) {
    await sees(screen, "Each seat's stake: 1,000 + 1,000 + 1,000");
    await sees(screen, "A tie for the largest share: Nobody wins");
  }
  await checkScreen(tv, "house-rules-tv");

  const cy = await server.join(code, "Cy");
  await button(page, "Start the game").click();
  assert.equal((await cy.until(({ view }) => view)).view.pot, 4000);
  await button(await openMenu(guest), "Rules").click();
  await tv.locator(".stage").waitFor();
  for (const screen of [guest, tv]) await sees(screen, "Money from the bank: 1,000");
  await checkScreen(tv, "house-rules-tv-in-play");
});

test("a guided game with house rules does not claim to have taught everything", async (t) => {
  const code = await server.openRoom({ game: "cant-win", guided: true, options: { guns_fire: "after" } });
  const learner = await server.join(code, "Ann");
  await learner.playOut();
  const page = await device(t, `${server.url}/r/${code}#token=${learner.token}`);
  await button(page, "Play again").waitFor();
  assert.equal(await page.getByText(/That is the whole game/).count(), 0);
});

test("what is wrong with a set-up is said beside its field, in the player's language", async (t) => {
  const code = await server.openRoom({ game: "robbery" });
  const page = await device(t, `${server.url}/r/${code}#token=${(await server.join(code, "Ann")).token}`, {
    ...PHONE,
    locale: "de",
  });
  await button(page, "Spiel und Optionen").click();
  await page.locator("summary").click();
  const refuses = async (label, typed, words) => {
    const field = page.getByLabel(label, { exact: true });
    await field.fill(typed);
    await button(page, "Speichern").click();
    await saysBeside(field, words);
    await field.fill("");
  };
  await refuses("Gescheiterte Jobs", "99", /von 0 bis 64/);
  await refuses("Pistolen", "20", /mehr Zettel/);
  await refuses("Einsatz je Platz", "0 0", /zusammen 1 bis 1\.000\.000\.000/);
  await refuses("Einsatz je Platz", "5 ".repeat(13), /2 bis 12/);
  await refuses("Geld von der Bank", "12,5", /ganze Beträge/);
  assert.equal(await page.locator(".toast").count(), 0);
});

test("a share may be typed with its thousands marked", async (t) => {
  const { code, players } = await server.table({ game: "robbery", people: 2, options: { stake: 1000 } });
  for (const each of players) await each.must({ type: "ready" });
  const page = await seatOf(t, server, code, players[0]);
  await button(page, "Make an offer").click();
  await page.getByRole("textbox").first().fill("1,500");
  await page.getByRole("textbox").last().fill("500");
  await button(page, "Offer this").click();
  assert.deepEqual((await players[1].until(({ view }) => view.offers.length)).view.offers[0].shares, [1500, 500]);
});

test("the wording without violence goes with a game's link, and with its player to the other pages", async (t) => {
  const { code, players } = await server.table({ game: "robbery", people: 2, options: { clock: 600 } });
  const page = await seatOf(t, server, code, players[0]);
  const playToTheEnd = async () => {
    for (const each of players) await each.must({ type: "ready" });
    await players[0].must({ type: "end" });
  };
  const isGentleForAStranger = async (link) => {
    const stranger = await device(t, link);
    await stranger.locator(".replay-steps input").fill("2");
    await sees(stranger, "Everybody draws a prank slip");
  };

  await playToTheEnd();
  await players[0].must({ type: "settings", gentle: true });
  await sees(page, "Water pistol");
  await isGentleForAStranger(await page.getByRole("link", { name: "Step through it" }).getAttribute("href"));
  await players[0].must({ type: "start" });
  await playToTheEnd();
  await isGentleForAStranger(`${server.url}/g/${players[0].state.room.games.at(-1)}`);

  for (const path of ["rules/cant-win", "rules/robbery", "teach"]) {
    await page.goto(`${server.url}/${path}`);
    assert.doesNotMatch(await page.innerText("main"), VIOLENCE, path);
  }
  await button(page, "Open the class").click();
  await sees(page, "Your class");
  assert.equal((await server.join(page.url().split("/").pop(), "Bo")).state.room.gentle, true);

  await page.goto(`${server.url}/rules/robbery`);
  await button(page, "Settings").click();
  await page.getByLabel("Wording without violence").uncheck();
  await sees(page, VIOLENCE);
});
