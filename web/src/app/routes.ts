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
];
