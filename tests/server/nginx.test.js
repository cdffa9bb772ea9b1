// deploy/nginx.conf in a real nginx, with TLS, a sub-path and two servers.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";

import { Client } from "../support/client.js";
import { ROOT, scratch } from "../support/divvy.js";
import { eventually, FOR_TESTS, http, startServer } from "../support/server.js";

const SHIPPED = readFileSync(join(ROOT, "deploy/nginx.conf"), "utf8");
const folder = scratch();
const [certificate, key] = [join(folder, "certificate.pem"), join(folder, "key.pem")];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

function makeCertificate() {
  const flags = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1";
  const more = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key];
  execFileSync("openssl", [...flags.split(" "), ...more], { stdio: "ignore" });
  return readFileSync(certificate);
}

/** Only ports and paths change, and the time-out, which shrinks along with the servers' pings. */
function startNginx(port, servers) {
  const site = SHIPPED.replace(/:348([89])\b/g, (_, digit) => `:${servers[digit - 8].port}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\S+fullchain\.pem/, certificate)
    .replace(/\S+privkey\.pem/, key)
    .replace("proxy_read_timeout 75s", "proxy_read_timeout 4s");
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const main = "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}";
  writeFileSync(join(folder, "nginx.conf"), `${main} http { access_log off; ${spools.join(" ")}\n${site} }`);
  return spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: "inherit",
  });
}

const port = await freePort();
const origin = `https://127.0.0.1:${port}`;
const base = `${origin}/games/divvy/`;
const ca = makeCertificate();
const LETTERS = [...SHIPPED.matchAll(/--code-letters ([A-Z]+)/g)].map((match) => match[1]);
const common = [...FOR_TESTS, "--proxy", "127.0.0.1", "--public-url", base, "--limit", "ping-seconds=1"];
const servers = await Promise.all(
  LETTERS.map((letters) => startServer({ args: [...common, "--code-letters", letters] })),
);
const nginx = startNginx(port, servers);
after(async () => {
  nginx.kill();
  await Promise.all([once(nginx, "close"), ...servers.map((server) => server.stop())]);
});

const fetchAt = (path, options) => http(new URL(path, base), { send: request, ca, ...options });
const enter = async (code, who) => (await Client.open(`${base}r/${code}/ws`, { ca, origin })).join(who);
const openRoom = async (body = { game: "cant-win" }) =>
  (await fetchAt("api/rooms", { body, headers: { origin } })).json.code;
await eventually(() => fetchAt("healthz").catch(() => false));

async function gameOn(server) {
  const code = await server.openRoom();
  const host = await enter(code.toLowerCase(), "Ann");
  for (const level of ["easy", "easy"]) await host.must({ type: "add_bot", level });
  await host.must({ type: "start" });
  await host.until(({ room }) => String(room.waiting) === "1");
  return { code, host };
}

test("the shipped letters cover every code once, and new rooms are spread over both servers", async () => {
  assert.equal([...LETTERS.join("")].sort().join(""), "BCDFGHJKMNPQRSTVWXZ");
  const owners = new Set();
  for (let room = 0; room < 20; room++) {
    const code = await openRoom();
    owners.add(LETTERS.findIndex((letters) => letters.includes(code[0])));
    assert.equal((await fetchAt(`api/rooms/%20${code.toLowerCase()}`)).status, 200);
  }
  assert.deepEqual([...owners].sort(), [0, 1]);
});

test("the page, its files, the redirect, the QR's address and downloads keep the prefix", async () => {
  assert.equal((await fetchAt("/games/divvy")).headers.location, base);
  assert.equal((await fetchAt("api/server")).json.url, base);
  for (const server of servers) {
    const { code, host } = await gameOn(server);
    const { text } = await fetchAt(`r/${code}`);
    assert.equal(new URL(/<base href="([^"]*)"/.exec(text)[1], `${base}r/${code}`).href, base);
    assert.equal((await fetchAt(/src="([^"]*)"/.exec(text)[1])).status, 200);
    const { room } = await host.playOut();
    for (const path of [`api/rooms/${code}/record`, `api/games/${room.games[0]}`, `g/${room.games[0]}`])
      assert.equal((await fetchAt(path)).status, 200, path);
  }
});

test("all the tables of a class are on one server", async () => {
  const code = await openRoom({ game: "robbery", tables: ["peaceful", "standard"] });
  const students = [await enter(code, "Ann"), await enter(code, "Bo")];
  assert.deepEqual(students.map(({ state }) => state.room.table).sort(), [1, 2]); // drawn by lot
});

test("a silence longer than nginx's time-out drops nothing", async () => {
  const { host } = await gameOn(servers[0]);
  for (let ping = 0; ping < 6; ping++) await Promise.race([once(host.socket, "ping"), host.closed]);
  assert.ok((await host.playOut()).view.over);
});

test("while one server is down the other plays on and takes new rooms; then the first's games go on", async () => {
  const [down, up] = [await gameOn(servers[0]), await gameOn(servers[1])];
  await servers[0].kill();
  await down.host.closed;
  assert.ok((await up.host.playOut()).view.over);
  for (let room = 0; room < 4; room++) assert.ok(LETTERS[1].includes((await openRoom())[0]));
  await servers[0].start();
  const back = await enter(down.code, down.host);
  assert.deepEqual(back.state.view, down.host.state.view);
  assert.ok((await back.playOut()).view.over);
});
