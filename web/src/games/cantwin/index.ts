import { importer } from "../../app/fetched";
import { later } from "../../app/pages";
import { catalogues, isGentle } from "../../i18n/catalogue";
import type { GameModule } from "../game";
import * as about from "./about/en";
import { deckOffers } from "./decks";
import type { CantWinView } from "./schema";

const catalogue = catalogues({ es: () => import("./es"), de: () => import("./de") });

export const cantWin: GameModule<CantWinView> = {
  id: "cant-win",
  about: catalogue("about", about),
  rules: importer(() => import("./rules")),
  pieces: () => [["piggy", 4], ["cat", 14], ["crown", 20], ["diamond", 19], [isGentle() ? "soaker" : "gun"]],
  // The shipped deck is tuned for five players.
  usualBots: ["easy", "easy", "normal", "normal"],
  decks: deckOffers,
  page: { path: "editor", icon: "cards", Page: later(({ Editor }) => Editor) },
  screens: importer(() => import("./screens")),
};
