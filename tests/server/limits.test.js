import assert from "node:assert/strict";
import { test } from "node:test";

import { divvy } from "../support/divvy.js";
import { dial } from "../support/raw.js";
import { eventually, FOR_TESTS, startServer } from "../support/server.js";

const times = (count, action) => Promise.all(Array.from({ length: count }, (_, index) => action(index)));
const from = (address) => ({ headers: { "x-forwarded-for": address } });

/** How many wrong codes are answered before the first refusal, up to 400. */
async function guessesAllowed(server, optionsFor) {
  let count = 0;
  while (count < 400 && (await server.get(`/api/rooms/A${count}`, optionsFor?.(count))).status === 404)
    count++;
  return count;
}

test("36 students, 6 screens and a teacher get in from one address, with typos, on default settings", async (t) => {
  const server = await startServer({ test: t, args: [] });
  const { json: made } = await server.post("/api/rooms", {
    game: "robbery",
    tables: Array(6).fill("standard"),
  });
  await server.restart(); // so that the address is not known to have opened the room
  const arrive = async (index) => {
    for (const typo of [`A${index}`, `E${index}`]) {
      assert.equal((await server.get(`/r/${typo}`)).status, 404);
      assert.equal((await (await server.connect(typo)).next("error")).code, "no_such_room");
    }
    assert.equal((await server.get(`/r/${made.code}`)).status, 200);
    assert.equal((await server.post("/api/qr", { text: made.code })).status, 200);
    return server.connect(made.code);
  };
  const clients = [];
  while (clients.length < 43) clients.push(await arrive(clients.length));
  const [teacher, screens, students] = [clients[0], clients.slice(1, 7), clients.slice(7)];
  teacher.send({ type: "join", token: made.token });
  screens.forEach((screen, index) => screen.send({ type: "watch", table: index + 1 }));
  await Promise.all(students.map((student, index) => student.join(`Student ${index}`)));
  await teacher.must({ type: "start" });
  await Promise.all([...screens, ...students].map((client) => client.until(({ view }) => view)));
  assert.doesNotMatch(server.log, /limit_hit/);
});

test("a guesser is slowed and learns nothing more, but the class at its address still gets in", async (t) => {
  const server = await startServer({
    test: t,
    args: ["--proxy", "127.0.0.1", "--limit", "wrong-codes-per-minute=2"],
  });
  const [school, elsewhere] = [from("192.0.2.1"), from("192.0.2.2")];
  const ours = (await server.post("/api/rooms", { game: "robbery" }, school)).json.code;
  const theirs = (await server.post("/api/rooms", { game: "robbery" }, elsewhere)).json.code;
  assert.equal(await guessesAllowed(server, () => school), 8);
  for (const path of [
    `/api/rooms/${theirs}`,
    `/api/rooms/${theirs}/record`,
    `/r/${theirs}`,
    `/r/${theirs}/ws`,
  ])
    assert.equal((await server.get(path, school)).status, 429);
  assert.match((await (await server.connect(theirs, school)).next("error")).message, /too many wrong codes/);
  await server.join(ours, "Latecomer", school);
  await server.join(ours, "Visitor", elsewhere);
  await server.logged(/limit_hit limit=wrong-codes-per-minute address=192\.0\.2\.1\n/);
});

test("a forwarded address counts only when a trusted proxy gives it", async (t) => {
  const strict = ["--limit", "wrong-codes-per-minute=1"];
  const open = await startServer({ test: t, args: strict });
  assert.equal(await guessesAllowed(open, (count) => from(`192.0.2.${count}`)), 4);
  const proxied = await startServer({ test: t, args: [...strict, "--proxy", "127.0.0.0/8"] });
  assert.equal(await guessesAllowed(proxied, (count) => from(`192.0.2.${count}, 198.51.100.7`)), 4);
  assert.equal(await guessesAllowed(proxied, (count) => from(`2001:db8::${count}`)), 4);
});

test("an address may open only so many rooms and start only so many tasks", async (t) => {
  const args = ["--limit", "rooms-per-minute=1", "--limit", "tasks-per-minute=1"];
  const server = await startServer({ test: t, args });
  for (const [path, body, status] of [
    ["/api/rooms", { game: "robbery" }, 201],
    ["/api/qr", { text: "KQTX" }, 200],
  ]) {
    const answers = await times(6, () => server.post(path, body));
    assert.deepEqual(answers.map((answer) => answer.status).sort(), [
      status,
      status,
      status,
      status,
      429,
      429,
    ]);
  }
});

test("a full server opens no more rooms, also after a restart", async (t) => {
  const server = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "rooms=3"] });
  const [code] = await times(3, () => server.openRoom());
  await server.restart();
  const { status, json } = await server.post("/api/rooms", { game: "robbery" });
  assert.deepEqual([status, json.error.code], [503, "server_full"]);
  await server.join(code, "Ann");
});

for (const [limit, status] of [
  ["connections", 503],
  ["connections-per-address", 429],
])
  test(`past the limit on ${limit}, one more is turned away until another leaves`, async (t) => {
    const server = await startServer({ test: t, args: ["--limit", `${limit}=5`] });
    const held = await times(5, () => dial(server));
    assert.match(await (await dial(server)).ended, new RegExp(`^HTTP/1.1 ${status} [^]*connections`));
    await server.logged(new RegExp(`limit_hit limit=${limit} address=127.0.0.1`));
    held[0].destroy();
    await eventually(async () => (await server.get("/healthz").catch(() => ({}))).status === 200);
  });

test("behind a proxy, connections count against each client and not against the proxy", async (t) => {
  const server = await startServer({
    test: t,
    args: ["--proxy", "127.0.0.1", "--limit", "connections-per-address=2"],
  });
  const code = await server.openRoom();
  await times(4, (index) => server.join(code, `Player ${index}`, from(`192.0.2.${index % 2}`)));
  assert.equal(
    (await (await server.connect(code, from("192.0.2.1"))).next("error")).code,
    "too_many_connections",
  );
});

test("a room that has all its connections says so to the next", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom();
  const ann = await server.join(code, "Ann");
  const stranger = await server.connect(code);
  await times(99, () => server.join(code, ann));
  assert.equal((await stranger.next("error")).code, "room_full", "one that never joined gives way");
  assert.equal((await (await server.connect(code)).next("error")).code, "room_full");
});

test("a bad flag is bad usage, with the cause", () => {
  for (const [flag, value, cause] of [
    ["--listen", "3488", /HOST:PORT/],
    ["--listen", "127.0.0.1:70000", /HOST:PORT/],
    ["--public-url", "example.org", /https:/],
    ["--proxy", "10.0.0.0/33", /10\.0\.0\.0\/8/],
    ["--code-letters", "AB", /BCD/],
    ["--limit", "roms=3", /"rooms"/],
    ["--limit", "rooms=0", /rooms=N/],
    ["--bot-delay", "soon", /bot-delay/],
  ]) {
    const { status, stderr } = divvy(["serve", flag, value]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, cause);
  }
});
