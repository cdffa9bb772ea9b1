// The words for the plots of rules/analysis.c, by their keys.
import { wholeCatalogue } from "../../../../i18n/catalogue";
import * as de from "./de";
import * as en from "./en";
import * as es from "./es";

export const plots = wholeCatalogue({ en, es, de });
