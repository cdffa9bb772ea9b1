// Lost answers, dead phones and removals, through a real server and a crash. tests/unit/room has the details.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";

const keyOf = (name) => `a-key-that-was-made-by-${name}`;

test("a join or a request that is repeated after a crash is done once", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom();
  for (let attempt = 1; attempt <= 2; attempt++) {
    const ann = await server.connect(code);
    await ann.must({ type: "join", name: "Ann", key: keyOf("ann") });
    await ann.must({ type: "add_bot", id: "a", once: true });
    assert.equal(ann.state.room.people.length, 2);
    await server.restart();
  }
});

test("the host hands a dead phone's seat to a new one, and all are told", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table();
  const [host, , dead] = players;
  dead.drop();
  await host.until(({ room }) => room.people[2].away);
  const spare = await server.connect(code);
  const { person, away } = await spare.ask({ type: "join", name: "Player 3" });
  assert.ok(away);
  await spare.must({ type: "ask_seat", person, key: keyOf("spare") });
  const { room } = await host.until((state) => state.room.asks.length);
  await host.must({ type: "hand_over", ...room.asks[0] });
  assert.equal((await spare.until(() => true)).seat, 3);
  assert.equal(host.state.room.notices[0].kind, "handed_over");
  await assert.rejects(server.join(code, dead), /opens no seat/);
});

test("a removed player leaves no name behind, and can't read a locked room's chat as a TV", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table();
  const [host, , pest] = players;
  await pest.must({ type: "chat", text: "rude" });
  await Promise.all(players.map((player) => player.playOut()));
  await host.must({ type: "remove", person: 3 });
  await host.must({ type: "settings", locked: true });
  await host.must({ type: "chat", text: "between us" });
  const tv = await server.connect(code);
  await tv.must({ type: "watch", key: keyOf("pest") });
  assert.doesNotMatch(JSON.stringify(tv.messages), /Player 3|rude|between us/);
  assert.equal((await server.get(`/api/games/${tv.state.room.last_result.id}`)).json.names[2], "Seat 3");
});
