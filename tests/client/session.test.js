// A client's stay in a room, against a room that the test plays.
import assert from "node:assert/strict";
import { test } from "node:test";

import { pagesWith } from "./load.js";

const openPage = pagesWith("link/session", "link/seats");

const state = ({ you = 1, round = 1, decision = 1 } = {}) => ({
  type: "state",
  you,
  view: { decision },
  room: { table: 0, round, people: ["Ann", "Bo"].map((name, index) => ({ id: index + 1, name })) },
});
const holding = (...tokens) => new Map([["divvy:/:tokens", JSON.stringify(tokens.map((token) => ["KQTX", token]))]]);
const BAD_TOKEN = { type: "error", code: "bad_token" };

/** A page in the room KQTX, whose socket has just opened. */
function visit({ linkToken, role = { kind: "player", linkToken }, ...browser } = {}) {
  const page = openPage(browser);
  const session = new page.Session("KQTX", role);
  const reconnect = async () => {
    page.sockets.at(-1).onclose();
    await page.clock.pass(0);
    return page.sockets.at(-1).open();
  };
  const tokens = () => page.seatsIn("KQTX").map(({ token }) => token);
  return { ...page, session, socket: page.sockets[0].open(), now: () => session.snapshot.value, reconnect, tokens };
}

function seated() {
  const page = visit({ storage: holding("ann") });
  page.socket.hear({ type: "welcome", token: "ann" }, state());
  return page;
}

async function backIn(page, truth = state()) {
  const socket = await page.reconnect();
  socket.hear({ type: "welcome", token: "ann" }, truth);
  return socket;
}

test("a request is repeated with its id after reconnecting, and answered once", async () => {
  const page = seated();
  const answer = page.session.ask({ type: "add_bot" });
  const request = page.socket.sent.at(-1);
  assert.equal(request.once, true);
  const socket = await backIn(page);
  assert.deepEqual(socket.sent, [{ type: "join", token: "ann" }, request]);
  socket.hear({ type: "ack", id: request.id });
  assert.deepEqual(await answer, {});
  assert.equal((await backIn(page)).sent.length, 1);
});

test("what was meant for one game is not repeated in the next, and a start that made it is done", async () => {
  const page = seated();
  const answers = ["move", "end", "start"].map((type) => page.session.ask({ type }));
  void page.session.ask({ type: "chat" });
  const socket = await backIn(page, state({ round: 2 }));
  assert.deepEqual(
    socket.sent.map(({ type }) => type),
    ["join", "chat"],
  );
  assert.deepEqual(
    (await Promise.all(answers)).map(({ refused }) => refused?.code),
    ["stale", "stale", undefined],
  );
});

test("a request that is not answered on a connection that seems alive gets a new connection", async () => {
  const { session, socket, sockets, clock } = seated();
  void session.ask({ type: "start" });
  await clock.pass(4000);
  socket.hear({ type: "pong" });
  await clock.pass(4000);
  assert.equal(sockets.length, 2);
  assert.equal(socket.readyState, 1, "the old one stays, so that the player does not show as away");
});

test("too_fast is tried again a few times, and then told", async () => {
  const { session, socket, clock } = seated();
  const answer = session.ask({ type: "chat" });
  for (let tries = 1; tries <= 4; tries++) {
    assert.equal(socket.sent.length, 1 + tries);
    socket.hear({ type: "error", id: socket.sent[1].id, code: "too_fast" });
    await clock.pass(2000);
  }
  assert.equal((await answer).refused.code, "too_fast");
});

test("the key of a join is stored before it is sent, and a new tab tries it and uses it again", () => {
  const first = visit();
  first.socket.hear(state({ you: 0 }));
  void first.session.join("Ann");
  const { key } = first.socket.sent.at(-1);
  assert.match(key, /^\w{22,64}$/);

  const second = visit({ storage: first.storage });
  second.socket.hear(BAD_TOKEN, state({ you: 0 }));
  void second.session.join("Ann");
  assert.deepEqual(
    second.socket.sent.map((message) => message.token ?? message.key),
    [key, undefined, key],
  );
  assert.equal(second.now().lostSeat, undefined);
  assert.deepEqual(second.tokens(), []);
});

test("a link adds its seat, and asks which only if the browser has another", () => {
  for (const [held, undecided] of [
    [[], false],
    [["bo"], false],
    [["ann"], true],
  ]) {
    const page = visit({ storage: holding(...held), linkToken: "bo" });
    page.socket.hear({ type: "welcome", token: "bo" }, state({ you: 2 }));
    assert.equal(page.now().undecided, undecided);
    assert.deepEqual(page.tokens(), [...new Set([...held, "bo"])]);
  }
});

test("a token that is refused costs no other seat, and never slips the player into one", () => {
  const page = visit({ storage: holding("ann"), linkToken: "old" });
  page.socket.hear(BAD_TOKEN, state({ you: 0 }));
  page.session.followOtherTabs();
  assert.deepEqual([page.session.token, page.now().undecided, page.tokens()], [undefined, true, ["ann"]]);
});

test("leaving gives up that seat alone, also when its answer is lost", async () => {
  const page = visit({ storage: holding("ann", "bo"), tab: { state: { "seat in KQTX": "ann" } } });
  page.socket.hear({ type: "welcome", token: "ann" }, state());
  void page.session.ask({ type: "leave" });
  (await page.reconnect()).hear(BAD_TOKEN);
  assert.deepEqual([page.now().ended, page.tokens()], ["left", ["bo"]]);
});

test("what one seat left unanswered is not repeated for the seat that the tab changes to", async () => {
  const page = visit({ storage: holding("ann", "bo"), tab: { state: { "seat in KQTX": "ann" } } });
  page.socket.hear({ type: "welcome", token: "ann" }, state());
  void page.session.ask({ type: "leave" });
  page.session.intend("play gun", 1);
  page.session.takeSeat("bo");
  await page.clock.pass(0);
  const socket = page.sockets.at(-1).open();
  socket.hear({ type: "welcome", token: "bo" }, state({ you: 2 }));
  assert.deepEqual(socket.sent, [{ type: "join", token: "bo" }]);
});

test("without storage a tab keeps its seat and a TV its key through a reload", () => {
  const page = visit({ storage: null, linkToken: "ann" });
  page.socket.hear({ type: "welcome", token: "ann" }, state());
  assert.equal(page.seatsAreStored(), false);
  assert.deepEqual(visit({ storage: null, tab: page.tab }).socket.sent, [{ type: "join", token: "ann" }]);

  const tv = visit({ storage: null, role: { kind: "screen" } });
  assert.match(tv.socket.sent[0].key, /^\w{22,64}$/);
  assert.deepEqual(visit({ storage: null, role: { kind: "screen" }, tab: tv.tab }).socket.sent, tv.socket.sent);
});

test("a selection is told once, and again to a new connection while its decision stands", async () => {
  const page = seated();
  const intend = { type: "intend", move: "play 7", decision: 1 };
  page.session.intend("play 7", 1);
  page.session.intend("play 7", 1);
  assert.deepEqual(page.socket.sent.slice(1), [intend]);
  assert.deepEqual((await backIn(page)).sent.slice(1), [intend]);
  assert.deepEqual((await backIn(page, state({ decision: 2 }))).sent.slice(1), []);
});

test("lines that were erased while the phone was away don't come back", async () => {
  const page = seated();
  page.socket.hear({ type: "chat", text: "Something rude" });
  await backIn(page);
  assert.deepEqual(page.now().lines, []);
});

test("a black hole costs one handshake at most, and whenever it ends the next begins within ten seconds", async () => {
  for (let hole = 55_000; hole < 65_000; hole += 500) {
    let mended = false;
    const fetch = (_, { signal }) =>
      new Promise((resolve, reject) => (mended ? resolve(new Response("{}")) : (signal.onabort = reject)));
    const { session, sockets, clock, socket } = visit({ fetch });
    socket.hear(state({ you: 0 }));
    for (let renewals = 0; renewals < 10; renewals++) await clock.pass(100).then(() => session.stopAsking());
    await clock.pass(hole);
    assert.deepEqual(
      sockets.map(({ readyState }) => readyState),
      [1, 3],
    );
    mended = true;
    await clock.pass(10_000);
    assert.ok(sockets.length > 2, `after ${hole} ms`);
  }
});
