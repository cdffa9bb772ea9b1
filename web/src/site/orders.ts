// What the page and a worker say to each other. An `id` names one request or one connection.
import type { Answer } from "../engine/types";

export type Order =
  | { type: "start"; module: WebAssembly.Module; copyName: string; botDelay?: number }
  | { type: "request"; id: number; method: "GET" | "POST"; target: string; body?: Uint8Array }
  | { type: "connect"; id: number; code: string }
  | { type: "send"; id: number; text: string }
  | { type: "close"; id: number };

export type Reply =
  | { type: "answer"; id: number; answer: Answer }
  | { type: "opened"; id: number }
  | { type: "message"; id: number; text: string }
  | { type: "closed"; id: number };

/** Beside replies: the browser refused a save, or the engine can't go on. */
export type Report = Reply | { type: "not_saved" } | { type: "crashed" };
