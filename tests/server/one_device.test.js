// A shared device over a real socket, where each message is checked against the schema.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";

test("one device plays a game for all, and its record has their names as mended", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const code = await server.openRoom({ game: "robbery", one_device: true });
  const device = await server.join(code, "The device");
  for (const name of ["Ann", "Bp"]) await device.must({ type: "add_player", name });
  await device.must({ type: "start" });

  const seen = () => device.must({ type: "seen", decision: device.state.view.decision });
  const lookInTurn = async () => {
    for (const seat of [1, 2]) {
      await device.until((state) => state.room.device.next === seat && state.seat === 0);
      await device.must({ type: "lift", seat });
      await device.until(({ view }) => view.seat === seat && view.job);
      await seen();
    }
    await device.until(({ room }) => room.device.showing);
    await seen();
  };
  await lookInTurn();
  await device.must({ type: "ready" });
  await lookInTurn();
  await device.must({ type: "pass", seat: 1 });
  await device.must({ type: "pass", seat: 0 });
  await device.must({ type: "move", seats: [1], move: "offer 30 20" });
  await device.must({ type: "move", seats: [2], move: "back 1" });
  const { room, view } = await device.until(({ view }) => view.over);
  assert.deepEqual(view.winners, [1]);

  await device.must({ type: "rename", person: room.people.find(({ name }) => name === "Bp").id, name: "Bo" });
  await server.restart();
  assert.deepEqual((await server.get(`/api/rooms/${code}/record`)).json.names, ["Ann", "Bo"]);
});
