// The token for each room that this browser has joined. All its tabs share them, and so share a seat.
import { recall, remember } from "../app/storage";

const MOST_KEPT = 100;

const entries = () => recall<[code: string, token: string][]>("tokens") ?? [];

export const tokenFor = (code: string) => new Map(entries()).get(code);

/** `undefined` forgets the room. */
export function keepToken(code: string, token: string | undefined): void {
  const others = entries().filter(([other]) => other !== code);
  remember("tokens", token ? [...others, [code, token]].slice(-MOST_KEPT) : others);
}

export const latestRoom = () => entries().pop()?.[0];

/** The token of a link to a seat. It leaves the address bar, where it could be seen or shared by mistake. */
export function takeTokenFromAddress(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) history.replaceState(null, "", location.pathname);
  return token ?? undefined;
}
