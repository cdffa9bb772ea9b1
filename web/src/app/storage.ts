// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

const unsaved = new Map<string, unknown>();

// Two servers may share an origin under different prefixes.
const scoped = (key: string) => `divvy:${new URL(document.baseURI).pathname}:${key}`;

/** What is in sessionStorage goes when the tab is closed. */
type Place = "localStorage" | "sessionStorage";
const storageAt = (place: Place) => (place === "localStorage" ? localStorage : sessionStorage);

export function recall<Value>(key: string, place: Place = "localStorage"): Value | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as Value | undefined;
  try {
    return (JSON.parse(storageAt(place).getItem(scoped(key)) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. False if the value will not outlast the page. */
export function remember(key: string, value: unknown, place: Place = "localStorage"): boolean {
  try {
    if (value === undefined) storageAt(place).removeItem(scoped(key));
    else storageAt(place).setItem(scoped(key), JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

// What a tab remembers of the address that it shows. That outlasts a reload, even where storage is blocked.

export const recallInTab = <Value>(key: string) => (history.state as Record<string, Value> | null)?.[key];

export function rememberInTab(key: string, value: unknown): void {
  if (value !== recallInTab(key)) history.replaceState({ ...history.state, [key]: value }, "");
}
