import { wholeCatalogue } from "../../../i18n/catalogue";
import * as de from "./de";
import * as en from "./en";
import * as es from "./es";

export const text = wholeCatalogue({ en, es, de });
