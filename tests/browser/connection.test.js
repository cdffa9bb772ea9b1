// A seat outlasts whatever happens to the phone, the network and the server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { eventually, FOR_TESTS, startServer } from "../support/server.js";
import { button, checkScreen, device, joinAs, LAN_NAME, player, sees, television } from "./harness.js";
import { openLine } from "./line.js";
import { ann, annHosts, cardsOf, openMenu, othersPick, pick, touchCard } from "./moves.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const reconnecting = (page) => page.getByText("Reconnecting…");
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a phone that is locked after its pick, or reloaded, has the same seat, hand and pick", async (t) => {
  const line = await openLine(t, server);
  const { code, page, others } = await annHosts(t, server, { via: line });
  const tv = await television(t, line, code);
  await pick(page);
  const picked = await button(page, /^Picked/).innerText();
  const hand = await cardsOf(page);

  line.cut();
  await Promise.all([page, tv].map((screen) => reconnecting(screen).waitFor()));
  await checkScreen(page, "reconnecting");
  await others[0].until((state) => ann(state).away);
  line.mend();
  await Promise.all(
    [page, tv].map((screen) => wake(screen).then(() => reconnecting(screen).waitFor({ state: "hidden" }))),
  );
  assert.deepEqual(await cardsOf(page), hand);

  await page.reload();
  await button(page, picked).waitFor();
  assert.deepEqual(await cardsOf(page), hand);
  await othersPick(others);
  await sees(tv, /Turn 2 of/);
});

test("a silent connection is noticed, stops moves, and a move lost in it is played once", async (t) => {
  const line = await openLine(t, server);
  const { page, others } = await annHosts(t, server, { via: line });
  await page.clock.install();
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))));
  await page.reload();
  await othersPick(others);
  const play = await touchCard(page);

  line.block();
  line.deafen();
  await play.click();
  await others[0].until(({ view }) => view.turn === 2);
  await page.clock.runFor(10_000);
  await reconnecting(page).waitFor();
  await touchCard(page);
  assert.equal(await page.locator(".hand-form [type=submit]").getAttribute("aria-disabled"), "true");

  line.mend();
  await wake(page);
  await sees(page, /Turn 2 of/);
  await othersPick(others);
  const moves = sent.filter(({ type }) => type === "move");
  assert.deepEqual(moves, [moves[0], moves[0]]);
  assert.deepEqual((await others[0].until(({ room }) => room.waiting.length === 1)).room.waiting, [1]);
});

test("a page that becomes visible fetches the view without waiting for a heartbeat", async (t) => {
  const line = await openLine(t, server);
  const { page, others } = await annHosts(t, server, { via: line });
  await cardsOf(page);
  line.deafen();
  await others[0].must({ type: "chat", text: "Wake up" });
  const saysSo = await page.evaluate(async () => {
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise(queueMicrotask);
    return document.body.innerText.includes("Reconnecting…");
  });
  assert.ok(saysSo);
  await reconnecting(page).waitFor({ state: "hidden" });
  await button(page, /^Chat/).click();
  await sees(page, "Wake up");
});

test("two tabs share one seat, and closing one does not mark the player away", async (t) => {
  const code = await server.openRoom();
  const first = await device(t, `${server.url}/r/${code}`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByLabel("Your name").waitFor();
  await joinAs(first, "Ann");
  await button(second, "Start with 2 bots").waitFor();

  const bo = await server.join(code, "Bo");
  await Promise.all([first, second].map((tab) => sees(tab, "Bo")));
  await first.close();
  await button(second, "Start with 1 bot").click();
  const state = await bo.until(({ view }) => view);
  assert.equal(state.room.people.length, 3);
  assert.ok(bo.messages.every((message) => message.type !== "state" || !ann(message).away));
});

test("a seat moves to another phone by its link, which leaves the address bar", async (t) => {
  const { code, page } = await annHosts(t, server);
  const hand = await cardsOf(page);
  await button(await openMenu(page), "Switch phone").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await checkScreen(page, "move-seat");

  const other = await device(t, link);
  assert.deepEqual(await cardsOf(other), hand);
  assert.equal(other.url(), `${server.url}/r/${code}`);
  await other.reload();
  assert.deepEqual(await cardsOf(other), hand);

  await other.goto(link.replace(code, await server.openRoom()));
  await sees(other, /Your old seat is not in this room/);
});

test("a killed server comes back with the same hands and picks, and nobody types", async (t) => {
  const own = await startServer({ test: t });
  const { code, page, others } = await annHosts(t, own);
  await pick(page);
  const picked = await button(page, /^Picked/).innerText();
  const hand = await cardsOf(page);

  await own.kill();
  await reconnecting(page).waitFor();
  await own.start();
  await reconnecting(page).waitFor({ state: "hidden" });
  await button(page, picked).waitFor();
  assert.deepEqual(await cardsOf(page), hand);
  await othersPick(await Promise.all(others.map((other) => own.join(code, other))));
  await sees(page, /Turn 2 of/);
});

test("everything works on plain HTTP under a prefix, and links keep the prefix", async (t) => {
  const line = await openLine(t, server, "/games/divvy");
  const root = `${line.url.replace("127.0.0.1", LAN_NAME)}/`;
  const page = await device(t, root);
  const strays = [];
  page.on("request", (request) => request.url().startsWith(root) || strays.push(request.url()));
  assert.equal(await page.evaluate(() => isSecureContext), false);

  await button(page, "Play with friends").first().click();
  await button(page, "Open the room").click();
  await joinAs(page, "Ann");
  await page.reload();
  const qr = page.waitForRequest(/api\/qr/);
  await button(page, "Invite").click();
  assert.match(page.url(), new RegExp(`^${root}r/\\w+$`));
  assert.equal((await qr).postDataJSON().text, page.url());
  await button(page, "Copy").click();
  await sees(page, "Link copied.");
  await button(page, "Close").click();

  await button(page, "Start with 2 bots").click();
  await pick(page);
  await page.getByRole("link", { name: "Divvy home page" }).click();
  await page.getByRole("link", { name: /^Back to/ }).click();
  assert.equal((await cardsOf(page)).length, 6);
  assert.deepEqual(strays, []);
});

test("a phone that sleeps past the room's idle time is told that it has expired", async (t) => {
  const own = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "room-seconds=3"] });
  const line = await openLine(t, own);
  const code = await own.openRoom();
  const bo = await own.join(code, "Bo");
  const page = await player(t, line, code, "Ann");
  line.cut();
  await bo.close();
  await eventually(async () => (await own.get(`/api/rooms/${code}`)).status === 410);
  line.mend();
  await wake(page);
  await sees(page, "This room has expired");
  await checkScreen(page, "expired");
});

test("a limit that keeps a phone out is explained, and it gets in once there is room", async (t) => {
  const own = await startServer({ test: t, args: ["--proxy", "127.0.0.1", "--limit", "connections-per-address=8"] });
  const code = await own.openRoom();
  const crowd = [];
  while (crowd.length < 8) crowd.push(await own.join(code, `Player ${crowd.length + 1}`));
  const page = await device(t, `${own.url}/r/${code}`);
  await sees(page, "Too many devices are connected from your network.");
  await checkScreen(page, "turned-away");
  await crowd[0].close();
  await joinAs(page, "Ann");
});
