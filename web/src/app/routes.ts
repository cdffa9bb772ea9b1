import type { ComponentType } from "preact";
import { GAMES } from "../games";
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

export type Route = [pattern: RegExp, page: ComponentType<PageProps>];

const GAME = GAMES.map(({ id }) => id).join("|");

export const ROUTES: Route[] = [
  [/^$/, Home],
  [/^tv$/, TvStart],
  [/^teach$/, later(({ Teach }) => Teach)],
  [RegExp(`^learn/(${GAME})$`), Learn],
  [RegExp(`^rules(?:/(${GAME}))?$`), RulesPage],
  [RegExp(`^rules/(${GAME})-projected$`), later(({ Briefing }) => Briefing)],
  [/^r\/(\w+)$/, RoomPage],
  [/^r\/(\w+)\/tv(?:\/(\d+))?$/, TvPage],
  [/^(?:g\/([\w-]+)|replay)$/, later(({ ReplayPage }) => ReplayPage)],
  ...GAMES.flatMap(({ page }): Route[] => (page ? [[RegExp(`^${page.path}$`), page.Page]] : [])),
];
