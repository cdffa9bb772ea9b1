import type { ComponentType } from "preact";
import { Teach } from "../class/Teach";
import { ReplayPage } from "../games/replay/ReplayPage";
import { Home } from "../home/Home";
import { Learn } from "../home/Learn";
import { TvStart } from "../home/TvStart";
import { RoomPage } from "../room/RoomPage";
import { RulesPage } from "../rules/Rules";
import { TvPage } from "../tv/TvPage";

/** `params` are the groups of the route's pattern. */
export interface PageProps {
  params: string[];
}

type Route = [pattern: RegExp, load: () => ComponentType<PageProps> | Promise<ComponentType<PageProps>>];

/** All that a player needs comes in one file, so a game never waits for more. */
export const ROUTES: Route[] = [
  [/^$/, () => Home],
  [/^tv$/, () => TvStart],
  [/^teach$/, () => Teach],
  [/^learn\/(cant-win|robbery)$/, () => Learn],
  [/^rules(?:\/(cant-win|robbery))?$/, () => RulesPage],
  [/^r\/(\w+)$/, () => RoomPage],
  [/^r\/(\w+)\/tv(?:\/(\d+))?$/, () => TvPage],
  [/^(?:g\/([\w-]+)|replay)$/, () => ReplayPage],
  [/^editor$/, async () => (await import("../editor/Editor")).Editor],
];
