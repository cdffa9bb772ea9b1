// The one seam between the client and the static site, where an engine in the browser stands in for the server.
// The site's own entry fills it, so the server's bundle holds none of web/src/site.
import type { ComponentType } from "preact";
import type { Words } from "../site/text";
import type { Call } from "./api";
import type { Route } from "./routes";

/** As much of a WebSocket as a room needs. */
export interface Line {
  readonly readyState: number;
  send(text: string): void;
  close(): void;
  onopen: ((event: Event) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  onmessage: ((event: MessageEvent<string>) => void) | null;
}

export interface Site {
  /** In place of a request under api/. Throws a Refusal if there is no answer. */
  answer(path: string, call: Call): Promise<Response>;
  connect(code: string): Line;
  /** The token of this device in every room, so that a saved game needs nothing beside it. */
  token: string;
  /** They go before the server's. */
  routes: Route[];
  text(): Words;
  /** For the home page: the saved games, and how the site is doing. */
  Shelf: ComponentType;
  /** Says that a feature needs a server, and how to get one. */
  NeedsServer: ComponentType<{ feature: keyof Words["needs"] }>;
}

/** Undefined on a server. */
export let site: Site | undefined;

/** Before the first drawing. */
export const becomeSite = (it: Site) => (site = it);
