import type { ComponentType } from "preact";

/** `params` are the groups of the route's pattern. */
export interface PageProps {
  params: string[];
}

type Route = [pattern: RegExp, load: () => Promise<ComponentType<PageProps>>];

/** Each page is fetched when first opened. */
export const ROUTES: Route[] = [
  [/^$/, async () => (await import("../home/Home")).Home],
  [/^(?:g\/([\w-]+)|replay)$/, async () => (await import("../games/replay/ReplayPage")).ReplayPage],
  [/^tv$/, async () => (await import("../home/TvStart")).TvStart],
  [/^learn\/(cant-win|robbery)$/, async () => (await import("../home/Learn")).Learn],
  [/^rules(?:\/(cant-win|robbery))?$/, async () => (await import("../rules/Rules")).RulesPage],
  [/^teach$/, async () => (await import("../class/Teach")).Teach],
  [/^r\/(\w+)$/, async () => (await import("../room/RoomPage")).RoomPage],
  [/^r\/(\w+)\/tv(?:\/(\d+))?$/, async () => (await import("../tv/TvPage")).TvPage],
];
