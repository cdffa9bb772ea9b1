import { catalogue } from "../../i18n/catalogue";
import * as en from "./en";

export const text = catalogue(en, { es: () => import("./es"), de: () => import("./de") });
