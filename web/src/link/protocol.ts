// Made from schema/protocol.json by `make types`. Do not edit.

/** What a room's WebSocket sends. Skip a type that you do not know. */
export type ServerMessage =
  | State
  | ClassState
  | Welcome
  | Ack
  | ErrorMessage
  | Asked
  | Chat
  | History
  | Hint
  | Told
  | Export
  | Plots
  | Bye
  | Pong;
export type OptionValue = ((string | number | boolean) | number[]) | undefined;
export type OpenQuestion = SurveyQuestion & {
  /** Goes into the answer. */
  form: number;
  round: number;
};
export type SurveyQuestion = QuestionOutline & {
  text: string;
  choices?: {
    key: string;
    text: string;
  }[];
  /** It is one of the game's own, in English. */
  usual?: true;
  /** It is no longer asked. */
  retired?: true;
};
/** A check on the rules that the student got wrong. */
export type Correction = SurveyQuestion & {
  right: string;
  explanation: string;
};
export type Room = Table &
  RoomSettings & {
    code: string;
    /** The next game. The one on the table is view.game. */
    game: string;
    options: Options;
    own_deck: boolean;
    least: number;
    most: number;
    /** A person's id, or 0. */
    host: number;
    asks: SeatAsk[];
    last_result: LastResult | null;
    ready: number[];
    /** In milliseconds. */
    turn_left: number | null;
    guided: boolean;
    hints: boolean;
    device?: Device;
  };
/** The overview of a class. It holds no secret. */
export type ClassState = RoomSettings & {
  type: "class";
  version: number;
  code: string;
  game: string;
  teacher: boolean;
  /** How many have been given. */
  answers?: number;
  /** For the teacher. */
  questions?: PlannedQuestion[];
  survey?: SurveyProgress;
  /** For the teacher. */
  announcements?: Announcement[];
  options: Options;
  /** The latest that any table has begun, or 0. */
  round: number;
  /** Until then, only the teacher gets the treatments. */
  revealed: boolean;
  treatments?: Treatment[];
  rotate?: boolean;
  /** Beside repeats: students who have yet to meet some treatment. */
  unmet?: number;
  /** For the teacher, between rounds of a rotation: students whom it is about to fail. */
  repeats?: number;
  asks: SeatAsk[];
  tables: ClassTable[];
  /** Games that were ended before their table was ready. They have no result. */
  false_starts?: number;
  results: ClassResult[];
};
/** The name of one of the game's own questions, or a question of the teacher's. */
export type PlannedQuestion = string | OwnQuestion;
/** Each game that a class can play adds its own keys. */
export type ClassTable = Table & {
  /** Empty while it is hidden. */
  preset: string;
  /** Of the game on the table, or in the lobby of the next. */
  treatment?: string;
  next_treatment?: string;
  /** The seats that are still in the game. */
  alive: number[];
};
/** It was refused, and nothing changed. */
export type ErrorMessage = Refused & {
  type: "error";
  id?: string;
};
export type Chat = ChatLine & {
  type: "chat";
};
export type GameChoice = "students" | "with_bots" | "rehearsal";
/** What a room's WebSocket takes. */
export type ClientMessage = {
  /** Asks for an ack or an error with this id. */
  id?: string;
  /** The same id again gets the same answer, and does nothing. */
  once?: boolean;
} & (
  | {
      type: "join";
      name?: string;
      key?: Key;
      observer?: boolean;
      token?: string | null;
    }
  | {
      type: "watch";
      table?: number;
      key?: Key;
    }
  | {
      type: "ask_seat";
      person: number;
      key: Key;
    }
  | {
      type: "tell";
      round?: number;
      from?: number;
    }
  | {
      type: "ping" | "hint" | "ready" | "leave" | "delete";
    }
  | {
      type: "export";
      what?: "seats" | "events" | "answers" | "attendance" | "codebook";
      /** The answers include free text. */
      text?: boolean;
    }
  | {
      type: "plots";
      games?: GameChoice;
    }
  | {
      type: "move";
      id: string;
      /** As in view.legal. */
      move: string;
      /** On one device: for whom. Of several, the lot picks one. */
      seats?: number[];
      /** From the view. The move is refused if the question has changed. */
      decision?: number;
    }
  | {
      type: "add_player";
      name: string;
    }
  | {
      type: "rename";
      person: number;
      name: string;
    }
  | {
      type: "pass" | "lift";
      seat: number;
    }
  | {
      type: "seen";
      decision: number;
    }
  | {
      type: "intend";
      move: string | null;
      decision: number;
    }
  | {
      type: "chat";
      text?: string;
      phrase?: string;
      about?: number;
      to?: "table" | "gallery";
      table?: number;
    }
  | {
      type: "observe" | "sit_out" | "stand_in";
      on: boolean;
      /** For the host or the teacher. */
      person?: number;
    }
  | {
      type: "start" | "end" | "lobby" | "rehearse";
      /** For the teacher. */
      table?: number;
    }
  | {
      type: "pause";
      on: boolean;
      table?: number;
    }
  | {
      type: "add_bot";
      level?: string;
      table?: number;
    }
  | {
      type: "setup";
      game: string;
      options?: Options | null;
      deck?: DeckChoice;
    }
  | {
      type: "order";
      people: number[];
    }
  | {
      type: "settings";
      locked?: boolean;
      hide_code?: boolean;
      chat?: boolean;
      gentle?: boolean;
      turn_seconds?: number;
    }
  | {
      type: "remove" | "host";
      person: number;
    }
  | {
      type: "hand_over";
      person: number;
      ask?: number;
      to?: number;
    }
  | {
      type: "answer";
      form: number;
      question: string;
      /** Null skips the question. */
      value: number | string | null;
    }
  | {
      type: "questions";
      questions: PlannedQuestion[];
    }
  | {
      type: "turn_down";
      ask: number;
    }
  | {
      type: "tables";
      questions?: PlannedQuestion[];
      tables: string[];
      treatments?: Treatment[];
      rotate?: boolean;
      game?: string;
      options?: Options;
    }
  | {
      type: "shuffle";
      keep_treatments?: boolean;
    }
  | {
      type: "reveal";
      on: boolean;
    }
  | {
      type: "assign";
      person: number;
      table: number;
    }
);
/** A secret that the client makes. */
export type Key = string;
/** The cards, the name of a built-in deck, or null for the shipped one. */
export type DeckChoice = Card[] | (string | null);

/** The whole truth for one client. */
export interface State {
  type: "state";
  /** Only grows, also across restarts. */
  version: number;
  /** 0 for anyone without one. */
  seat: number;
  /** The client's id in room.people, or 0. */
  you: number;
  /** The latest move that the turn timer made for this player. */
  timer_move?: {
    n: number;
    move: string;
  };
  /** Null in the lobby. */
  view: View | null;
  /** For a student. */
  questions?: OpenQuestion[];
  corrections?: Correction[];
  announcements?: Announcement[];
  room: Room;
}
/** All that one seat may know. Each game adds its own keys. */
export interface View {
  game: string;
  players: number;
  options: Options;
  /** Whose view this is, from 1. A spectator has 0. */
  seat: number;
  over: boolean;
  winners: number[];
  /** The seats that the table waits for. */
  awaited: number[];
  /** Grows when the question before the players changes. */
  decision: number;
  /** The moves that this seat can make now. */
  legal: string[];
}
/** A game's options, by key. */
export interface Options {
  [k: string]: OptionValue | undefined;
}
export interface QuestionOutline {
  id: string;
  when: "before" | "after";
  kind: "scale" | "choice" | "text" | "check";
  /** The group that is asked, such as attacks. */
  only?: string;
}
export interface Announcement {
  n: number;
  text: string;
  table?: number;
}
/** What a room and a table of a class have in common. */
export interface Table {
  /** From 1 in a class, and else 0. */
  table: number;
  phase: "lobby" | "playing" | "over";
  round: number;
  /** In a class, of the latest game begun here. It never repeats. */
  serial?: number;
  rehearsal?: boolean;
  people: Person[];
  waiting: number[];
  paused: boolean;
  /** In milliseconds. */
  clock_left: number | null;
  notices: RoomNotice[];
  /** The ids of the latest finished games, oldest first. */
  games: string[];
}
export interface Person {
  id: number;
  name: string;
  /** In the lobby, the seat to come. 0 for none. */
  seat: number;
  score: number;
  /** The games in the score in which all just got their stakes back. */
  even_splits?: number;
  /** Its level. */
  bot?: string;
  away?: true;
  stand_in?: true;
  observer?: true;
  sits_out?: true;
  gone?: true;
  removed?: true;
  /** Gone to another table of the class, where they have another id. */
  moved?: true;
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
  /** Asks for the wording without violence. */
  gentle: boolean;
  /** 0 for no turn timer. */
  turn_seconds: number;
}
/** Someone who has not joined asks for the seat of this person. */
export interface SeatAsk {
  ask: number;
  person: number;
}
export interface LastResult {
  round: number;
  id: string;
  game: string;
  /** Their names. */
  winners: string[];
  /** All tied, and each just got their stake back. */
  even?: true;
}
/** Where the device is, in a room that is played on one. It holds no secret. */
export interface Device {
  /** The seat that the cover names, or 0. */
  next: number;
  /** The seats that it has yet to reach. */
  due: number[];
  /** The game waits until everybody has seen the table. */
  showing: boolean;
  /** For each seat, the moves that need no lifted cover. */
  moves: string[][];
}
export interface OwnQuestion {
  when?: "before" | "after";
  kind: "scale" | "choice" | "text";
  text: string;
  /** For a scale, its two ends. */
  choices?: string[];
  only?: string;
}
/** Numbers of students. */
export interface SurveyProgress {
  /** Have a question open. */
  answering: number;
  check_asked: number;
  check_done: number;
  /** Have done the check with no mistake. */
  check_right: number;
}
export interface Treatment {
  name: string;
  options?: Options;
}
/** One game that ended in a class. Each game adds its own keys. */
export interface ClassResult {
  table: number;
  round: number;
  preset: string;
  /** Its id, or null if it was dropped. */
  game: string | null;
  players: number;
  bots: number;
  seconds: number;
  /** As its table had it. */
  serial?: number;
  /** Left out while it is hidden. */
  treatment?: string;
  /** Seats that a bot played for a student. */
  stand_ins?: number[];
  /** Only of a rehearsal, or from an older release. */
  false_start?: true;
  /** What each seat took home. */
  payoffs?: number[];
}
export interface Welcome {
  type: "welcome";
  token: string;
}
/** It was done, and is on disk. */
export interface Ack {
  type: "ack";
  id: string;
}
export interface Refused {
  code: string;
  message: string;
  /** With too_late: the seat that was first. */
  by?: number;
  /** With name_taken and locked: who here has that name. */
  person?: number;
  away?: boolean;
  /** The key of the option that is wrong. */
  option?: string;
  problem?: string;
  least?: number;
  most?: number;
}
export interface Asked {
  type: "asked";
  ask: number;
  person: number;
}
export interface ChatLine {
  person: number;
  name: string;
  seat: number;
  text?: string;
  /** The key of a quick phrase. */
  phrase?: string;
  /** The key of a bot's table talk. */
  reason?: string;
  about?: number;
  value?: number;
  /** It is the teacher's. */
  announcement?: true;
  /** Only the eliminated get it. */
  gallery?: true;
}
export interface History {
  type: "history";
  lines: ChatLine[];
  /** This screen gets only the bots' lines. */
  withheld?: true;
}
export interface Hint {
  type: "hint";
  decision: number;
  /** Null when the advice is to wait. */
  move: string | null;
  reason: string;
  about: number;
  value: number;
  /** The reason in English. */
  text: string;
}
export interface Told {
  type: "told";
  round: number;
  /** The next `from`. */
  moves: number;
  story?: string;
  table?: string;
  over?: boolean;
}
export interface Export {
  type: "export";
  csv: string;
  /** Games that have no events because their records are gone. */
  left_out?: number;
}
export interface Plots {
  type: "plots";
  games: GameChoice;
  /** That each of two series needs before they can be told apart. */
  least_tables: number;
  series: Series[];
  plots: Plot[];
}
/** The games of one treatment or, while treatments are hidden, of all. */
export interface Series {
  treatment?: Treatment;
  tables: number;
  games: number;
  with_stand_ins: number;
  /** Games that are not among these, because a bot played. */
  left_out: number;
}
export interface Plot {
  key: string;
  unit: "rate" | "amount" | "change" | "seconds" | "scale";
  /** Each group has one cell, for all tables, since some series has too few answers. */
  pooled?: boolean;
  /** Its groups are rounds. */
  by_round?: boolean;
  question?: SurveyQuestion;
  groups: {
    key: string;
    /** One for each series. */
    cells: PlotCell[];
    /** Pairs of series, from 0, of which the first is established to be higher. */
    established: number[][];
  }[];
}
export interface PlotCell {
  dots: {
    table: number;
    value: number;
    /** A bot or a stand-in played there. */
    bot?: true;
  }[];
  mean: number | null;
  /** Of the 95% interval, with the table as the unit. */
  low: number | null;
  high: number | null;
  tables: number;
  games: number;
  /** The seats, strikes, games or answers that it is the mean of. */
  count: number;
}
export interface Bye {
  type: "bye";
  reason: "left" | "removed" | "expired" | "deleted";
}
export interface Pong {
  type: "pong";
}
/** A row of a deck. */
export interface Card {
  number: number;
  name?: string;
  rule: string;
  /** The words that the card shows in place of its rule. */
  text?: string;
  flavour?: string;
  /** A motif, none, or the name of a file. */
  art?: string;
}
/** The line that an exec: bot reads for each decision. */
export interface BotQuestion {
  seat: number;
  view: View;
  game: number;
  seed: number;
}
/** The line that an exec: bot reads after each game, once it has written `want results`. */
export interface BotResult {
  seat: number;
  view: View;
  game: number;
  payoff: number;
}
/** The body of a 4xx or 5xx answer. */
export interface RefusalBody {
  error: Refused;
}
/** GET /healthz */
export interface Health {
  ok: true;
  rescues?: number;
}
/** GET /api/server */
export interface ServerAddress {
  url: string;
  reachable: boolean;
  given: boolean;
  container?: true;
}
/** The body of POST /api/qr */
export interface QrRequest {
  text: string;
}
/** Its answer */
export interface QrCode {
  /** Of 0 and 1, for light and dark. */
  rows: string[];
}
/** The body of POST /api/rooms */
export interface RoomRequest {
  game?: string;
  options?: Options | null;
  deck?: DeckChoice;
  guided?: boolean;
  questions?: PlannedQuestion[];
  one_device?: boolean;
  gentle?: boolean;
  /** Makes a class: the name of a treatment, or a preset, for each table. */
  tables?: string[];
  /** A plan's file has this and a name. The server reads neither. */
  format?: 1;
  name?: string;
  treatments?: Treatment[];
  rotate?: boolean;
}
/** Its answer, and GET /api/rooms/CODE */
export interface RoomCode {
  code: string;
  /** The teacher's, for a new class. */
  token?: string;
}
/** GET /api/games/ID and /api/rooms/CODE/record, and the body of POST /api/steps */
export interface GameRecord {
  format: number;
  game: string;
  players: number;
  options?: Options;
  deck?: Card[];
  moves: string[];
  names?: (string | null)[];
  gentle?: boolean;
}
/** GET /api/jobs/ID, POST /api/jobs/ID/stop, and the answer to a request that starts a job */
export interface Job {
  id: string;
  state: "waiting" | "running" | "done";
  percent: number;
  /** It was ended early. */
  stopped: boolean;
  /** Once it is done. */
  result: {
    [k: string]: unknown | undefined;
  } | null;
}
/** GET /api/games/ID/steps, and the answer to POST /api/steps */
export interface StepPage {
  game: string;
  players: number;
  names: (string | null)[];
  gentle?: true;
  seat: number;
  /** Of steps in the whole game. */
  count: number;
  from: number;
  steps: Step[];
}
export interface Step {
  /** Null for the table before the first move. */
  move: string | null;
  text: string;
  view: View;
}
/** GET /api/games */
export interface GameList {
  games: GameDescription[];
}
export interface GameDescription {
  name: string;
  title: string;
  least_players: number;
  most_players: number;
  usual_players: number;
  uses_deck: boolean;
  options: OptionDescription[];
  /** The first is the default. */
  presets: {
    name: string;
    options: Options;
  }[];
  /** The game's own questions for a class. */
  questions?: QuestionOutline[];
  bots: {
    name: string;
    about: string;
  }[];
}
export interface OptionDescription {
  key: string;
  kind: "number" | "switch" | "choice" | "amounts";
  /** Null if it depends on the table. */
  default: OptionValue | undefined | null;
  least?: number;
  most?: number;
  choices?: string[];
}
