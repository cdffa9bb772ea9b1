// Keeps every kind of the server's threads busy at once. `make tsan` runs it under ThreadSanitizer.
import assert from "node:assert/strict";
import { test } from "node:test";

import { FOR_TESTS, startServer } from "../support/server.js";

test("commits, bots, heavy requests and metrics can all go on at once, up to the moment it stops", async () => {
  const server = await startServer({ args: [...FOR_TESTS, "--metrics", "127.0.0.1:0"] });
  const play = async (level) => {
    const { players } = await server.table({ people: 2, bots: [level, level, level] });
    const [{ room }] = await Promise.all(players.map((player) => player.playOut()));
    assert.equal((await server.get(`/api/games/${room.games[0]}/steps`)).status, 200);
    assert.equal((await server.post("/api/qr", { text: room.code })).status, 200);
    assert.ok((await server.metric("divvy_commits_total")) > 0);
    await players[0].must({ type: "start" });
  };
  const haggle = async () => {
    const { players } = await server.table({
      game: "robbery",
      people: 1,
      bots: ["random", "normal", "strong"],
    });
    await players[0].must({ type: "ready" });
  };
  await Promise.all([
    ...["random", "easy", "normal", "normal", "easy", "strong"].map(play),
    haggle(),
    haggle(),
  ]);
  await server.stop();
});
