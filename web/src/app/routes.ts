import type { ComponentType } from "preact";
import { Home } from "../home/Home";
import { Learn } from "../home/Learn";
import { TvStart } from "../home/TvStart";
import { RoomPage } from "../room/RoomPage";
import { RulesPage } from "../rules/Rules";
import { TvPage } from "../tv/TvPage";
import { later } from "./pages";

/** `params` are the groups of the route's pattern. */
export interface PageProps {
  params: string[];
}

/** All that a player needs comes in one file, so a game never waits for more. */
export const ROUTES: [pattern: RegExp, page: ComponentType<PageProps>][] = [
  [/^$/, Home],
  [/^tv$/, TvStart],
  [/^teach$/, later(({ Teach }) => Teach)],
  [/^learn\/(cant-win|robbery)$/, Learn],
  [/^rules(?:\/(cant-win|robbery))?$/, RulesPage],
  [/^r\/(\w+)$/, RoomPage],
  [/^r\/(\w+)\/tv(?:\/(\d+))?$/, TvPage],
  [/^(?:g\/([\w-]+)|replay)$/, later(({ ReplayPage }) => ReplayPage)],
  [/^editor$/, later(({ Editor }) => Editor)],
];
