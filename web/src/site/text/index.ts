import { catalogues } from "../../i18n/catalogue";
import * as en from "./en";

export type Words = typeof en.words;

export const text = catalogues({ es: () => import("../es"), de: () => import("../de") })("site", en);
