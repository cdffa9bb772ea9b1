// A tap does what was meant, once.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { doubleTap, spotOf } from "./fingers.js";
import { button, checkScreen, DESKTOP, device, PHONE, player, sees } from "./harness.js";
import { seatOf } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const namesIn = ({ room }) => room.people.map(({ name }) => name);

/** Returns once the room has answered all that the page sent before. */
async function settled(page, witness) {
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Table and players").click();
  await page.getByRole("switch", { name: /^Hide the code/ }).click();
  return witness.until(({ room }) => room.hide_code);
}

test("a double tap on ⋯ opens the person's tools and presses none of them", async (t) => {
  const code = await server.openRoom();
  const host = await player(t, server, code, "Ann", { ...PHONE, reducedMotion: "no-preference" });
  const guests = ["Bo", "Cy", "Di", "Ed", "Flo"];
  const [witness] = await Promise.all(guests.map((name) => server.join(code, name)));
  for (const name of guests) {
    await doubleTap(button(host, `Manage ${name}`));
    await button(host.getByRole("dialog", { name }), "Make host").waitFor();
    await host.keyboard.press("Escape");
  }
  const { room } = await settled(host, witness);
  assert.equal(room.people.filter(({ observer }) => !observer).length, 6);
  assert.equal(room.host, room.people[0].id);
});

test("removing a person and giving up the host's role ask first", async (t) => {
  const code = await server.openRoom();
  const host = await player(t, server, code, "Ann");
  const bo = await server.join(code, "Bo");
  for (const [action, warning] of [
    ["Remove from the room", "This can't be undone."],
    ["Make host", "Only Bo can give them back."],
  ]) {
    await button(host, "Manage Bo").tap();
    await doubleTap(button(host, action));
    await sees(host, warning);
    await checkScreen(host, "confirm");
    await button(host, "Cancel").tap();
  }
  assert.deepEqual(namesIn(await settled(host, bo)), ["Ann", "Bo"]);
  assert.notEqual(bo.state.room.host, bo.state.you);
});

test("a second tap adds no second bot, however late the answer is", async (t) => {
  const code = await server.openRoom();
  const host = await player(t, server, code, "Ann");
  const bo = await server.join(code, "Bo");
  await button(host, "Add a bot").tap();
  const easy = button(host, /^Easy/);
  server.child.kill("SIGSTOP");
  try {
    await doubleTap(easy);
    await easy.tap();
  } finally {
    server.child.kill("SIGCONT");
  }
  await host.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(namesIn(await settled(host, bo)).length, 3);
});

for (const [role, name] of [
  ["link", "Learn to play"],
  ["button", "Play against bots"],
])
  test(`“${name}” opens one game, also when it is tapped again while the next page loads`, async (t) => {
    const page = await device(t, server.url);
    const { x, y } = await spotOf(page.getByRole(role, { name }).first());
    let opened = 0;
    page.on("request", (request) => (opened += request.method() === "POST" && request.url().endsWith("/api/rooms")));
    const steps = await page.evaluate(() => history.length);
    const tappedAgain = page.waitForURL(/\/r\//).then(async () => {
      await page.locator(".tap-shield").waitFor({ state: "detached" });
      await page.touchscreen.tap(x, y);
    });
    await page.route("**/assets/screens*", (route) => tappedAgain.then(() => route.continue()));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await tappedAgain;
    await page.locator(".headline").waitFor();
    assert.equal(opened, 1);
    assert.equal(await page.evaluate(() => history.length), steps + 1);
  });

test("a double tap flips a switch once", async (t) => {
  const code = await server.openRoom();
  const host = await player(t, server, code, "Ann");
  const bo = await server.join(code, "Bo");
  await button(host, "Table and players").tap();
  await doubleTap(host.getByRole("switch", { name: /^Lock the room/ }), () => bo.until(({ room }) => room.locked));
  assert.ok((await settled(host, bo)).room.locked);
});

test("a selection that ends outside a dialog leaves it open, and a click outside closes it", async (t) => {
  const { code, players } = await server.table({ game: "robbery" });
  await Promise.all(players.map((one) => one.must({ type: "ready" })));
  const page = await seatOf(t, server, code, players[0], DESKTOP);
  await button(page, "Make an offer").click();
  const share = page.getByRole("textbox", { name: "Player 2's share" });
  await share.fill("17");
  const inside = await spotOf(share);
  const outside = { x: 5, y: inside.y };
  for (const [from, to] of [
    [inside, outside],
    [outside, inside],
  ]) {
    await page.locator(".tap-shield").first().waitFor({ state: "detached" });
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    assert.equal(await page.getByRole("dialog").count(), 1);
  }
  assert.equal(await share.inputValue(), "17");
  await page.mouse.click(5, 5);
  await page.getByRole("dialog").waitFor({ state: "detached" });
});
