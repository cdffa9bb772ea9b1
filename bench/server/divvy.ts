// Plays You Can't Win on Divvy, with the whole rules and the shipped deck.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

import WebSocket from "ws";

import { anyOf, PLAYERS, Running, type Subject, type Table } from "./subject";

interface View {
  over: boolean;
  awaited: number[];
  legal: string[];
  decision: number;
}

const HEAD_BYTES = 80; // of a message: its type, and the start of any view

/** It parses a view only when that is needed, or this program would fall behind before the server does. */
class Player {
  private latest: Buffer | View = { over: false, awaited: [], legal: [], decision: -1 };
  private sent = 0;
  private leaving = false;
  private onView = () => {};

  private constructor(private readonly socket: WebSocket) {
    socket.on("message", (bytes: Buffer) => {
      const head = bytes.toString("latin1", 0, HEAD_BYTES);
      if (head.includes('"type":"error"')) throw new Error(`Divvy refused something: ${bytes}`);
      if (!head.includes('"view":{')) return;
      this.latest = bytes;
      this.onView();
    });
    socket.on("close", (code) => {
      if (!this.leaving) throw new Error(`Divvy dropped a player: ${code}`);
    });
  }

  static async join(server: Running, code: string, name: string): Promise<Player> {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}r/${code}/ws`, {
      skipUTF8Validation: true,
    });
    const player = new Player(socket);
    await once(socket, "open");
    player.send({ type: "join", name });
    await once(socket, "message");
    return player;
  }

  get view(): View {
    if (Buffer.isBuffer(this.latest)) this.latest = (JSON.parse(String(this.latest)) as { view: View }).view;
    return this.latest;
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  move(): void {
    this.send({ type: "move", id: String(this.sent++), move: anyOf(this.view.legal) });
  }

  nextView(): Promise<void> {
    return new Promise((resolve) => (this.onView = resolve));
  }

  /** For a table whose other seats are bots. */
  playOut(): Promise<void> {
    let answered = this.view.decision;
    return new Promise((resolve) => {
      this.onView = () => {
        if (this.view.over) resolve();
        if (!this.view.legal.length || this.view.decision === answered) return;
        answered = this.view.decision;
        this.move();
      };
    });
  }

  leave(): void {
    this.leaving = true;
    this.socket.close();
  }
}

async function openRoom(server: Running): Promise<string> {
  return (await server.post<{ code: string }>("api/rooms", { game: "cant-win" })).code;
}

export class DivvyTable implements Table {
  private constructor(private readonly players: [Player, ...Player[]]) {}

  static async open(server: Running): Promise<DivvyTable> {
    const code = await openRoom(server);
    const table = new DivvyTable([await Player.join(server, code, "P0")]);
    while (table.players.length < PLAYERS)
      table.players.push(await Player.join(server, code, `P${table.players.length}`));
    await table.deal();
    return table;
  }

  private async allSee(action: () => void): Promise<void> {
    const views = this.players.map((player) => player.nextView());
    action();
    await Promise.all(views);
  }

  get over(): boolean {
    return this.players[0].view.over;
  }

  deal(): Promise<void> {
    return this.allSee(() => this.players[0].send({ type: "start" }));
  }

  move(): Promise<void> {
    return this.allSee(() => this.players[anyOf(this.players[0].view.awaited) - 1]?.move());
  }

  close(): void {
    this.players.forEach((player) => player.leave());
  }
}

/** A whole game in a room of its own, at a fifth of the cost to this program. */
export async function playAgainstBots(server: Running): Promise<void> {
  const player = await Player.join(server, await openRoom(server), "P0");
  for (let seat = 1; seat < PLAYERS; seat++) player.send({ type: "add_bot", level: "random" });
  player.send({ type: "start" });
  await player.playOut();
  player.leave();
}

export interface Divvy extends Subject {
  openTable(): Promise<DivvyTable>;
}

/** Its data goes beside the build, because /tmp may be memory and not a disk. */
export async function startDivvy(...flags: string[]): Promise<Divvy> {
  const data = mkdtempSync(join(__dirname, "data-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true }));
  const args = ["serve", "--listen", "127.0.0.1:0", "--data", data, "--no-rate-limits", ...flags];
  const server = await Running.start(join(__dirname, "../divvy"), args);
  return { server, openTable: () => DivvyTable.open(server) };
}
