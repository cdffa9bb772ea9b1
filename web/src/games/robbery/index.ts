import { importer } from "../../app/fetched";
import { reasonSentence } from "../common/screen";
import type { GameModule } from "../game";
import * as about from "./about/en";
import { recap } from "./news";
import { Robbery } from "./Robbery";
import type { RobberyView } from "./schema";
import { drawingOf } from "./Slip";
import { catalogue, text } from "./text";

export const robbery: GameModule<RobberyView> = {
  id: "robbery",
  about: catalogue("about", about),
  rules: importer(() => import("./rules")),
  pieces: () => [["success"], [drawingOf("gun")], ["banknote"], [drawingOf("knife")], ["failure"]],
  source: "https://experimentalgamedesign.sites.northeastern.edu/2021/12/11/final-project-the-robbery/",
  usualBots: ["peacemaker", "haggler", "opportunist", "fearful"],
  sameForAll: { stakes: "stake" },
  Screen: Robbery,
  recap,
  isOut: ({ seats, seat }) => seats[seat - 1]?.alive === false,
  // Neighbours put the same thing in different words.
  talk(line, seat, nameOf) {
    const others = text().rephrasings[line.reason ?? ""] ?? [];
    return others[seat % (others.length + 1)] ?? reasonSentence(text().reasons, line, nameOf);
  },
};
