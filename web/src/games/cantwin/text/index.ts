import { catalogues } from "../../../i18n/catalogue";
import * as en from "./en";

export const catalogue = catalogues({ es: () => import("../es"), de: () => import("../de") });
export const text = catalogue("screen", en);
