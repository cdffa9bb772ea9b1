// A worker that holds an engine: it carries out the page's orders, and gives the engine this browser's saved games.
import { startEngine } from "../engine/engine";
import { runJob } from "../engine/job";
import type { Connection, Engine, Store } from "../engine/types";
import type { ServerMessage } from "../link/protocol";
import type { Order, Report } from "./orders";
import { openChannel, Overtaken, Saves, type TabNews } from "./saves";

const HELPER = "helper";

const report = (news: Report) => postMessage(news);

const connections = new Map<number, { code: string; connection: Connection }>();
/** Of each room, as this engine last read or saved it. */
const revisions = new Map<string, number | undefined>();
let engine: Engine;
let saves: Saves;
let otherTabs: BroadcastChannel | undefined;
let lastStep = Promise.resolve();

/** Orders keep their sequence, also while the engine starts or lets go of a room. */
const inTurn = (step: () => Promise<void> | void) => void (lastStep = lastStep.then(step));

const tellTabs = (news: TabNews) => otherTabs?.postMessage(news);

function hangUp(id: number) {
  connections.get(id)?.connection.close();
  if (connections.delete(id)) report({ type: "closed", id });
}

/** Another tab has changed the room. The client connects again by itself, gets what is stored, and repeats its move. */
function forget(code: string) {
  for (const [id, open] of connections) if (open.code === code) hangUp(id);
  inTurn(() => engine.release(code));
}

const store: Store = {
  readGame: (id) => saves.readGame(id),
  async readRoom(code) {
    const room = await saves.readRoom(code);
    revisions.set(code, room?.revision);
    return room?.text;
  },
  async save(code, change) {
    try {
      revisions.set(code, await saves.save(code, revisions.get(code), change));
    } catch (error) {
      if (error instanceof Overtaken) forget(code);
      else report({ type: "not_saved" });
      throw error;
    }
    tellTabs({ changed: code });
  },
};

/** Gives the function that keeps a room's label in step with the messages that it sends. */
function labeller(code: string) {
  let stored: string | undefined;
  return (text: string) => {
    const message = JSON.parse(text) as ServerMessage;
    if (message.type !== "state") return;
    const { game, phase, people, device, host } = message.room;
    const players = people.filter(({ id, gone }) => !gone && !(device && id === host));
    const label = { game, phase, names: players.map(({ name }) => name) };
    if (JSON.stringify(label) === stored) return;
    stored = JSON.stringify(label);
    saves.label(code, label).then(
      () => tellTabs({ labelled: code }),
      () => (stored = undefined),
    );
  };
}

function connect(id: number, code: string) {
  const relabel = labeller(code);
  report({ type: "opened", id });
  const connection = engine.connect(code, {
    message(text) {
      relabel(text);
      report({ type: "message", id, text });
    },
    closed: () => hangUp(id),
  });
  connections.set(id, { code, connection });
}

async function start({ module, copyName, botDelay }: Order & { type: "start" }) {
  const startHelper = () => new Worker(location.href, { name: HELPER });
  saves = new Saves(copyName);
  engine = await startEngine(module, { store, botDelay, startHelper });
  otherTabs = openChannel(copyName);
  otherTabs?.addEventListener("message", ({ data: { changed } }: MessageEvent<TabNews>) => {
    if (changed && revisions.has(changed)) forget(changed);
  });
}

function obey(order: Order): Promise<void> | void {
  switch (order.type) {
    case "start":
      return start(order);
    case "request": {
      const { id, method, target, body } = order;
      return void engine.request(method, target, body).then((answer) => report({ type: "answer", id, answer }));
    }
    case "connect":
      return connect(order.id, order.code);
    case "send":
      return connections.get(order.id)?.connection.send(order.text);
    case "close":
      return hangUp(order.id);
  }
}

if (self.name === HELPER) {
  onmessage = ({ data }) => runJob(data, (news) => postMessage(news));
} else {
  onmessage = ({ data }: MessageEvent<Order>) => inTurn(() => obey(data));
  onunhandledrejection = () => report({ type: "crashed" });
}
