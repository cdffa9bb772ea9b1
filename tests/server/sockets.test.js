import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";

import { eventually, FOR_TESTS, startServer } from "../support/server.js";

const server = await startServer({ args: [...FOR_TESTS, "--metrics", "127.0.0.1:0"] });
after(() => server.stop());

async function playsAWholeGame(on) {
  const { players } = await on.table({ people: 1, bots: ["easy", "easy"] });
  assert.ok((await players[0].playOut()).view.over);
}

test("fragments are joined, even when one ends inside a character", async () => {
  const client = await server.connect(await server.openRoom());
  const bytes = Buffer.from(JSON.stringify({ type: "join", name: "李雷", padding: "x".repeat(5000) }));
  const inside = bytes.indexOf("李") + 1;
  client.socket.send(bytes.subarray(0, inside), { binary: false, fin: false });
  client.socket.ping();
  client.socket.send(bytes.subarray(inside), { binary: false, fin: false });
  client.socket.send("", { fin: true });
  assert.equal((await client.next("state")).room.people[0].name, "李雷");
});

test("a socket is closed, with the cause, for bad UTF-8, binary data or a message past the limit", async () => {
  const code = await server.openRoom();
  for (const [bytes, binary, closeCode] of [
    [Buffer.from('{"type":"\xc3\x28"}', "latin1"), false, 1007],
    [Buffer.from("{}"), true, 1003],
    [Buffer.alloc(65_537, " "), false, 1009],
    [Buffer.alloc(8 << 20, " "), false, 1009],
  ]) {
    const client = await server.connect(code);
    client.socket.send(bytes, { binary });
    assert.equal(await client.closed, closeCode);
  }
});

test("a broken message is refused, and the socket lives on", async () => {
  const client = await server.connect(await server.openRoom());
  for (const text of ["", "{", "[]", "[".repeat(65_536)]) {
    client.socket.send(text);
    assert.equal((await client.next("error")).code, "bad_json");
  }
  await client.join("Ann");
});

test("a reader that stalls is dropped, and its table plays on", async () => {
  const { code, players } = await server.table();
  const stalled = await server.join(code, { token: players[2].token });
  stalled.socket.pause();
  while (!server.log.includes("cause=stalled")) await players[0].must({ type: "chat", text: "🂡".repeat(300) });
  await server.logged(/limit_hit limit=queue-bytes/);
  await Promise.all(players.map((player) => player.playOut()));
});

test("a reader that is only slow gets everything, in order", async () => {
  const client = await server.join(await server.openRoom(), "Ann");
  const ids = Array.from({ length: 1500 }, (_, index) => String(index).padStart(250, "0"));
  const before = await server.metric("divvy_messages_total");
  client.socket.pause();
  for (const id of ids) client.send({ type: "end", id }); // refusals that fill most of queue-bytes
  await eventually(async () => (await server.metric("divvy_messages_total")) === before + ids.length);
  client.socket.resume();
  await client.next(({ id }) => id === ids.at(-1));
  assert.deepEqual(
    client.messages.flatMap(({ id }) => id ?? []),
    ids,
  );
});

test("pings keep a quiet socket open, and find out one that has gone silent", async (t) => {
  const brisk = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "ping-seconds=1"] });
  const code = await brisk.openRoom();
  const quiet = await brisk.join(code, "Ann");
  const silent = await brisk.join(code, "Bo", { autoPong: false });
  await once(quiet.socket, "ping");
  await silent.closed;
  await brisk.logged(/socket_dropped cause=silent/);
  await quiet.until(({ room }) => room.people[1]?.away);
});

test("a flood is refused and then cut off, while another room plays", async (t) => {
  const guarded = await startServer({ test: t, args: ["--bot-delay", "0"] });
  const flooder = await guarded.join(await guarded.openRoom(), "Mal");
  for (let id = 0; id < 20_000; id++) flooder.send({ type: "ping", id: String(id) });
  await playsAWholeGame(guarded);
  assert.equal(await flooder.closed, 1013);
  assert.ok((await flooder.next(({ code }) => code === "too_fast")).id);
  assert.ok(flooder.messages.length < 2000);
  await guarded.logged(/limit_hit limit=messages-per-second/);
  assert.equal(guarded.log.match(/limit_hit/g).length, 1);
});

test("a log that nobody reads does not stop the games", async (t) => {
  const unread = await startServer({ test: t });
  unread.child.stderr.pause();
  const code = await unread.openRoom();
  for (let round = 0; round < 60; round++) {
    const clients = await Promise.all(Array.from({ length: 40 }, () => unread.connect(code)));
    clients.forEach((client) => client.socket.send(Buffer.from("{}")));
    await Promise.all(clients.map((client) => client.closed));
  }
  await playsAWholeGame(unread);
  unread.child.stderr.resume();
});
