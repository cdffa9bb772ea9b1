// What the benchmark needs of a server, whichever it is.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

export const PLAYERS = 5;

/** Five connections, seated at a game that has been dealt. Any refusal or lost socket ends the benchmark. */
export interface Table {
  readonly over: boolean;
  /** One legal move; done when all five have their new view. */
  move(): Promise<void>;
  close(): void;
}

export interface Subject {
  server: Running;
  openTable(): Promise<Table>;
}

const children = new Set<ChildProcess>();
process.on("exit", () => children.forEach((child) => child.kill("SIGKILL")));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export class Running {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** The program prints its address when it is ready. */
  static async start(program: string, args: string[]): Promise<Running> {
    const env = { ...process.env, NODE_ENV: "production" };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
    children.add(child);
    for await (const output of child.stdout.iterator({ destroyOnReturn: false })) {
      const url = /http:\S+/.exec(String(output));
      if (url) return new Running(child, url[0]);
    }
    throw new Error(`${program} did not start`);
  }

  private read(file: string): string {
    return readFileSync(`/proc/${this.child.pid}/${file}`, "utf8");
  }

  residentKiB(): number {
    return Number(/VmRSS:\s+(\d+)/.exec(this.read("status"))?.[1]);
  }

  /** User and system time of all its threads, which Linux counts in hundredths of a second. */
  cpuMicroseconds(): number {
    const fields = this.read("stat").split(") ")[1]?.split(" ") ?? [];
    return (Number(fields[11]) + Number(fields[12])) * 10_000;
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    const headers = { "content-type": "application/json" };
    const call = request(this.url + path, { method: "POST", headers, agent: false }).end(
      JSON.stringify(body),
    );
    const [response] = (await once(call, "response")) as [IncomingMessage];
    const answer = await text(response);
    if ((response.statusCode ?? 0) >= 300) throw new Error(`${path}: ${answer}`);
    return JSON.parse(answer) as Answer;
  }

  async stop(): Promise<void> {
    this.child.kill("SIGTERM");
    await once(this.child, "exit");
    children.delete(this.child);
  }
}

export function anyOf<Item>(items: Item[]): Item {
  const item = items[Math.floor(Math.random() * items.length)];
  if (item === undefined) throw new Error("nothing to choose from");
  return item;
}
