// Whose seat is whose: several in one browser, one that changes hands, and the words for where each person stands.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, joinAs, player, sees, television } from "./harness.js";
import { openLine } from "./line.js";
import { ann, annHosts, cardsOf, openMenu, othersPick, touchCard } from "./moves.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const sorted = async (page) => (await cardsOf(page)).sort();
const handOf = (client) => client.state.view.hand.map((card) => `play ${card}`).sort();
const idOf = (client, name) => client.state.room.people.find((person) => person.name === name).id;
const rowOf = (scope, name) => scope.locator(".person", { hasText: name });

async function withoutStorage(t, path) {
  const page = await device(t, "about:blank");
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  });
  await page.goto(server.url + path);
  return page;
}

test("a browser keeps its seat when it is given another, asks which, and each tab remembers its own", async (t) => {
  const { code, players } = await server.table();
  const [first, second] = players;
  const url = `${server.url}/r/${code}`;
  const page = await device(t, server.url);
  // As release 1.0.0 stored it.
  await page.evaluate(
    (tokens) => localStorage.setItem("divvy:/:tokens", tokens),
    JSON.stringify([[code, first.token]]),
  );
  await page.goto(url);
  assert.deepEqual(await sorted(page), handOf(first));

  await page.goto(`${url}#token=${second.token}`);
  await button(page, "Play as Player 1").waitFor();
  await checkScreen(page, "which-seat");
  await button(page, "Play as Player 2").click();
  assert.deepEqual(await sorted(page), handOf(second));

  const tab = await page.context().newPage();
  await tab.goto(url);
  await button(tab, "Play as Player 1").click();
  await cardsOf(tab);
  await Promise.all([page.reload(), tab.reload()]);
  assert.deepEqual([await sorted(tab), await sorted(page)], [handOf(first), handOf(second)]);

  await button(await openMenu(page), "Change seat").click();
  await button(page, "Play as Player 1").click();
  assert.deepEqual(await sorted(page), handOf(first));
});

test("with storage blocked, a seat and the teacher's role outlast a reload, and the page says what they would not", async (t) => {
  const page = await joinAs(await withoutStorage(t, `/r/${await server.openRoom()}`), "Ann");
  await page.reload();
  await button(page, "Start with 2 bots").waitFor();
  await sees(page, "closing this tab loses your seat");
  await checkScreen(page, "not-stored");
  await button(page, "Save a link").click();
  assert.match(await page.getByLabel("Link", { exact: true }).inputValue(), /#token=\w{22}/);

  await page.goto(`${server.url}/teach`);
  await button(page, "Open the class").click();
  await sees(page, "closing this tab loses the teacher's role");
  await page.reload();
  await button(page, "Start all").waitFor();
});

test("the host hands an absent seat to a newcomer in a locked room, all are told, and so is the old phone", async (t) => {
  const line = await openLine(t, server);
  const code = await server.openRoom();
  const host = await player(t, server, code, "Ann");
  const old = await player(t, line, code, "Bo");
  const cy = await server.join(code, "Cy");
  const tv = await television(t, server, code);
  await button(host, "Start the game").click();
  const hand = await cardsOf(old);
  await (await openMenu(host)).getByLabel("Lock the room").click();
  await button(host, "Close").click();
  line.cut();

  const spare = await device(t, `${server.url}/r/${code}`);
  await sees(spare, "This room is locked");
  assert.equal(await spare.getByText("You can watch it").count(), 0);
  await button(spare, "Ask for Bo's seat").waitFor();
  await checkScreen(spare, "locked-form");
  await button(spare, "Ask for Bo's seat").click();
  await sees(host, "Someone asks for Bo's seat");
  await checkScreen(host, "asked-for-seat");
  await button(host, "Turn down").click();
  await sees(spare, "The seat was not handed over.");

  await button(spare, "Ask for Bo's seat").click();
  await sees(spare, /Ann has been asked.*number \d+/);
  await checkScreen(spare, "asking-for-seat");
  await wake(spare);
  await button(host, "Hand it over").click();
  const told = [host, tv].map((screen) => sees(screen, "Bo's seat was handed to a new phone."));
  await button(host.getByRole("dialog"), "Hand it over").click();
  await Promise.all(told);
  await cardsOf(spare);
  await spare.reload();
  assert.deepEqual(await cardsOf(spare), hand);
  assert.equal(cy.state.room.people.length, 3);

  line.mend();
  await wake(old);
  await sees(old, "Bo's seat was handed to another phone");
});

test("the host gives an absent seat to someone who has joined under another name", async (t) => {
  const { code, page, others } = await annHosts(t, server);
  const [bo] = others;
  await bo.close();
  const again = await server.join(code, "Bob");
  await button(await openMenu(page), "Manage Bo").click();
  await button(page, "Hand the seat to Bob").click();
  await button(page, "Hand it over").click();
  await again.until(({ seat }) => seat === 2);
  assert.deepEqual(handOf(again), handOf(bo));
});

test("a student finds their seat by its name, the teacher hands it over, and a deleted class says so", async (t) => {
  const { json } = await server.post("/api/rooms", { game: "robbery", tables: ["standard", "stakes"] });
  const url = `${server.url}/r/${json.code}`;
  for (const name of ["Ann", "Bo", "Cy", "Di", "Ed"]) await (await server.join(json.code, name)).close();
  const teacher = await device(t, `${url}#token=${json.token}`, DESKTOP);
  const phone = await device(t, url);
  await sees(phone, "Type the name that you had.");
  await phone.getByLabel("Your name").fill("di");
  await button(phone, "Take a seat").click();
  await button(phone, "Ask for Di's seat").click();
  await button(teacher, "Hand it over").click();
  await checkScreen(teacher, "teacher-hands-over");
  await button(teacher.getByRole("dialog"), "Hand it over").click();
  await rowOf(phone, "Di").getByText("You").waitFor();

  await button(teacher, "Delete the class").click();
  await button(teacher, "Delete for good").click();
  await sees(phone, "This class was deleted");
  await phone.reload();
  await sees(phone, "This class was deleted");
});

test("a player sits out one game, and one who is made an observer plays the present game out", async (t) => {
  const { code, players } = await server.table();
  const [host] = players;
  const page = await player(t, server, code, "Ann");
  const deal = async () => {
    await host.must({ type: "end" });
    await host.must({ type: "add_bot" });
    await host.must({ type: "start" });
    return ann(host.state).seat;
  };
  await button(await openMenu(page), "Sit out the next game").click();
  await host.must({ type: "observe", person: idOf(host, "Player 2"), on: true });
  const menu = await openMenu(page);
  await rowOf(menu, "Ann").getByText("Sits out the next game").waitFor();
  await rowOf(menu, "Player 2").getByText("Watches from the next game · Deciding").waitFor();
  assert.equal(await deal(), 0);
  assert.ok(await deal());
});

test("a removed player is called that, and their name and lines leave every screen", async (t) => {
  const { code, players } = await server.table();
  const [host, rude] = players;
  await rude.must({ type: "chat", text: "Something rude" });
  const page = await device(t, `${server.url}/r/${code}#token=${host.token}`, DESKTOP);
  await sees(page, "Something rude");
  await host.must({ type: "settings", locked: true });
  await Promise.all([sees(page, "A player was removed."), host.must({ type: "remove", person: rude.state.you })]);
  await rowOf(await openMenu(page), "Seat 2")
    .getByText(/^Removed/)
    .waitFor();
  const left = page.getByText(/Player 2|Something rude|has left|\baway/i).and(page.locator(":not(.sr-only)"));
  assert.deepEqual(await left.allInnerTexts(), []);

  await host.must({ type: "end" });
  await sees(await television(t, server, code), "this screen does not get its chat");
});

test("when time runs out, the player hears which card was played and whose choice it was, and the TV only that", async (t) => {
  const { code, page, others } = await annHosts(t, server);
  const tv = await television(t, server, code);
  const selected = await (await touchCard(page)).innerText();
  await wake(page);
  await othersPick(others);
  const told = [
    sees(page, `Time ran out, so your selection counts: ${selected}.`),
    sees(tv, "Time ran out for Ann, whose selection counts."),
  ];
  const host = await server.join(code, { token: await page.evaluate(() => Object.values(history.state).at(-1)) });
  await host.must({ type: "settings", turn_seconds: 5 });
  await Promise.all(told);
  await sees(page, /Time ran out, so a bot chose for you: Play \w+\./);
});

test("a line begun in the gallery is kept, not sent, when the deal lands first", async (t) => {
  const options = { guns: 3, knives: 0 };
  const { code, players } = await server.table({ game: "robbery", options });
  const [killer, victim, other] = players;
  await Promise.all(players.map((each) => each.must({ type: "ready" })));
  const page = await device(t, `${server.url}/r/${code}#token=${victim.token}`, DESKTOP);
  await killer.must({ type: "move", move: "shoot 2" });
  await sees(page, "You are in the gallery.");
  await page.getByLabel("Say something").fill("Player 3 is armed");

  await killer.must({ type: "move", move: "offer 40 0 35" });
  const { view } = await other.until(({ view }) => view.legal.some((move) => move.startsWith("back")));
  await other.must({ type: "move", move: view.legal.find((move) => move.startsWith("back")) });
  await sees(page, "You wrote this for the gallery, which has closed.");
  await page.getByLabel("Say something").press("Enter");
  await checkScreen(page, "gallery-closed");
  await other.must({ type: "chat", phrase: "good_game" });
  assert.ok(!JSON.stringify(other.messages).includes("is armed"));
  assert.equal(await page.getByLabel("Say something").inputValue(), "Player 3 is armed");

  await button(page, "Send it to everybody here").click();
  await other.next(({ text }) => text === "Player 3 is armed");
});
