// Everybody sees what happened, however fast the table is, and a player sees what became of their own move.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { eventually, startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, sees, television } from "./harness.js";
import { openLine } from "./line.js";
import { handOf, othersPick, pick, touchCard } from "./moves.js";
import { headline, seatOf } from "./tables.js";

const server = await startServer();
after(() => server.stop());

/** Three players get two turns, and of the cards played together only the lowest survives. */
const deck = [1, 2, 3, 4, 5, 6].map((number) => ({ number, name: "Loot", rule: "higher than this" }));

/** From now on, collects the headlines. Returns a function that gives those that stayed long enough to be read. */
async function readHeadlines(page) {
  await headline(page).waitFor();
  await page.evaluate(() => {
    window.headlines = [];
    const note = () => {
      const words = document.querySelector(".headline h2")?.textContent;
      if (words !== window.headlines.at(-1)?.words) window.headlines.push({ words, at: performance.now() });
    };
    new MutationObserver(note).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  return async () => {
    const all = await page.evaluate(() => window.headlines);
    return all.filter(({ at }, index) => all[index + 1]?.at - at > 1000).flatMap(({ words }) => words ?? []);
  };
}

const playOut = async (players) => (await Promise.all(players.map((each) => each.playOut())))[0].view;
const verdictOf = ({ winners }) => (winners.length ? new RegExp(`Player ${winners[0]} wins`) : /Nobody wins/);

/** With this deck, one player is dealt a card too many. */
async function discardOne(players) {
  await Promise.all(players.map((each) => each.until(({ view }) => view.phase === "discard")));
  const one = players.find(({ state }) => state.view.legal.length > 0);
  await one.must({ type: "move", move: one.state.view.legal[0] });
  await Promise.all(players.map((each) => each.until(({ view }) => view.phase === "pick")));
}

async function talks(options) {
  const table = await server.table({ game: "robbery", people: 4, options });
  for (const each of table.players) await each.must({ type: "ready" });
  await Promise.all(table.players.map((each) => each.until(({ view }) => view.weapon)));
  return table;
}

test("quick picks and a quick rematch hide no knock-out and no result, and hold up no phone", async (t) => {
  const { code, players } = await server.table({ deck });
  const [tv, phone] = [await television(t, server, code, DESKTOP), await seatOf(t, server, code, players[1])];
  const headlines = await readHeadlines(tv);
  const end = await playOut(players);
  await players[0].must({ type: "start" });

  await phone.locator(".recap").getByText(verdictOf(end)).waitFor();
  await checkScreen(phone, "recap-phone");
  await discardOne(players);
  await sees(phone, "Pick a card in secret.");
  await pick(phone);

  await tv.locator(".verdict").getByText(verdictOf(end)).waitFor();
  await tv.locator(".verdict").waitFor({ state: "detached" });
  const fallen = end.turns.flat().filter(({ fate }) => fate === "knocked_out" || fate === "shot");
  assert.ok(fallen.length > 0);
  assert.equal((await headlines()).filter((words) => /knocked out|shoots/.test(words)).length, fallen.length);
});

test("the TV shows each player being put out, and the deal, before the lobby of another game", async (t) => {
  const { code, players } = await talks({ guns: 4, knives: 0 });
  const tv = await television(t, server, code, DESKTOP);
  const headlines = await readHeadlines(tv);
  await players[0].must({ type: "move", move: "shoot 3" });
  await players[1].must({ type: "move", move: "shoot 4" });
  await sees(headline(tv).locator(".."), "Player 2 shoots Player 4");
  assert.match((await headlines()).join(), /Player 1 shoots Player 3/);

  await players[0].must({ type: "move", move: "offer 40 60 0 0" });
  await players[1].must({ type: "move", move: "back 1" });
  await players[0].must({ type: "setup", game: "cant-win" });
  await players[0].must({ type: "lobby" });
  await tv.locator(".tv-lobby").waitFor();
  assert.equal((await headlines()).at(-1), "Player 2 wins!");
});

test("a teacher's Start all leaves the last result on a table's TV and on its phones", async (t) => {
  const { code, token } = (await server.post("/api/rooms", { game: "robbery", tables: ["stakes"] })).json;
  const teacher = await server.connect(code);
  await teacher.must({ type: "join", token });
  const [ann, bo] = [await server.join(code, "Ann"), await server.join(code, "Bo")];
  await teacher.must({ type: "start" });
  const [tv, phone] = [await device(t, `${server.url}/r/${code}/tv/1`, DESKTOP), await seatOf(t, server, code, bo)];
  const headlines = await readHeadlines(tv);
  for (const each of [ann, bo]) await each.must({ type: "ready" });
  await ann.must({ type: "move", move: "offer 30 20" });
  await bo.must({ type: "move", move: "back 1" });
  await teacher.must({ type: "start" });

  await phone.locator(".recap").getByText("Ann wins!").waitFor();
  await button(phone, "I'm ready").click();
  await sees(tv, "Waiting for Ann.");
  assert.ok((await headlines()).includes("Ann wins!"));
});

test("screens that slept through the ending are told who won, once", async (t) => {
  const { code, players } = await server.table({ deck });
  const line = await openLine(t, server);
  const [tv, phone] = [await television(t, line, code, DESKTOP), await seatOf(t, line, code, players[1])];
  await headline(tv).waitFor();
  line.cut();
  const end = await playOut(players);
  await players[0].must({ type: "start" });
  line.mend();
  await phone.reload();
  await Promise.all([tv, phone].map((screen) => screen.locator(".recap").getByText(verdictOf(end)).waitFor()));

  await button(phone.locator(".recap"), "Close").click();
  await phone.locator(".recap").waitFor({ state: "detached" });
  await phone.reload();
  await headline(phone).waitFor();
  assert.equal(await phone.locator(".recap").count(), 0);
});

test("the turn timer plays the card that is selected", async (t) => {
  const { code, players } = await server.table({ people: 4 });
  const client = players.find(({ state }) => state.view.legal.length > 0);
  const page = await seatOf(t, server, code, client);
  const selectAndWait = async (done) => {
    const card = handOf(page).and(page.locator(":not([value$=gun])")).last();
    await card.check();
    const id = Number((await card.getAttribute("value")).split(" ")[1]);
    await players[0].must({ type: "settings", turn_seconds: 5 });
    assert.equal(done((await client.until(({ view }) => done(view))).view), id);
    await players[0].must({ type: "settings", turn_seconds: 0 });
  };
  await selectAndWait(({ discard }) => discard);
  await page.locator(".hand input[value^=play]").first().waitFor();
  await selectAndWait(({ turns, seat }) => turns[0]?.[seat - 1].card);
});

test("a move on a slow link says that it is on its way, in both games", async (t) => {
  const line = await openLine(t, server);
  const sends = async (page, press) => {
    await press.click({ trial: true });
    line.deafen();
    await press.click();
    await button(page, "Sending…").first().waitFor();
    line.cut();
    line.mend();
    await eventually(async () => (await button(page, "Sending…").count()) === 0);
  };
  const cards = await server.table();
  const hand = await seatOf(t, line, cards.code, cards.players[0]);
  await sends(hand, await touchCard(hand));
  await hand.close();

  const { code, players } = await server.table({ game: "robbery", people: 3 });
  const page = await seatOf(t, line, code, players[0]);
  await sends(page, button(page, "I'm ready"));
  for (const each of players) await each.must({ type: "ready" });
  await players[1].must({ type: "move", move: "offer 25 25 25" });
  await sends(page, button(page, "Back it"));
  await button(page, "Claim").click();
  await sends(page, button(page, "Nothing"));
});

test("Enter chooses the card that has the focus, and plays the last card of a hand", async (t) => {
  const { code, players } = await server.table({ deck });
  const [me, ...others] = players;
  await discardOne(players);
  const page = await seatOf(t, server, code, me, DESKTOP);
  await handOf(page).first().press("Enter");
  await page.locator(".hand input:checked").press("Enter");
  await me.until(({ view }) => view.pick);
  await othersPick(others);
  if ((await me.until(({ view }) => view.turns.length)).view.phase === "aim") await me.move("hold");

  await eventually(async () => (await handOf(page).count()) === 1);
  await sees(page, "Choose a card");
  await handOf(page).press("Enter");
  await me.until(({ view }) => view.pick && view.turn === 2);
});
