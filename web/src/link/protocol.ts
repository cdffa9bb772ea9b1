// The messages of docs/protocol.md.
import type { View } from "../room/table";

export type Options = Record<string, string | number | boolean | number[] | undefined>;

export interface Person {
  id: number;
  name: string;
  seat: number;
  score: number;
  bot?: string;
  away?: true;
  stand_in?: true;
  observer?: true;
  sits_out?: true;
  gone?: true;
  removed?: true;
}

/** Someone who has not joined asks for the seat of `person`. */
export interface SeatAsk {
  ask: number;
  person: number;
}

export interface RoomNotice {
  n: number;
  kind: "handed_over" | "timed_out" | "removed";
  person: number;
  name?: string;
  /** The member who got the seat. */
  to?: string;
  chosen?: true;
  ready?: true;
}

export interface RoomSettings {
  locked: boolean;
  hide_code: boolean;
  chat: boolean;
  gentle: boolean;
  turn_seconds: number;
}

/** What a room and a table of a class have in common. */
export interface Table {
  table: number;
  phase: "lobby" | "playing" | "over";
  round: number;
  people: Person[];
  waiting: number[];
  paused: boolean;
  clock_left: number | null;
  games: string[];
  notices: RoomNotice[];
}

export interface LastResult {
  round: number;
  id: string;
  game: string;
  winners: string[];
}

export interface Room extends Table, RoomSettings {
  code: string;
  game: string;
  options: Options | null;
  own_deck: boolean;
  least: number;
  most: number;
  host: number;
  guided: boolean;
  hints: boolean;
  turn_left: number | null;
  last_result: LastResult | null;
  asks: SeatAsk[];
}

export interface State {
  type: "state";
  seat: number;
  you: number;
  view: View | null;
  room: Room;
  /** What the turn timer played for this player, at the notice `n`. */
  timer_move?: { n: number; move: string };
}

export interface ClassTable extends Table {
  preset: string;
  stage: string | null;
  alive: number;
  offers: number;
  attacks: number;
}

export interface ClassResult {
  table: number;
  round: number;
  preset: string;
  game: string | null;
  outcome: "deal" | "time" | "stopped";
  players: number;
  bots: number;
  seconds: number;
  attacks: number;
  lies: number;
  shares: number[] | null;
  inequality: number | null;
}

export interface ClassState extends RoomSettings {
  type: "class";
  game: string;
  code: string;
  teacher: boolean;
  options: Options | null;
  tables: ClassTable[];
  results: ClassResult[];
  asks: SeatAsk[];
}

export interface ChatLine {
  person: number;
  name: string;
  seat: number;
  text?: string;
  phrase?: string;
  reason?: string;
  about?: number;
  value?: number;
  gallery?: true;
}

export interface Refused {
  code: string;
  message: string;
  /** With `too_late`: the seat that was first. */
  by?: number;
  /** With a bad option: its key, what is wrong, and the bounds. */
  option?: string;
  problem?: string;
  least?: number;
  most?: number;
  /** With `name_taken` and `locked`: who here has that name. */
  person?: number;
}

export type Incoming =
  | State
  | ClassState
  | ({ type: "error"; id?: string } & Refused)
  | ({ type: "chat" } & ChatLine)
  | { type: "welcome"; token: string }
  | { type: "ack"; id: string }
  | { type: "asked"; ask: number }
  | { type: "history"; lines: ChatLine[]; withheld?: true }
  | { type: "hint" }
  | { type: "export"; csv: string }
  | { type: "bye"; reason: string }
  | { type: "pong" };

export interface Outgoing {
  type: string;
  [key: string]: unknown;
}
