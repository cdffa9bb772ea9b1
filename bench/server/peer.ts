// Plays on the peer: seats come from its lobby, and moves go over socket.io's WebSocket transport.
import { join } from "node:path";

import { io } from "socket.io-client";

import { anyOf, PLAYERS, Running, type Subject, type Table } from "./subject";

interface State {
  G: { hand: number[]; pick: number | null };
  ctx: { gameover?: object };
  _stateID: number;
}

async function takeSeat(server: Running, match: string, playerID: string) {
  const path = `games/cant-win/${match}/join`;
  const joined = await server.post<{ playerCredentials: string }>(path, {
    playerID,
    playerName: `P${playerID}`,
  });
  const credentials = joined.playerCredentials;
  const socket = io(`${server.url}cant-win`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    timeout: 120_000,
  });
  socket.emit("sync", match, playerID, credentials, PLAYERS);
  const seat = {
    socket,
    state: await new Promise<State>((resolve) => socket.once("sync", (_, { state }) => resolve(state))),
    onUpdate: () => {},
    pick() {
      const payload = { type: "play", args: [anyOf(seat.state.G.hand)], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, seat.state._stateID, match, playerID);
    },
  };
  socket.on("update", (_, state: State) => {
    seat.state = state;
    seat.onUpdate();
  });
  socket.on("connect_error", (error: Error) => {
    throw error;
  });
  socket.on("disconnect", (why: string) => {
    if (why !== "io client disconnect") throw new Error(`the peer dropped a player: ${why}`);
  });
  return seat;
}

async function openTable(server: Running): Promise<Table> {
  const { matchID } = await server.post<{ matchID: string }>("games/cant-win/create", {
    numPlayers: PLAYERS,
  });
  const seats: Awaited<ReturnType<typeof takeSeat>>[] = [];
  while (seats.length < PLAYERS) seats.push(await takeSeat(server, matchID, String(seats.length)));
  return {
    get over() {
      return seats.every(({ state }) => state.ctx.gameover);
    },
    async move() {
      const updates = seats.map((seat) => new Promise<void>((resolve) => (seat.onUpdate = resolve)));
      anyOf(seats.filter(({ state }) => state.G.pick === null)).pick();
      await Promise.all(updates);
    },
    close: () => seats.forEach(({ socket }) => socket.close()),
  };
}

export async function startPeer(): Promise<Subject> {
  const server = await Running.start(process.execPath, [join(__dirname, "peer-server.js")]);
  return { server, openTable: () => openTable(server) };
}
