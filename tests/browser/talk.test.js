// Threats, promises and accusations on a phone and a TV, and what an offer comes to.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { eventually, startServer } from "../support/server.js";
import { button, checkScreen, device, listen, PHONE, sees, television } from "./harness.js";
import { checkTv, seatOf } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const move = (client, move) => client.must({ type: "move", move });

async function talks(t, people, options) {
  const { code, players } = await server.table({ game: "robbery", people, options: { talk: true, ...options } });
  await Promise.all(players.map((player) => player.must({ type: "ready" })));
  await Promise.all(players.map((player) => player.until(({ view }) => view.phase === "talks")));
  const unarmed = players.find(({ state }) => state.view.weapon === "nothing");
  const [phone, tv] = await Promise.all([seatOf(t, server, code, unarmed, SMALL_PHONE), television(t, server, code)]);
  return { players, unarmed, phone, tv };
}

test("a chair and a phrase make a threat, which the ring shows and the debrief exposes", async (t) => {
  const { players, unarmed, phone, tv } = await talks(t, 5, { knives: 0, payout: "shares" });
  const gunman = players.find(({ state }) => state.view.weapon === "gun");
  const victim = players.find((player) => player !== gunman && player !== unarmed);
  const [me, him, her] = [unarmed, gunman, victim].map(({ state }) => state.seat);
  const announced = await listen(phone);

  await button(phone, `Speak to Player ${him}`).tap();
  await checkScreen(phone, "talk-phrases");
  await button(phone, /^Threaten/).tap();
  await tv.locator(`[data-anchor=seat-${me}] .said`, { hasText: `threatens Player ${him}` }).waitFor();
  for (const verb of ["threaten", "promise", "accuse"]) await move(gunman, `${verb} ${her}`);
  await eventually(async () => (await announced()).includes(`Player ${him} threatens Player ${her}.`));
  await move(gunman, `offer ${players.map((player) => (player === gunman ? 65 : 15)).join(" ")}`);
  await sees(phone, "15 for you, net −10.");
  await sees(tv, `Player ${him} would keep 65, net +40`);
  await checkTv(tv, 18);
  await checkScreen(phone, "talk-phone");
  await checkScreen(tv, "talk-tv");

  await move(gunman, `shoot ${her}`);
  await move(gunman, `offer ${players.map((player) => (player === gunman ? 65 : player === victim ? 0 : 20)).join(" ")}`);
  for (const player of players) if (player !== gunman && player !== victim) await move(player, "back 2");
  await sees(phone, "Everybody keeps their share. Any rest goes back. Your net: −5.");
  for (const page of [phone, tv])
    assert.deepEqual((await page.locator(".deeds").innerText()).trim().split(/\s*\n\s*/), [
      `Player ${him} broke a promise to Player ${her}.`,
      `Player ${him} carried out a threat against Player ${her}.`,
      `Player ${me} threatened Player ${him} while holding no weapon: a bluff.`,
    ]);
  await checkTv(tv, 18);
  await checkScreen(phone, "talk-result");
});

test("twelve who all talk fit a TV, and their even split is nobody's win", async (t) => {
  const { players, phone, tv } = await talks(t, 12);
  for (const [index, player] of players.entries())
    for (const line of ["claim success", "claim gun", ...["threaten", "promise", "accuse"].map((verb, ahead) => `${verb} ${((index + ahead + 1) % 12) + 1}`)])
      await move(player, line);
  await move(players[0], `offer${" 25".repeat(12)}`);
  await sees(tv, "Everybody would get their stake back");
  assert.equal(await tv.locator(".chair .said").count(), 36);
  await checkScreen(phone, "talk-crowded");
  await checkScreen(tv, "talk-crowded-tv");
  await checkTv(tv, 18);

  for (const player of players.slice(1)) await move(player, "back 1");
  await sees(tv.locator(".verdict"), "Everybody gets their stake back.");
  await checkTv(tv, 18);
  assert.equal(await tv.locator(".chair-won, .verdict-note").count(), 0);
  assert.deepEqual(await tv.locator(".score b").allInnerTexts(), Array(12).fill("0"));
  const { room } = await players[0].until(({ view }) => view.over);
  assert.deepEqual([room.last_result.even, room.people[0].score, room.people[0].even_splits], [true, 1, 1]);
});

test("a guided game has talk, as every room that this client opens", async (t) => {
  const page = await device(t, server.url);
  const opening = page.waitForRequest((request) => request.url().endsWith("/api/rooms"));
  await page.goto(`${server.url}/learn/robbery`);
  assert.deepEqual((await opening).postDataJSON().options, { talk: true });
});
