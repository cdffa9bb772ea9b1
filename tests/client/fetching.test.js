import assert from "node:assert/strict";
import { test } from "node:test";

import { pagesWith } from "./load.js";

const openPage = pagesWith("app/api", "app/fetched");

const refuse = (status, code) => () => new Response(JSON.stringify({ error: { code, message: code } }), { status });
const succeed = () => new Response("42");
const hang = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
const stall = ({ signal }) =>
  new Response(new ReadableStream({ start: (body) => signal.addEventListener("abort", () => body.error()) }));

/** A page whose requests get `answers` in turn, and in `news` what keepFetching makes of them. */
function fetching(...answers) {
  const page = openPage({ fetch: async (_, init) => answers.shift()(init) });
  const news = [];
  const stop = page.keepFetching(
    () => page.api("api/x"),
    ({ value, refusal }) => news.push(value ?? refusal.code),
  );
  return { clock: page.clock, news, answers, stop };
}

test("an answer that never starts or never ends is aborted, and asked for again at once", async () => {
  const { clock, news } = fetching(hang, stall, succeed);
  await clock.pass(14_000);
  assert.deepEqual(news, ["offline", "offline", 42]);
});

test("a crowded server is asked again without a word, and for as long as it takes", async () => {
  const { clock, news } = fetching(refuse(503, "busy"), ...Array(5).fill(refuse(429, "too_fast")), succeed);
  await clock.pass(10_000);
  assert.deepEqual(news, ["too_fast", 42]);
});

test("a proxy's error passes, and the server's own refusal is final", async () => {
  const { clock, news, answers } = fetching(
    () => new Response("<h1>", { status: 502 }),
    refuse(404, "no_such_game"),
    succeed,
  );
  await clock.pass(60_000);
  assert.deepEqual([news, answers.length], [["offline", "no_such_game"], 1]);
});

test("what is no longer wanted is neither told nor asked for again", async () => {
  const { clock, news, answers, stop } = fetching(hang, succeed);
  stop();
  await clock.pass(60_000);
  assert.deepEqual([news, answers.length], [[], 1]);
});

test("two screens that need one file share a request, and a failed one is made afresh", async () => {
  const asked = [];
  const page = openPage({ fetch: (url, init) => (asked.push(url), hang(init)) });
  const fetchPart = page.importer(() => "./part-ABCD1234.js");
  const codes = Promise.all([fetchPart(), fetchPart()].map((part) => part.catch(({ code }) => code)));
  await page.clock.pass(7000);
  assert.deepEqual(await codes, ["offline", "offline"]);
  assert.deepEqual(asked, ["http://divvy.test/assets/part-ABCD1234.js"]);
  fetchPart();
  assert.equal(asked.length, 2);
});
