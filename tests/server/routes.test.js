import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";

import { divvyJson } from "../support/divvy.js";
import { FOR_TESTS, startServer } from "../support/server.js";

const server = await startServer({ args: [...FOR_TESTS, "--metrics", "127.0.0.1:0"] });
after(() => server.stop());

const refusal = ({ status, json }) => [status, json.error.code];
const baseOf = (page) => /<base href="([^"]*)"/.exec(page.text)[1];

test("every page finds the client's root from its own depth, under a strict policy", async () => {
  const code = await server.openRoom();
  for (const path of [
    "/",
    "/rules",
    "/rules/",
    "/rules/robbery",
    `/r/${code}`,
    `/r/${code}/`,
    `/r/${code}/tv`,
    `/r/${code}/tv/2`,
    "/g/KQTX-1",
  ]) {
    const page = await server.get(path);
    assert.equal(page.status, 200, path);
    assert.equal(new URL(baseOf(page), `https://example.org/games/divvy${path}`).pathname, "/games/divvy/");
    assert.match(page.headers["content-security-policy"], /default-src 'none'.*frame-ancestors 'none'/);
    assert.doesNotMatch(page.headers["content-security-policy"], /unsafe|\*|http/);
    assert.equal(page.headers["x-content-type-options"], "nosniff");
  }
});

test("assets are compressed when that is welcome, cached, and name no outside address to load", async () => {
  const page = await server.get("/");
  const paths = [...page.text.matchAll(/(?:src|href)="([^"]*)"/g)].map((match) => match[1]);
  assert.deepEqual(
    paths.filter((path) => /^(https?:)?\/\//.test(path)),
    [],
  );
  const script = `/${paths.find((path) => path.endsWith(".js"))}`;
  const plain = await server.get(script, { headers: { "accept-encoding": "gzip;q=0, br" } });
  const packed = await server.get(script, { headers: { "accept-encoding": "br;q=0, gzip" } });
  assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
  assert.match(plain.headers["cache-control"], /immutable/);
  const again = await server.get(script, { headers: { "if-none-match": plain.headers.etag } });
  assert.deepEqual([again.status, again.text], [304, ""]);
});

test("what is not there says so, to people as a page and to programs as JSON", async () => {
  for (const path of ["/nothing", "/assets/nothing.js", "/r/BBBB", "/metrics", "/assets/%2e%2e/divvy.db"]) {
    const { status, headers } = await server.get(path);
    assert.deepEqual([status, headers["content-type"]], [404, "text/html; charset=utf-8"], path);
  }
  assert.deepEqual(refusal(await server.get("/api/nothing")), [404, "not_found"]);
  assert.deepEqual(refusal(await server.get("/api/rooms")), [405, "bad_method"]);
  assert.deepEqual(refusal(await server.get("/api/games/x'%20OR%201--")), [404, "no_such_game"]);
});

test("a bad request for a room names its fault and opens nothing", async () => {
  const before = await server.metric("divvy_rooms");
  for (const [body, fault] of [
    ["{", /JSON/],
    [{}, /"game"/],
    [{ game: "chess" }, /chess/],
    [{ game: "robbery", options: { guns: -1 } }, /guns/],
    [`{"game":${"[".repeat(5000)}`, /JSON/],
    [Buffer.from('{"game":"\xff"}', "latin1"), /JSON/],
  ]) {
    const { status, json } = await server.post("/api/rooms", body);
    assert.equal(status, 400);
    assert.match(json.error.message, fault);
  }
  assert.equal(await server.metric("divvy_rooms"), before);
});

test("a code has no vowels or look-alikes, and opens its room in any case and with spaces", async () => {
  const codes = await Promise.all(Array.from({ length: 40 }, () => server.openRoom()));
  assert.equal(new Set(codes).size, codes.length);
  for (const code of codes) assert.match(code, /^[^AEIOULY\d]{4}$/);
  const typed = ` ${codes[0].toLowerCase()} `;
  assert.deepEqual((await server.get(`/api/rooms/${encodeURIComponent(typed)}`)).json, { code: codes[0] });
  assert.equal((await server.join(typed, "Ann")).state.room.code, codes[0]);
});

test("a wrong code says that there is no such room, and creates nothing", async () => {
  const client = await server.connect("AAAA");
  assert.match((await client.next("error")).message, /no such room/);
  assert.equal(await client.closed, 1008);
  assert.deepEqual(refusal(await server.get("/api/rooms/AAAA")), [404, "no_such_room"]);
});

test("a finished game has a record, a link and steps; an unfinished one has none", async () => {
  const { code, players } = await server.table({ people: 1, bots: ["random", "easy", "normal"] });
  assert.deepEqual(refusal(await server.get(`/api/rooms/${code}/record`)), [404, "no_record"]);
  const { view, room } = await players[0].playOut();
  const record = await server.get(`/api/rooms/${code}/record`);
  assert.deepEqual(divvyJson(["replay", "-", "--json", "--seat", 1], { input: record.text }), view);
  assert.equal((await server.get(`/api/games/${room.games[0]}`)).text, record.text);
  const { json: kept } = await server.get(`/api/games/${room.games[0]}/steps?seat=1`);
  assert.deepEqual(kept.steps.at(-1).view, view);
  assert.deepEqual(
    (await server.post("/api/steps?from=2&seat=1", record.text)).json.steps,
    kept.steps.slice(2),
  );
  assert.deepEqual(refusal(await server.post("/api/steps?seat=one", record.text)), [400, "bad_value"]);
  assert.equal(await server.metric('divvy_events_total{event="game_started"}'), 1);
  assert.equal(await server.metric("divvy_moves_total"), record.json.moves.length - 1);
});

test("a QR code is a square with its three finders", async () => {
  const { rows } = (await server.post("/api/qr", { text: "http://192.168.1.20:3488/r/KQTX" })).json;
  assert.ok(rows.every((row) => row.length === rows.length));
  assert.match(rows[2], /^10111010.*01011101$/);
  assert.match(rows.at(-3), /^10111010/);
  for (const text of ["", "x".repeat(1001), 7])
    assert.deepEqual(refusal(await server.post("/api/qr", { text })), [400, "bad_value"]);
});

test("on loopback alone, the server says that phones can't join, and how to change that", async () => {
  assert.equal((await server.get("/api/server")).json.reachable, false);
  assert.match(server.output, /Phones can't join.*--listen 0\.0\.0\.0/);
});

test("a page opened on localhost is given the network's address for its QR code", async (t) => {
  const open = await startServer({ test: t, args: ["--listen", "0.0.0.0:0"] });
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${open.port}/`);
  const { url, reachable } = (await open.get("/api/server")).json;
  assert.equal(reachable, own.length > 0);
  assert.ok((own.length ? own : [`http://localhost:${open.port}/`]).includes(url), url);
  assert.ok(open.output.includes(url));
});

test("a container keeps its private address out of the start-up message and the QR code", async (t) => {
  const under = ["env", "DIVVY_IN_CONTAINER=1"];
  const boxed = await startServer({ test: t, under, args: ["--listen", "0.0.0.0:0"] });
  const url = `http://localhost:${boxed.port}/`;
  assert.deepEqual(boxed.output.match(/http:\S+/g), [url]);
  assert.match(boxed.output, /The page asks for it, or give it with --public-url/);
  assert.deepEqual((await boxed.get("/api/server")).json, { url, reachable: false, given: false, container: true });
  const fromPhone = (await boxed.get("/api/server", { headers: { host: "192.168.1.20:8080" } })).json;
  assert.deepEqual([fromPhone.url, fromPhone.reachable], ["http://192.168.1.20:8080/", true]);
});

test("--public-url is the address for phones, and its prefix works whether or not a proxy strips it", async (t) => {
  const hosted = await startServer({ test: t, args: ["--public-url", "https://example.org/games/divvy"] });
  const wanted = { url: "https://example.org/games/divvy/", reachable: true, given: true };
  assert.deepEqual((await hosted.get("/api/server")).json, wanted);
  assert.deepEqual((await hosted.get("/games/divvy/api/server")).json, wanted);
  assert.equal(baseOf(await hosted.get("/games/divvy/rules/robbery")), "./../");
  await hosted.connect(await hosted.openRoom(), { origin: "https://example.org" });
});

test("another site's page can neither open a room nor a socket", async () => {
  const code = await server.openRoom();
  for (const origin of ["https://other.example", "null", `${server.url}0`, "http://127.0.0.1"]) {
    const answer = await server.post("/api/rooms", { game: "cant-win" }, { headers: { origin } });
    assert.deepEqual(refusal(answer), [403, "bad_origin"]);
    await assert.rejects(server.connect(code, { origin }), /403/);
  }
  await server.join(code, "Ann", { origin: server.url });
});

test("no outside program can be named as a bot", async () => {
  const host = await server.join(await server.openRoom(), "Ann");
  assert.equal((await host.ask({ type: "add_bot", level: "exec:true" })).code, "unknown_bot");
});
