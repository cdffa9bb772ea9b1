import { catalogue } from "../../../../i18n/catalogue";
import * as en from "./en";

export const text = catalogue("cards", en);
