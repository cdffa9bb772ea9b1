// The seats that this browser holds. All its tabs share them, and each tab remembers which one it plays. Where storage
// is blocked, the tab holds them alone.
import { site } from "../app/site";
import { recall, recallInTab, remember, rememberInTab } from "../app/storage";

export interface Seat {
  token: string;
  /** Whose it is, once the room has said so. */
  name?: string;
  person?: number;
  teacher?: boolean;
}

/** A key is a token that this browser made, and of which it has not yet heard that the room took it. */
type Entry = [code: string, token: string, about?: Omit<Seat, "token"> & { key?: true }];

const MOST_KEPT = 100;

/** Not randomUUID, which plain HTTP lacks. */
export const randomText = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const freshKey = () => randomText(16);

function entries(): Entry[] {
  const all = [...(recallInTab<Entry[]>("tokens") ?? []), ...(recall<Entry[]>("tokens") ?? [])];
  return [...new Map(all.map((entry) => [`${entry[0]} ${entry[1]}`, entry])).values()];
}

function store(all: Entry[]) {
  const kept = all.slice(-MOST_KEPT);
  rememberInTab("tokens", remember("tokens", kept) ? undefined : kept);
}

const confirmed = () => entries().filter(([, , about]) => !about?.key);
const without = (code: string, token?: string) =>
  entries().filter((entry) => entry[0] !== code || (token && entry[1] !== token));

export const seatsIn = (code: string): Seat[] =>
  confirmed()
    .filter(([room]) => room === code)
    .map(([, token, about]) => ({ ...about, token }));

export const keepSeat = (code: string, { token, ...about }: Seat) =>
  store([...without(code, token), [code, token, about]]);

/** Without a token, all of the room's. */
export const forgetSeat = (code: string, token?: string) => store(without(code, token));

export const latestRoom = () => confirmed().pop()?.[0];

/** False if the seats would be lost with this tab. */
export const seatsAreStored = () => Boolean(site) || !recallInTab("tokens");

export const seatOfTab = (code: string) => recallInTab<string>(`seat in ${code}`);
export const setSeatOfTab = (code: string, token: string | undefined) => rememberInTab(`seat in ${code}`, token);

/** The key of an attempt to join whose answer has not come. */
export const unansweredKey = (code: string) =>
  site?.token ?? entries().find(([room, , about]) => room === code && about?.key)?.[1];

/** Stored before it is sent, and the same until the room has taken it, so that a lost answer loses no seat. */
export function keyToJoin(code: string): string {
  const key = unansweredKey(code) ?? freshKey();
  store([...without(code, key), [code, key, { key: true }]]);
  return key;
}

/** By this a locked room knows a TV again. */
export function screenKey(): string {
  const key = recallInTab<string>("screen") ?? recall<string>("screen") ?? freshKey();
  if (!remember("screen", key)) rememberInTab("screen", key);
  return key;
}

/** The token of a link to a seat. It leaves the address bar, where it could be seen or shared by mistake. */
export function takeTokenFromAddress(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get("token") || undefined;
  if (token) history.replaceState(history.state, "", location.pathname);
  return token;
}
