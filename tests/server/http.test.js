// HTTP as odd and hostile clients speak it, where libwebsockets left to itself would hang, crash or lie.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { dial, exchange, head } from "../support/raw.js";
import { eventually, FOR_TESTS, startServer } from "../support/server.js";

const server = await startServer();
after(() => server.stop());

const BODY = '{"game":"cant-win"}';
const post = (...headers) => head("POST /api/rooms", ...headers);
const WHOLE_POST = post(`Content-Length: ${BODY.length}`) + BODY;
// They dawdle while the other tests run.
const dawdlers = await Promise.all([dial(server), dial(server), dial(server), dial(server)]);
dawdlers[1].write("GET / HTTP/1.1\r\nHo");
dawdlers[2].write(WHOLE_POST.slice(0, -1));
dawdlers[3].write("GET /hea");

const statuses = (answers) => [...answers.matchAll(/HTTP\/1\.[01] (\d+)/g)].map((match) => Number(match[1]));

test("pipelined requests with bodies get one answer, and hang nothing", async () => {
  for (const [first, status] of [
    [head("GET /healthz"), 200],
    [WHOLE_POST, 201],
    [post("Content-Length: 0"), 400],
  ]) {
    const answer = await exchange(server, first + WHOLE_POST + WHOLE_POST);
    assert.deepEqual(statuses(answer), [status]);
    assert.match(answer, /Connection: close/);
  }
  assert.equal((await server.get("/healthz")).status, 200);
});

test("a body may come a byte at a time, and the client may then close its half", async () => {
  const socket = (await dial(server)).setNoDelay();
  for (const letter of WHOLE_POST) await new Promise((resolve) => socket.write(letter, resolve));
  socket.end();
  assert.deepEqual(statuses(await socket.ended), [201]);
});

test("a client that hangs up at any point harms nothing", async () => {
  for (let length = 1; length <= WHOLE_POST.length; length += 7) {
    const socket = await dial(server);
    socket.write(WHOLE_POST.slice(0, length), () => socket.resetAndDestroy());
    await socket.ended;
  }
  assert.equal((await server.get("/healthz")).status, 200);
});

test("a POST must state its length", async () => {
  const chunked = `${post("Transfer-Encoding: chunked")}13\r\n${BODY}\r\n0\r\n\r\n`;
  assert.deepEqual(statuses(await exchange(server, chunked)), [411]);
  assert.deepEqual(statuses(await exchange(server, post())), [411]);
  for (const length of ["-1", "ten", "99999999999999999999999"])
    assert.deepEqual(statuses(await exchange(server, post(`Content-Length: ${length}`))), [400]);
});

test("a body past the limit is refused before it is sent, and the sender gets to read why", async () => {
  assert.deepEqual(statuses(await exchange(server, post("Content-Length: 1000000000"))), [413]);
  const { status, json } = await server.post("/api/rooms", "x".repeat(8 << 20));
  assert.equal(status, 413);
  assert.match(json.error.message, /at most 65536 bytes/);
});

test("Expect: 100-continue is answered", async () => {
  const socket = await dial(server);
  socket.write(post(`Content-Length: ${BODY.length}`, "Expect: 100-continue"));
  await eventually(() => socket.heard.includes("100 Continue"));
  socket.write(BODY);
  assert.deepEqual(statuses(await socket.ended), [100, 201]);
});

test("HEAD gets the head of GET and no body", async () => {
  const [whole, bare] = [await exchange(server, head("GET /")), await exchange(server, head("HEAD /"))];
  assert.ok(whole.startsWith(bare) && whole.length > bare.length);
  assert.ok(bare.endsWith("\r\n\r\n"));
});

test("a wrong method is told which ones are allowed", async () => {
  for (const [method, path, allow] of [
    ["DELETE", "/healthz", "GET, HEAD"],
    ["GET", "/api/steps", "POST"],
  ]) {
    const { status, headers } = await server.get(path, { method });
    assert.deepEqual([status, headers.allow], [405, allow]);
  }
});

test("a request line that can't be read is refused in our own words, however it is cut up", async () => {
  for (const [line, status, code] of [
    ...["/api/steps?seat=%", "/?a=100%&b", "/r/%zz", "/%4", "/a%00", "*"].map((path) => [`GET ${path}`, 400, "bad_request"]),
    ["PROPFIND /", 501, "bad_method"],
    [`GET /${"a".repeat(20_000)}`, 414, "too_large"],
  ]) {
    const socket = (await dial(server)).setNoDelay();
    socket.write(line.slice(0, -1));
    assert.equal((await server.get("/healthz?a=100%25")).status, 200);
    socket.write(head(line).slice(line.length - 1));
    const answer = await socket.ended;
    assert.deepEqual([statuses(answer), JSON.parse(answer.split("\r\n\r\n")[1]).error.code], [[status], code]);
  }
  assert.match((await server.post("/api/steps?seat=%", " ".repeat(1 << 20))).json.error.message, /stray %/);
  assert.match(await exchange(server, head("GET /%", "Accept: application/xhtml+xml")), /\nThat did not work/);
});

test("12 kB of another site's cookies do no harm", async () => {
  assert.equal(
    (await server.get("/healthz", { headers: { cookie: `a=${"b".repeat(12_000)}` } })).status,
    200,
  );
});

test("an offer of HTTP/2 is passed over, and no other upgrade or tunnel is granted", async () => {
  const offer = ["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABkAAQAAP__"];
  assert.deepEqual(statuses(await exchange(server, head("GET /healthz", ...offer))), [200]);
  assert.deepEqual(
    statuses(await exchange(server, post(`Content-Length: ${BODY.length}`, ...offer) + BODY)),
    [201],
  );
  const socket = (await dial(server)).setNoDelay();
  socket.write("GET / HTTP/1.1\r\n");
  assert.equal((await server.post("/api/steps", "\nUpgrade: in a body")).json.error.code, "bad_json");
  socket.write("Connection: Upgrade\r\nupgrade: telnet\r\n\r\n");
  assert.match(await socket.ended, /^HTTP\/1.1 400 [^]*"code":"bad_request".*websocket/);
  for (const request of [
    head(`CONNECT 127.0.0.1:${server.port}`),
    "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
    "\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n",
  ])
    assert.ok(statuses(await exchange(server, request)).every((status) => status >= 400));
});

test("every kind of request gives its connection back", async (t) => {
  const counted = await startServer({ test: t, args: [...FOR_TESTS, "--metrics", "127.0.0.1:0"] });
  const tooLarge = post("Content-Length: 70000") + " ".repeat(70_000);
  for (const request of [
    head("GET /"),
    WHOLE_POST,
    WHOLE_POST + WHOLE_POST,
    post("Content-Length: 0"),
    post(),
    tooLarge,
  ])
    await exchange(counted, request);
  await eventually(async () => (await counted.metric("divvy_connections")) === 1); // the one that asks
});

function listeningAddresses(port) {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["tcp", "tcp6"]
    .flatMap((kind) => readFileSync(`/proc/net/${kind}`, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => local?.endsWith(suffix) && state === "0A")
    .map(([, local]) => local.slice(0, -suffix.length));
}

test("told to listen on loopback, it listens nowhere else", () => {
  assert.deepEqual(listeningAddresses(server.port), ["0100007F"]);
});

test("it raises its limit on open files, and fits its connections to what it gets", async (t) => {
  const cramped = await startServer({ test: t, under: ["prlimit", "--nofile=64:1000"] });
  await cramped.logged(/started .* connections=800/);
  const sockets = await Promise.all(Array.from({ length: 200 }, () => dial(cramped)));
  assert.equal((await cramped.get("/healthz")).status, 200);
  sockets.forEach((socket) => socket.destroy());
});

test("uploads together may hold only so much memory", async (t) => {
  const small = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "upload-bytes=100000"] });
  assert.equal((await small.post("/api/steps", " ".repeat(200_000))).json.error.code, "busy");
  assert.equal((await small.post("/api/steps", " ".repeat(90_000))).json.error.code, "bad_json");
  await small.logged(/limit_hit limit=upload-bytes/);
});

test("a room can be opened when there is no memory left for uploads", async (t) => {
  const full = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "upload-bytes=1"] });
  assert.equal((await full.post("/api/steps", " ".repeat(20_000))).json.error.code, "busy");
  assert.equal((await full.post("/api/rooms", { game: "robbery" })).status, 201);
});

test("a body that only trickles in is refused in the end", async (t) => {
  const hasty = await startServer({ test: t, args: [...FOR_TESTS, "--limit", "ping-seconds=1"] });
  const socket = await dial(hasty);
  socket.write(head("POST /api/steps", "Content-Length: 100000"));
  const trickle = setInterval(() => socket.write(" "), 100);
  t.after(() => clearInterval(trickle));
  assert.match(await socket.ended, /^HTTP\/1.1 408 .*too_slow/s);
});

test("a client that never finishes its request is hung up on", { timeout: 60_000 }, async () => {
  assert.deepEqual(await Promise.all(dawdlers.map((socket) => socket.ended)), ["", "", "", ""]);
});
