// The network between a browser and the server, on loopback: it can serve under a prefix, and it can fail.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

class Line {
  #tunnels = new Set();
  #down = false;
  #swallowing = false;
  #swallowed = new Set();
  tunnelsOpened = 0;

  constructor(server, prefix) {
    Object.assign(this, { server, prefix });
    this.proxy = createServer((incoming, answer) => this.#forward(incoming, answer));
    this.proxy.on("upgrade", (incoming, socket) => this.#tunnel(incoming, socket));
  }

  #pathOf({ url }) {
    return !this.#down && url.startsWith(`${this.prefix}/`) && url.slice(this.prefix.length);
  }

  #forward(incoming, answer) {
    if (this.#swallowing) return;
    const path = this.#pathOf(incoming);
    if (!path) return answer.writeHead(502).end();
    const { method, headers } = incoming;
    const onward = request(this.server.url + path, { method, headers, agent: false }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    );
    incoming.pipe(onward.on("error", () => answer.destroy()));
  }

  #tunnel(incoming, near) {
    if (this.#swallowing) return this.#swallowed.add(near.on("error", () => {}).resume());
    const path = this.#pathOf(incoming);
    if (!path) return near.destroy();
    const far = connect(this.server.port, "127.0.0.1");
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
    this.#tunnels.add({ near, far });
    this.tunnelsOpened++;
  }

  /** The open WebSockets still carry the browser's messages, but nothing comes back, and they don't close. */
  deafen() {
    for (const { near, far } of this.#tunnels) far.unpipe(near).resume();
  }

  /** All that is sent until `mend` vanishes, and the connections of that time are never answered or closed. */
  swallow() {
    this.#swallowing = true;
    this.deafen();
    for (const { near, far } of this.#tunnels) near.unpipe(far).resume();
  }

  /** No new connection gets through. */
  block() {
    this.#down = true;
  }

  /** Nor do the open ones. */
  cut() {
    this.block();
    for (const { near, far } of this.#tunnels) [near, far].forEach((socket) => socket.destroy());
    this.#swallowed.forEach((socket) => socket.destroy());
    this.#tunnels.clear();
  }

  mend() {
    this.#down = this.#swallowing = false;
  }
}

/** Has a `url`, as a server does, and closes when the test ends. */
export async function openLine(test, server, prefix = "") {
  const line = new Line(server, prefix);
  await once(line.proxy.listen(0, "127.0.0.1"), "listening");
  line.url = `http://127.0.0.1:${line.proxy.address().port}${prefix}`;
  test.after(() => {
    line.cut();
    line.proxy.close();
    line.proxy.closeAllConnections();
  });
  return line;
}
