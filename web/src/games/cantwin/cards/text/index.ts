import { catalogue } from "../../catalogue";
import * as en from "./en";

export const text = catalogue("cards", en);
