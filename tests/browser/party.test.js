// Friends with phones around a TV: the lobby, the host's tools, the chat and the rematch.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { FOR_TESTS, startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, joinAs, listen, player, sees, television, TV } from "./harness.js";
import { ann, annHosts, cardsOf, handOf, openMenu, othersPick, pick, touchCard } from "./moves.js";

const PUBLIC_URL = "http://192.0.2.7:8080/";
const ODD_NAMES = ["<b>Al</b>", "%s", "=1+1", "Zoë", "李雷", "👩‍👩‍👧", "W".repeat(24)];

let server;
before(async () => (server = await startServer({ args: [...FOR_TESTS, "--public-url", PUBLIC_URL] })));
after(() => server.stop());

const namesOn = (page) => page.locator(".person bdi").allInnerTexts();
const codeOf = (page) => /\/r\/(\w+)/.exec(page.url())[1];

test("a party goes from the TV to a game, a latecomer, a rematch and another game", async (t) => {
  const tv = await device(t, `${server.url}/tv`, TV);
  const qr = tv.waitForRequest(/api\/qr/);
  await button(tv, "Open the room").click();
  await sees(tv, /^The first to join is the host/);
  const code = codeOf(tv);
  assert.equal((await qr).postDataJSON().text, `${PUBLIC_URL}r/${code}`);
  assert.ok((await tv.locator(".qr").boundingBox()).height > 400);
  assert.ok((await tv.locator(".code").boundingBox()).height > 120);

  const host = await device(t, `${server.url}/r/${code}`);
  await host.getByLabel("Your name").waitFor();
  await checkScreen(host, "join");
  await joinAs(host, "Ann");
  const bo = await player(t, server, code, "Bo", DESKTOP);
  await button(host, "Add a bot").click();
  await checkScreen(host, "add-bot");
  await button(host, /^Easy/).click();
  await sees(tv, "Bot: Easy");
  await button(host, "Move Bo up").click();
  await tv.locator(".person").first().getByText("Bo", { exact: true }).waitFor();
  await checkScreen(tv, "lobby-tv");
  await checkScreen(host, "lobby-phone");
  await checkScreen(bo, "lobby-desktop");

  await button(host, "Start the game").click();
  await Promise.all([host, bo].map(cardsOf));
  const late = await player(t, server, code, "Di");
  await sees(late, /will be dealt into the next game/);
  assert.equal(await handOf(late).count(), 0);
  await checkScreen(late, "latecomer");

  for (const page of [host, bo]) await button(await openMenu(page), "Let a bot play for me").click();
  // Those who saw the game being played are shown its ending step by step. A reload goes to the result.
  const watcher = await server.connect(code);
  watcher.send({ type: "watch" });
  const { view, room } = await watcher.until(({ view }) => view?.over);
  await Promise.all([host, bo, tv].map((page) => page.reload()));
  await sees(bo, "Waiting for Ann to start.");
  const scores = room.people
    .filter(({ seat }) => seat)
    .map(({ name, seat }) => `${name} ${Number(view.winners.includes(seat))}`);
  await tv.locator(".score").waitFor();
  assert.deepEqual((await tv.locator(".score li").allInnerTexts()).sort(), scores.sort());

  await button(host, "Change game").click();
  await host.getByRole("dialog").getByLabel("The Robbery").click();
  await button(host, "Save").click();
  await sees(late, /Content note/);
  await button(host, "Start the game").click();
  await button(late, /^Job slip/).waitFor();
  assert.equal((await watcher.until(({ view }) => view?.game === "robbery")).view.players, 4);
  assert.equal(codeOf(host), code);
});

test("the TV says so when phones can't reach the server", async (t) => {
  const own = await startServer({ test: t });
  const tv = await television(t, own, await own.openRoom({ game: "robbery" }));
  await sees(tv, /Phones can't join.*--listen 0\.0\.0\.0:/);
  await checkScreen(tv, "lobby-tv-loopback");
});

test("the TV link shows no secret and takes no seat, even in a player's own browser", async (t) => {
  const { code, page, others } = await annHosts(t, server);
  await cardsOf(page);
  const tv = await page.context().newPage();
  const heard = [];
  tv.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(JSON.parse(payload))));
  await tv.goto(`${server.url}/r/${code}/tv`);
  await sees(tv, "Everybody, pick a card on your phone.");
  await othersPick(others);
  await sees(tv, /Waiting for Ann\b(?!,)/);
  const states = heard.filter(({ type }) => type === "state");
  assert.ok(states.length > 1 && states.every(({ seat, you, view }) => !seat && !you && !view.hand?.length));
  assert.equal(await tv.locator("main").locator("button, input").count(), 0);
});

test("names are shown as typed, and a bad one is refused with its reason", async (t) => {
  const code = await server.openRoom();
  for (const name of [...ODD_NAMES, "Sam"]) await server.join(code, name);
  const page = await device(t, `${server.url}/r/${code}`);
  const refusals = [
    ["sam", /has that name already/],
    ["\u200b ", /Type something|can't be shown/],
    ["\u001b[31mAl", /can't be shown/],
    ["x".repeat(25), /24 characters/],
  ];
  for (const [name, reason] of refusals) {
    await page.getByLabel("Your name").fill(name);
    await button(page, "Take a seat").click();
    await sees(page.getByRole("alert").locator(".."), reason);
  }
  await joinAs(page, "Ann");
  const tv = await television(t, server, code);
  await sees(tv, "Ann");
  for (const screen of [page, tv]) assert.deepEqual(await namesOn(screen), [...ODD_NAMES, "Sam", "Ann"]);
  assert.ok((await page.locator(".avatar").allInnerTexts()).includes("👩‍👩‍👧"));
  await checkScreen(page, "lobby-odd-names");
  await checkScreen(tv, "lobby-tv-full");
});

test("the host can set a timer, hide the code, lock the room and pause", async (t) => {
  const { code, page, others } = await annHosts(t, server);
  const tv = await television(t, server, code);
  await tv.locator(".code").waitFor();
  const menu = await openMenu(page);
  await checkScreen(page, "menu");

  await menu.getByLabel("Turn timer").selectOption("5 minutes");
  await tv
    .getByRole("timer")
    .getByText(/^ ?[45]:\d\d$/)
    .waitFor();
  await menu.getByLabel("Hide the code").click();
  await tv.locator(".code").waitFor({ state: "detached" });
  await menu.getByLabel("Lock the room").click();
  await others[0].until(({ room }) => room.locked);
  const stranger = await device(t, `${server.url}/r/${code}`);
  await stranger.getByLabel("Your name").fill("Di");
  await button(stranger, "Take a seat").click();
  await sees(stranger, /This room is locked/);

  await button(menu, "Pause").click();
  await sees(tv, "The game is paused.");
  const play = await touchCard(page);
  assert.equal(await play.count(), 0);
  await checkScreen(page, "paused");
  await button(page, "Resume").click();
  await play.click();
  await others[0].until(({ room }) => !room.waiting.includes(1));

  await button(await openMenu(page), "End the game").click();
  await checkScreen(page, "confirm");
  await button(page, "End the game").click();
  await sees(tv, "Waiting for Ann to start.");
  assert.equal(await tv.locator(".qr").count(), 0);
  assert.ok(!(await tv.innerText("body")).replace(/\s/g, "").includes(code));
});

test("an absent seat goes to a bot with one tap, and comes back with one", async (t) => {
  const code = await server.openRoom();
  const host = await player(t, server, code, "Ann");
  const bo = await player(t, server, code, "Bo");
  const cy = await server.join(code, "Cy");
  await button(host, "Start the game").click();
  await cardsOf(bo);
  await bo.goto("about:blank");
  await sees(host, "Waiting for Bo, who is away.");
  await checkScreen(host, "away");
  await button(host, "Give to a bot").click();
  await cy.until(({ view, room }) => view && !room.waiting.includes(2));

  await bo.goBack();
  await button(bo, "Take it back").click();
  await cy.until(({ room }) => !room.people[1].stand_in);

  await button(await openMenu(host), "Manage Bo").click();
  await checkScreen(host, "manage");
  await button(host, "Remove from the room").click();
  await sees(host, "Bo loses their seat and their score.");
  await button(host, "Remove from the room").click();
  await sees(bo, "You were removed");
});

test("when the host leaves, all are told who is host now", async (t) => {
  const code = await server.openRoom();
  const host = await server.join(code, "Ann");
  const bo = await player(t, server, code, "Bo");
  const tv = await television(t, server, code);
  await sees(tv, "Bo");
  const [toldBo, toldTv] = await Promise.all([bo, tv].map(listen));
  host.send({ type: "leave" });
  await button(bo, "Start with 2 bots").waitFor();
  await tv.waitForFunction(() => window.announced.length > 1);
  await bo.waitForFunction(() => window.announced.length > 1);
  assert.deepEqual(await toldBo(), ["Ann has left.", "You are now the host."]);
  assert.deepEqual(await toldTv(), ["Ann has left.", "Bo is now the host."]);
});

test("the last picker's second tap does nothing", async (t) => {
  const { page, others } = await annHosts(t, server);
  await othersPick(others);
  await pick(page, (play) => play.dblclick({ delay: 40 }));
  await others[0].until(({ view }) => view.turn === 2);
  await othersPick(others);
  assert.equal((await cardsOf(page)).length, 6);
  const state = await others[0].until(({ room }) => room.waiting.length === 1);
  assert.deepEqual([state.view.turn, state.room.waiting], [2, [ann(state).seat]]);
});

test("chat stays text, quick phrases come in each reader's language, and limits are explained", async (t) => {
  const code = await server.openRoom();
  const page = await player(t, server, code, "Ann");
  const bo = await server.join(code, "Bo");
  const { token } = await server.join(code, "Cy");
  const spanish = await device(t, `${server.url}/r/${code}#token=${token}`, { ...DESKTOP, locale: "es" });
  await sees(spanish, "Nadie ha dicho ni una palabra.");

  await bo.must({ type: "chat", text: "<img src=x> %s" });
  await button(page, "Chat, 1 unread").click();
  await sees(page.getByRole("dialog"), "<img src=x> %s");
  await page.getByLabel("Say something").fill("x".repeat(301));
  await page.keyboard.press("Enter");
  await sees(page, /a message 300/);
  assert.equal((await page.getByLabel("Say something").inputValue()).length, 301);
  await checkScreen(page, "chat");
  await button(page, "Good game.").click();
  await sees(spanish, "Buena partida.");
});

test("the eliminated have a gallery that the living can't see", async (t) => {
  const setup = { game: "robbery", options: { guns: 3, knives: 0, slips: 3 } };
  const { page, others } = await annHosts(t, server, { setup, options: DESKTOP });
  const [bo, cy] = others;
  await button(page, "I'm ready").click();
  await Promise.all(others.map((other) => other.must({ type: "ready" })));
  await bo.until(({ view }) => view.phase === "talks");
  await bo.must({ type: "move", move: "shoot 1" });
  await sees(page, /You are in the gallery/);
  await page.getByLabel("Say something").fill("He has a gun");
  await button(page, "Send").click();
  await sees(page, "He has a gun");
  await cy.must({ type: "chat", text: "Deal?" });
  await sees(page.locator(".chat"), "Deal?");
  await checkScreen(page, "gallery");
  assert.deepEqual(
    cy.messages.filter(({ type }) => type === "chat").map(({ text }) => text),
    ["Deal?"],
  );
});

test("a room can be opened, joined and started by keyboard alone", async (t) => {
  const page = await device(t, server.url, DESKTOP);
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      assert.ok(presses < 40, `Tab does not reach ${target}`);
      await page.keyboard.press("Tab");
    }
  };
  for (const name of ["Play with friends", "Open the room"]) {
    await tabTo(button(page, name).first());
    await page.keyboard.press("Enter");
  }
  await tabTo(page.getByLabel("Your name"));
  await page.keyboard.type("Ann\n");
  await tabTo(button(page, "Rules"));
  await page.keyboard.press("Enter");
  await sees(page, /Talen Lee/);
  await checkScreen(page, "rules-dialog");
  await page.keyboard.press("Escape");
  await button(page, "Rules").and(page.locator(":focus")).waitFor();
  await tabTo(button(page, "Start with 2 bots"));
  await page.keyboard.press("Enter");
  assert.equal((await cardsOf(page)).length, 7);
});
