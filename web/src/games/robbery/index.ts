import { importer } from "../../app/fetched";
import type { GameModule } from "../game";
import * as about from "./about/en";
import { catalogue } from "./catalogue";
import { drawingOf } from "./drawings";
import type { RobberyView } from "./schema";
import { talk } from "./talk";

export const robbery: GameModule<RobberyView> = {
  id: "robbery",
  about: catalogue("about", about),
  rules: importer(() => import("./rules")),
  pieces: () => [["success"], [drawingOf("gun")], ["banknote"], [drawingOf("knife")], ["failure"]],
  source: "https://experimentalgamedesign.sites.northeastern.edu/2021/12/11/final-project-the-robbery/",
  usualBots: ["peacemaker", "haggler", "opportunist", "fearful"],
  usualOptions: { talk: true },
  tableRules: ["guns", "knives", "payout", "talk"],
  sameForAll: { stakes: "stake" },
  screens: importer(() => import("./screens")),
  isOut: ({ seats, seat }) => seats[seat - 1]?.alive === false,
  talk,
};
