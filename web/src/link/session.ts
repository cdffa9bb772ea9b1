import { remember } from "../app/storage";
import { Store } from "../app/store";
import type { ChatLine, ClassState, Refused, ServerMessage, State } from "./protocol";
import { type Answer, type Order, Requests } from "./requests";
import * as seats from "./seats";
import { isGone, RoomSocket } from "./socket";

const MOST_LINES = 100;
const OFFLINE: Refused = { code: "offline", message: "" };
/** How a room ends the wait for an absent player's seat. */
const ENDS_OF_ASKING = ["turned_down", "not_away", "no_such_person"];

/** All that the page knows of its room. */
export interface Snapshot {
  /** False from the moment that the connection is in doubt, until the truth has been fetched again. */
  live: boolean;
  /** What keeps this client out for now. */
  obstacle?: Refused;
  /** Why this client is out for good. */
  ended?: string;
  truth?: State | ClassState;
  /** When `truth` came, by performance.now(). Its timers count from then. */
  heardAt: number;
  lines: ChatLine[];
  /** The room is locked, and keeps people's lines from this screen. */
  withheld?: boolean;
  /** The browser holds seats in this room, and the player has yet to say which one this tab plays. */
  undecided?: boolean;
  /** The seat that was tried, whose token the room does not take. */
  lostSeat?: seats.Seat;
  /** This client waits for an absent person's seat. `ask` is the number that the host sees. */
  asking?: { person: number; ask?: number };
  /** Why that wait ended without a seat. */
  notHandedOver?: Refused;
}

/** A screen that everybody looks at never uses a token, even if its browser holds one. */
export type Role = { kind: "screen"; table?: number } | { kind: "player"; linkToken?: string };

const roundOf = (truth?: State | ClassState) =>
  (truth?.type === "state" ? [truth.room] : (truth?.tables ?? []))
    .map(({ table, round, serial }) => `${table}:${serial ?? round}`)
    .join();

/** One client's stay in a room, across any number of connections. */
export class Session {
  readonly snapshot = new Store<Snapshot>({ live: false, heardAt: 0, lines: [] });
  /** The newest line, as it is said. */
  readonly said = new Store<ChatLine | undefined>(undefined);
  token?: string;
  /** From `welcome` until the truth that says whose seat it is. */
  private welcomed = false;
  private intention?: { round: string; move: string | null; decision: number };
  private readonly socket: RoomSocket;
  private readonly requests = new Requests(
    (message) => this.socket.send(message),
    () => this.socket.renew(),
  );

  constructor(
    readonly code: string,
    private readonly role: Role,
  ) {
    if (role.kind === "player") this.findSeat(role.linkToken);
    this.socket = new RoomSocket(code, {
      opened: () => this.introduce(),
      heard: (message) => this.hear(message),
      lost: (refusal) => this.lose(refusal),
      gone: (reason) => this.end(reason),
    });
  }

  /** Refused at once without a connection. If that is lost later, the request waits for the next. */
  ask(message: Order): Promise<Answer> {
    return this.snapshot.value.live ? this.requests.ask(message, this.round()) : Promise.resolve({ refused: OFFLINE });
  }

  join(name: string, observer = false): Promise<Answer> {
    return this.ask({ type: "join", name, observer, key: seats.keyToJoin(this.code) });
  }

  /** Asks the host for the seat of someone who is away. `snapshot` tells how it goes. */
  async askForSeat(person: number): Promise<void> {
    this.update({ asking: { ...this.snapshot.value.asking, person }, notHandedOver: undefined });
    const { refused } = await this.ask({ type: "ask_seat", person, key: seats.keyToJoin(this.code) });
    if (refused) this.update({ asking: undefined, notHandedOver: refused });
  }

  /** The room forgets the question with the connection that asked it. */
  stopAsking(): void {
    this.requests.finishAll({}, ["ask_seat"]);
    this.update({ asking: undefined });
    this.socket.renew();
  }

  isPlaying(move: string): boolean {
    return this.requests.has("move", move);
  }

  /** What the turn timer is to play if it runs out on this decision. */
  intend(move: string | null, decision: number): void {
    const before = this.standingIntention();
    if (move === (before?.decision === decision ? before.move : null)) return;
    this.intention = { round: this.round(), move, decision };
    if (this.snapshot.value.live) this.socket.send({ type: "intend", move, decision });
  }

  askWhichSeat(): void {
    this.update({ undecided: true });
  }

  /** Plays one of the browser's seats in this tab. */
  takeSeat(token: string): void {
    this.update({ undecided: false, lostSeat: undefined });
    if (token === this.token) return;
    // The next connection must not repeat for this seat what was meant for the other.
    if (this.token) this.requests.finishAll({ refused: OFFLINE });
    this.intention = undefined;
    this.useToken(token);
    this.update({ truth: undefined });
    this.socket.renew();
  }

  /** Takes up the seat that another tab of this browser has taken. */
  followOtherTabs(): void {
    const { undecided, ended } = this.snapshot.value;
    const [seat] = seats.seatsIn(this.code);
    if (this.role.kind === "player" && !this.token && !undecided && !ended && seat) this.takeSeat(seat.token);
  }

  close(): void {
    this.requests.hold();
    this.socket.close();
  }

  private round() {
    return roundOf(this.snapshot.value.truth);
  }

  private standingIntention() {
    return this.intention?.round === this.round() ? this.intention : undefined;
  }

  private update(change: Partial<Snapshot>) {
    this.snapshot.set({ ...this.snapshot.value, ...change });
  }

  private useToken(token: string | undefined) {
    seats.setSeatOfTab(this.code, (this.token = token));
  }

  /** A link's token is used before the player has chosen, to learn whose seat it is. */
  private findSeat(linked: string | undefined) {
    const held = seats.seatsIn(this.code).map(({ token }) => token);
    this.useToken(linked ?? seats.seatOfTab(this.code) ?? (held.length === 1 ? held[0] : undefined));
    if (linked || !this.token) this.update({ undecided: held.some((token) => token !== linked) });
  }

  private introduce() {
    if (this.role.kind === "screen")
      return this.socket.send({ type: "watch", table: this.role.table, key: seats.screenKey() });
    const token = this.token ?? seats.unansweredKey(this.code);
    this.socket.send(token ? { type: "join", token } : { type: "watch" });
  }

  private hear(message: ServerMessage) {
    const { lines, asking } = this.snapshot.value;
    switch (message.type) {
      case "welcome":
        this.welcomed = true;
        return this.useToken(message.token);
      case "state":
      case "class":
        return this.learn(message);
      case "asked":
        return this.update({ asking: asking && { ...asking, ask: message.ask } });
      case "error":
        return message.id ? this.requests.hear(message) : this.turnedAway(message);
      case "history":
        return this.update({ lines: message.lines, withheld: message.withheld });
      case "chat":
        this.update({ lines: [...lines, message].slice(-MOST_LINES) });
        return this.said.set(message);
      case "bye":
        return this.end(message.reason);
      default:
        return this.requests.hear(message);
    }
  }

  private learn(truth: State | ClassState) {
    const wasLive = this.snapshot.value.live;
    if (this.welcomed) this.keepSeat(truth);
    this.update({ truth, heardAt: performance.now(), live: true, obstacle: undefined });
    if (!wasLive) this.resume();
  }

  private keepSeat(truth: State | ClassState) {
    const me = truth.type === "state" ? truth.room.people.find(({ id }) => id === truth.you) : undefined;
    if (!this.token || !(me || (truth.type === "class" && truth.teacher))) return;
    this.welcomed = false;
    seats.keepSeat(this.code, { token: this.token, name: me?.name, person: me?.id, teacher: !me });
    this.requests.finishAll({}, ["join", "ask_seat"]);
    this.update({ asking: undefined });
  }

  /** Tells a new connection what the room knew only of the old one, or may never have heard. */
  private resume() {
    const { asking, truth } = this.snapshot.value;
    // The lines follow only if there are any, and all may have been erased meanwhile.
    this.update({ lines: [], withheld: false });
    this.requests.repeat(this.round());
    // The old connection stays until the new one has asked too, or the host would see the question flicker.
    const asked = asking && !this.requests.has("ask_seat") ? this.askForSeat(asking.person) : Promise.resolve();
    void asked.then(() => this.snapshot.value.live && this.socket.settle());
    const { move = null, decision } = this.standingIntention() ?? {};
    if (truth?.type === "state" && truth.view && truth.view.decision === decision)
      this.socket.send({ type: "intend", move, decision });
  }

  private turnedAway(refused: Refused) {
    const { live, asking } = this.snapshot.value;
    if (refused.code === "bad_token") this.loseSeat();
    else if (!live) this.socket.fail(refused);
    else if (asking && ENDS_OF_ASKING.includes(refused.code))
      this.update({ asking: undefined, notHandedOver: refused });
  }

  /** Without a token it was a key that the room never heard of, and nothing is lost. */
  private loseSeat() {
    const { token } = this;
    if (token && this.requests.has("leave")) return this.end("left");
    if (token) {
      const lostSeat = seats.seatsIn(this.code).find((seat) => seat.token === token) ?? { token };
      seats.forgetSeat(this.code, token);
      this.useToken(undefined);
      this.requests.finishAll({ refused: { code: "bad_token", message: "" } });
      this.update({ lostSeat, truth: undefined, undecided: seats.seatsIn(this.code).length > 0 });
    }
    this.socket.send({ type: "watch" });
  }

  private lose(refusal?: Refused) {
    this.requests.hold();
    this.update({ live: false, obstacle: refusal ?? this.snapshot.value.obstacle });
  }

  private end(reason: string) {
    this.close();
    if (isGone({ code: reason })) seats.forgetSeat(this.code);
    else if (this.token) seats.forgetSeat(this.code, this.token);
    this.useToken(undefined);
    remember(`draft in ${this.code}`, undefined, "sessionStorage");
    this.update({ live: false, ended: reason });
    this.requests.finishAll({});
  }
}
