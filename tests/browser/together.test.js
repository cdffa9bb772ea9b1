// A phone and a TV at one table, some way into each game. These screens are also the pictures in docs/images.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { FOR_TESTS, startServer } from "../support/server.js";
import { button, checkScreen, PHONE, player, sees, television } from "./harness.js";
import { othersPick, pick, touchCard } from "./moves.js";

let server;
before(async () => (server = await startServer({ args: [...FOR_TESTS, "--public-url", "http://192.0.2.7:3488/"] })));
after(() => server.stop());

async function assertFits(tv) {
  const hidden = await tv.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main .panel")]
      .filter((box) => box.scrollHeight > box.clientHeight + 1)
      .map((box) => box.className),
  );
  assert.deepEqual(hidden, [], "a TV can't be scrolled");
}

async function gather(t, setup, names) {
  const code = await server.openRoom(setup);
  const phone = await player(t, server, code, "Ann", { ...PHONE, deviceScaleFactor: 2 });
  const others = [];
  for (const name of names) others.push(await server.join(code, name));
  const tv = await television(t, server, code);
  await sees(tv, names.at(-1));
  return { phone, tv, others };
}

test("the TV's lobby has room for twelve players", async (t) => {
  const names = Array.from({ length: 11 }, (_, index) => `Bank robber ${index + 2}`);
  const { tv } = await gather(t, { game: "robbery" }, names);
  await assertFits(tv);
  await checkScreen(tv, "lobby-tv-twelve");
});

test("a phone and the TV follow You Can't Win together", async (t) => {
  const { phone, tv, others } = await gather(t, { game: "cant-win" }, ["Bo", "Chen", "Dara"]);
  await checkScreen(tv, "together-lobby-tv");
  await button(phone, "Start the game").click();
  // Twenty-one cards leave one of the four with a card to discard.
  const { view } = await others[0].until(({ view }) => view?.phase === "discard");
  const discarder = others[view.awaited[0] - 2];
  await (discarder ? othersPick([discarder]) : pick(phone));

  for (const turn of [1, 2, 3]) {
    await Promise.all(others.map((other) => other.until(({ view }) => view?.phase === "pick" && view.turn === turn)));
    await othersPick(others);
    await phone.reload();
    if (turn < 3) await pick(phone);
  }
  await tv.reload();
  await touchCard(phone);
  await Promise.all([phone, tv].map((page) => sees(page, /Turn 3 of 5/)));
  await sees(tv, "Waiting for Ann.");
  await assertFits(tv);
  await checkScreen(phone, "together-cant-win-phone");
  await checkScreen(tv, "together-cant-win-tv");
});

test("a phone and the TV follow The Robbery together", async (t) => {
  const { phone, tv, others } = await gather(t, { game: "robbery" }, ["Bo", "Chen", "Dara", "Eli"]);
  const [bo, chen, dara, eli] = others;
  await button(phone, "Start the game").click();
  await button(phone, "I'm ready").click();
  await Promise.all(others.map((other) => other.must({ type: "ready" })));
  await bo.until(({ view }) => view.phase === "talks");
  const moves = [
    [bo, "claim success"],
    [dara, "claim gun"],
    [eli, "claim nothing"],
    [bo, "offer 25 25 25 25 25"],
    [dara, "offer 15 15 15 65 15"],
    [eli, "back 1"],
    [chen, "back 2"],
  ];
  for (const [who, move] of moves) await who.must({ type: "move", move });
  await Promise.all([phone, tv].map((page) => sees(page, /Dara would keep 65/)));
  await chen.must({ type: "chat", phrase: "stay_calm" });
  await sees(tv, "Everybody stay calm.");
  await assertFits(tv);
  await checkScreen(tv, "together-robbery-tv");
  await checkScreen(phone, "together-robbery-phone");
});
