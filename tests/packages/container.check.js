// The image that `make check-container` built, run as an engine would run it: as its user and as process 1, with its
// own environment and command, a volume, and a private address. That target gives it a network and mounts of its own.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { device, DESKTOP, sees } from "../browser/harness.js";
import { byTouch, playThrough } from "../browser/moves.js";
import { seatOf, skipToResult } from "../browser/tables.js";
import { ROOT, scratch } from "../support/divvy.js";
import { pdfText } from "../support/pdf.js";
import { Server } from "../support/server.js";

const PRIVATE_ADDRESS = "172.17.0.2";

const shell = (script, ...args) => execFileSync("sh", ["-ec", script, "sh", ...args], { encoding: "utf8" }).trim();
const buildah = (...args) => shell(`${process.env.BUILDAH} "$@"`, ...args);

const { config } = JSON.parse(buildah("inspect", "--type", "image", "divvy")).Docker;
const [data] = Object.keys(config.Volumes);
const volume = scratch();

shell(`ip link set lo up
  ip link add eth0 type veth peer name outside
  ip address add ${PRIVATE_ADDRESS}/16 dev eth0
  ip link set eth0 up
  ip link set outside up`);

const containers = [];
after(() => buildah("rm", ...containers));

/** Returns a function that gives the command line to run something in it. All share the volume. */
function newContainer() {
  containers.push(buildah("from", "--pull-never", "divvy"));
  const root = buildah("mount", containers.at(-1));
  // An engine gives a new volume the owner and the mode of the folder that it covers.
  shell('chown --reference="$1" "$2"; chmod --reference="$1" "$2"', root + data, volume);
  const mounts = `mount --bind "$1" "$0${data}"; mount --rbind /dev "$0/dev"; mount -t proc proc "$0/proc"; shift`;
  const enter = `setpriv --no-new-privs chroot --userspec=${config.User} "$0" env -i -C ${config.WorkingDir} "$@"`;
  const ownProcesses = ["unshare", "--mount", "--pid", "--fork", "--kill-child"];
  return (...words) => [...ownProcesses, "sh", "-ec", `${mounts}; exec ${enter}`, root, volume, ...config.Env, ...words];
}

let inside = newContainer();

function run(words, options) {
  const [program, ...args] = inside(...words);
  return spawnSync(program, args, { encoding: "utf8", ...options });
}

const checkHealth = () => run(config.Healthcheck.Test.slice(1));

class Contained extends Server {
  commandLine = () => inside(...config.Entrypoint, ...config.Cmd);

  get pid() {
    return Number(readFileSync(`/proc/${this.child.pid}/task/${this.child.pid}/children`, "utf8"));
  }

  signal(name) {
    process.kill(this.pid, name);
  }
}

const server = new Contained({});

test("it serves as process 1 and not as root, and is healthy only then", async () => {
  assert.equal(checkHealth().status, 1);
  await server.start();
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  assert.match(status, /^NSpid:.*\t1$/m);
  assert.match(status, /^Uid:\t3488\t/m);
  assert.match(status, /^CapEff:\t0+$/m);
  const health = checkHealth();
  assert.deepEqual([health.status, JSON.parse(health.stdout)], [0, { ok: true }]);
});

test("it keeps its private address to itself, and the TV asks for the computer's", async (t) => {
  assert.deepEqual(server.output.match(/http:\S+/g), ["http://localhost:3488/"]);
  await sees(await device(t, `${server.url}/r/${await server.openRoom()}/tv`, DESKTOP), /address on the Wi-Fi/);
});

test("a phone plays a game", async (t) => {
  const { code, players } = await server.table({ people: 1, bots: ["normal", "normal", "normal", "normal"] });
  const page = await seatOf(t, server, code, players[0]);
  await playThrough(page, players[0], byTouch);
  await skipToResult(page);
});

test("a class of 36 starts, although all come from one address", async () => {
  const { code, teacher } = await server.openClass(Array(6).fill("standard"));
  const students = await Promise.all(Array.from({ length: 36 }, (_, i) => server.join(code, `Student ${i}`)));
  await teacher.must({ type: "start" });
  await Promise.all(students.map((student) => student.until(({ view }) => view)));
  assert.doesNotMatch(server.log, /limit_hit/);
});

test("it prints from the editor, and for a print shop", async () => {
  const { rows } = (await server.get("/api/decks/shipped")).json;
  const file = join(scratch(), "cards.pdf");
  writeFileSync(file, (await server.post("/api/decks/pdf", { rows })).bytes);
  assert.ok(pdfText(file).includes(rows[0].name));
  const shop = run([...config.Entrypoint, "deck", "print", "--card", "all", "--bleed", "3", "-o", "shop.pdf"]);
  assert.equal(shop.status, 0, shop.stderr);
  assert.match(shell('pdfinfo -box "$1"', join(volume, "shop.pdf")), /TrimBox: +[1-9]/);
});

test("SIGTERM stops it cleanly, and a new container has the same hands, and can restore a backup", async () => {
  const { code, players } = await server.table();
  const { token, state } = players[0];
  assert.equal(run(["divvy", "backup", "monday.db"]).status, 0);
  const later = await server.openRoom();
  await server.stop();
  assert.match(server.log, /stopping signal=15\n.* stopped\n$/);

  inside = newContainer();
  await server.start();
  const back = await server.join(code, { token });
  assert.deepEqual((await back.until(({ view }) => view)).view, state.view);
  assert.equal((await server.get(`/api/rooms/${later}`)).status, 200);
  await server.stop();

  // As when it is mounted from outside: the server's user can write neither to it nor beside it.
  shell('install -m 444 "$1/monday.db" "$2"', volume, buildah("mount", containers.at(-1)));
  const restore = run([...config.Entrypoint, "restore", "/monday.db"]);
  assert.equal(restore.status, 0, restore.stderr);
  await server.start();
  assert.equal((await server.get(`/api/rooms/${code}`)).status, 200);
  assert.equal((await server.get(`/api/rooms/${later}`)).status, 404);
  await server.stop();
});

test("the compose file agrees with the image", () => {
  const compose = readFileSync(join(ROOT, "compose.yaml"), "utf8");
  const [port] = Object.keys(config.ExposedPorts).map(parseFloat);
  for (const line of [`"data:${data}"`, `:${port}"]`, `test: [${config.Healthcheck.Test.join(", ")}]`])
    assert.ok(compose.includes(line), line);
});
