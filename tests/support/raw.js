// Bytes on a socket, for what a well-behaved HTTP client would not send.
import { once } from "node:events";
import { connect } from "node:net";

/** A socket whose `heard` is all that has come so far, and whose `ended` resolves to that in the end. */
export async function dial(server) {
  const socket = connect(server.port, "127.0.0.1");
  socket.heard = "";
  socket.on("data", (bytes) => (socket.heard += bytes.toString("latin1")));
  socket.on("error", () => {}); // "close" follows
  socket.ended = new Promise((resolve) => socket.on("close", () => resolve(socket.heard)));
  await once(socket, "connect");
  return socket;
}

/** All that the server says before it hangs up. */
export async function exchange(server, text) {
  const socket = await dial(server);
  socket.write(text);
  return socket.ended;
}

export function head(line, ...headers) {
  return [`${line} HTTP/1.1`, "Host: localhost", ...headers, "", ""].join("\r\n");
}
