// Whole games and classes over real sockets. The rooms' finer points are tested in tests/unit/room.
import assert from "node:assert/strict";
import { test } from "node:test";

import { divvyJson } from "../support/divvy.js";
import { startServer } from "../support/server.js";

/** Backs the latest offer of the others, or makes one, until the talks are over. Its own may cross with a
 * fairer one, which the bots would hold on to for ever. */
async function agree(client) {
  client.send({ type: "ready" });
  const latest = ({ offers, seat }) => (offers.findLast(({ by }) => by !== seat) ?? offers.at(-1))?.id;
  const hasToAct = ({ view, seat }) =>
    view.phase === "talks" && view.legal.length && view.seats[seat - 1].backs !== latest(view);
  for (;;) {
    const { view, seat } = await client.until((state) => state.view.over || hasToAct(state));
    if (view.over) return;
    const shares = view.seats.map((_, index) => (index + 1 === seat ? 1 : 0));
    await client.move(latest(view) ? `back ${latest(view)}` : `offer ${shares.join(" ")}`);
  }
}

async function assertViewsFitRecord(server, code, clients) {
  const { text } = await server.get(`/api/rooms/${code}/record`);
  for (const client of clients) {
    const { seat, view } = await client.until((state) => state.view.over);
    assert.deepEqual(view, divvyJson(["replay", "-", "--json", "--seat", seat], { input: text }));
    const versions = client.messages.filter(({ type }) => type === "state").map(({ version }) => version);
    assert.ok(versions.every((version, index) => index === 0 || version > versions[index - 1]));
  }
}

test("people, bots and a spectator see You Can't Win as its record replays, and again in a rematch", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table({ people: 2, bots: ["random", "easy", "normal"] });
  const tv = await server.connect(code);
  tv.send({ type: "watch" });
  await Promise.all(players.map((player) => player.playOut()));
  await assertViewsFitRecord(server, code, [...players, tv]);

  players[0].send({ type: "start" });
  await Promise.all([...players, tv].map((client) => client.until(({ room }) => room.round === 2)));
  await Promise.all(players.map((player) => player.playOut()));
  await assertViewsFitRecord(server, code, [...players, tv]);
});

test("The Robbery ends for one agreeable person among bots of every level, who talk", async (t) => {
  const server = await startServer({ test: t });
  const bots = ["random", "easy", "normal", "strong"];
  const { code, players } = await server.table({ game: "robbery", people: 1, bots });
  await agree(players[0]);
  await assertViewsFitRecord(server, code, players);
  const line = await players[0].next("chat");
  assert.ok(line.reason && line.text && line.seat > 1);
});

test("of two grabs for one gun, one wins and the other is told who was first", async (t) => {
  const server = await startServer({ test: t });
  const { players } = await server.table({ game: "robbery", people: 4, options: { guns: 4, knives: 0 } });
  await Promise.all(players.map((player) => player.must({ type: "ready" })));
  await players[0].must({ type: "move", move: "shoot 2" });
  const answers = await Promise.all(players.slice(2).map((player) => player.move("take gun")));
  const winner = answers.findIndex(({ type }) => type === "ack");
  const { code, by, message } = answers[1 - winner];
  assert.deepEqual([code, by, message], ["too_late", winner + 3, `Player ${winner + 3} was first`]);
});

test("a class of 36 plays through a crash, is compared and exported, and is deleted", async (t) => {
  const server = await startServer({ test: t });
  const tables = ["peaceful", "stakes", "standard", "peaceful", "stakes", "standard"];
  const { code, token } = (await server.post("/api/rooms", { tables })).json;
  async function teach() {
    const teacher = await server.connect(code);
    await teacher.must({ type: "join", token });
    return teacher;
  }
  const names = Array.from({ length: 36 }, (_, index) => `Pupil ${index}`);
  const seats = await Promise.all(names.map((name) => server.join(code, name)));
  await (await teach()).must({ type: "start" });

  await server.restart();
  const students = await Promise.all(seats.map((seat) => server.join(code, seat)));
  assert.ok(students.every(({ state }) => state.view.players === 6));
  await Promise.all(students.map((student) => student.must({ type: "ready" })));
  for (const { state } of students)
    assert.equal(state.room.options.preset, tables[state.room.table - 1]);
  for (const opener of students.filter(({ state }) => state.seat === 1))
    await opener.must({ type: "move", move: "offer 25 25 25 25 25 25" });
  await Promise.all(students.filter(({ state }) => state.seat > 1).map((student) => student.move("back 1")));

  const teacher = await teach();
  const { results } = await teacher.next("class");
  assert.deepEqual(
    results.map(({ outcome, inequality }) => [outcome, inequality]),
    tables.map(() => ["deal", 0]),
  );
  assert.equal((await server.get(`/api/games/${results[0].game}`)).json.names.length, 6);
  teacher.send({ type: "export" });
  const { csv } = await teacher.next("export");
  assert.equal(csv.trim().split("\n").length, 1 + 36);
  assert.doesNotMatch(csv, /Pupil/);

  teacher.send({ type: "delete" });
  assert.equal((await students[0].next("bye")).reason, "deleted");
  assert.equal((await server.get(`/api/games/${results[0].game}`)).status, 404);
});
