import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { createServer } from "node:tls";
import { WebSocketServer } from "ws";
import { scratch } from "../support/divvy.js";
import { startServer } from "../support/server.js";
import { inTerminal, onPipes, playFirstMoves } from "../support/terminal.js";

test("a terminal plays a whole game beside other clients", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom();
  const program = onPipes(t, ["join", `${server.url}/r/${code.toLowerCase()}`, "--name", "Zoë"]);
  await program.says(/Zoë \(you\) \(host\)/);
  const phones = [await server.join(code, "%s%n"), await server.join(code, "李雷")];
  await phones[0].must({ type: "chat", text: "100%d sure" });
  await program.says(/%s%n: "100%d sure"/);
  program.type("say Hello There\nstart");
  assert.equal((await phones[1].next((line) => line.name === "Zoë")).text, "Hello There");
  await Promise.all([playFirstMoves(program), ...phones.map((phone) => phone.playOut())]);
  assert.match(program.output, /李雷 reveals/);
  assert.doesNotMatch(program.output, /李雷 holds \d/);
  assert.equal(await program.end(), 0);
});

test("a terminal gets its seat back after a restart of the server, and of itself", async (t) => {
  const server = await startServer({ test: t });
  const args = ["join", `${server.url}/r/${await server.openRoom({ game: "robbery" })}`, "--name", "Ann"];
  const data = scratch();
  const first = onPipes(t, args, { data });
  first.type("bot easy\nstart\nclaim gun");
  await first.says(/Refused: until the weapons/);
  await server.restart();
  await first.says(/connection is lost[^]*Connected again/);
  first.type("claim failure");
  assert.equal(await first.end(), 0);
  assert.equal(first.output.match(/Ann draws/g).length, 1);
  const second = onPipes(t, args, { data });
  await second.says(/Ann claims failure[^]*Say "ready"/);
  second.type("ready");
  await second.says(/draws a weapon slip/);
});

test("a terminal whose answers are lost leaves no ghost, and does nothing twice", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom();
  const toLose = ["welcome", "ack"];
  const line = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (near) => {
    const far = server.connect(code);
    near.on("message", async (bytes) => (await far).socket.send(String(bytes)));
    const passBack = (bytes) => {
      if (near.readyState !== near.OPEN) return;
      if (JSON.parse(bytes).type !== toLose[0]) return near.send(String(bytes));
      toLose.shift();
      near.terminate();
    };
    void far.then(({ socket }) => socket.on("message", passBack));
  });
  t.after(() => line.close());
  await once(line, "listening");
  const [args, data] = [["join", `ws://127.0.0.1:${line.address().port}/r/${code}`, "--name", "Ann"], scratch()];
  assert.equal(await onPipes(t, args, { data }).ended, 1);
  const again = onPipes(t, args, { data });
  again.type("bot easy");
  await again.says(/Connected again/);
  assert.equal(await again.end(), 0);
  assert.equal((await server.join(code, "Bo")).state.room.people.length, 3);
});

test("the TV's link leads to the room too, and a latecomer is told why they have no moves", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom({ game: "robbery" });
  const host = onPipes(t, ["join", `${server.url}/r/${code}`, "--name", "Ann"]);
  host.type("bot easy\nstart");
  await host.says(/Your moves/);
  await onPipes(t, ["join", `${server.url}/r/${code}/tv`, "--name", "Bob"]).says(/began without you/);
});

test("a link that leads nowhere is refused with the cause", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom();
  await server.join(code, "sam");
  for (const [args, status, cause] of [
    [[`${server.url}/r/ZZZZZZ`], 1, /no such room/i],
    [[`${server.url}/r/${code}`, "--name", "Sam"], 1, /name|called/],
    [[`${server.url}/r/${code}#token=wrong`], 1, /token/],
    [[server.url], 2, /looks like/],
  ]) {
    const program = onPipes(t, ["join", ...args]);
    assert.equal(await program.ended, status, program.errors);
    assert.match(program.errors, cause);
  }
});

test("wss works with a trusted certificate, and only then", async (t) => {
  const server = await startServer({ test: t });
  const [key, cert] = ["key.pem", "cert.pem"].map(((folder) => (name) => join(folder, name))(scratch()));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    const back = connect(server.port, "127.0.0.1").on("error", () => socket.destroy());
    socket.on("error", () => back.destroy()).pipe(back).pipe(socket);
  }).listen(0, "127.0.0.1");
  t.after(() => front.close());
  await once(front, "listening");
  const args = ["join", `wss://127.0.0.1:${front.address().port}/r/${await server.openRoom()}/ws`];
  const wary = onPipes(t, args);
  assert.equal(await wary.ended, 1);
  assert.match(wary.errors, /certificate/);
  const trusting = onPipes(t, args, { env: { SSL_CERT_FILE: cert } });
  await trusting.says(/\(you\)/);
  assert.equal(await trusting.end(), 0);

  const failure = async (url) => {
    const program = onPipes(t, ["join", url], { env: { SSL_CERT_FILE: cert } });
    assert.equal(await program.ended, 1);
    return program.errors;
  };
  assert.match(await failure(args[1].replace("127.0.0.1", "localhost")), /certificate/, "it is for another name");
  assert.match(await failure(`wss://127.0.0.1:${server.port}/r/KQTX`), /speaks no TLS/);
  await server.kill();
  assert.match(await failure(args[1]), /cannot reach/, "the certificate is good, but nothing is behind it");
  assert.match(await failure(`wss://127.0.0.1:${server.port}/r/KQTX`), /cannot reach/);
  await server.start();
});

test("control codes from a server never reach the terminal", async (t) => {
  const mock = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  t.after(() => mock.close());
  const codes = "\x1b]0;title\x07\x9b2J\r";
  mock.on("connection", (socket) => {
    socket.send(JSON.stringify({ type: "state", view: null, room: { code: codes, people: [{ name: codes }] } }));
    socket.send(JSON.stringify({ type: "chat", name: codes, text: `${codes}\nlast` }));
  });
  await once(mock, "listening");
  const program = onPipes(t, ["join", `ws://127.0.0.1:${mock.address().port}/r/CODE`]);
  await program.says(/\?last/);
  assert.equal(await program.end(), 0);
  assert.doesNotMatch(program.output.replaceAll("\n", ""), /\p{Cc}/u);
});

test("on the full screen, news arrive while a line is being typed", async (t) => {
  const server = await startServer({ test: t });
  const code = await server.openRoom();
  const phone = await server.join(code, "李雷");
  const terminal = inTerminal(t, ["join", `${server.url}/r/${code}`, "--name", "Ann"]);
  await terminal.shows(/李雷 \(host\)\n {2}Ann \(you\)/);
  terminal.tmux("send-keys", "-l", "say 你好");
  await phone.must({ type: "chat", text: "Hurry up" });
  await terminal.shows(/李雷: "Hurry up"[^]*> say 你好\n$/);
  terminal.press("BSpace", "Enter");
  assert.equal((await phone.next((line) => line.name === "Ann")).text, "你");
});
