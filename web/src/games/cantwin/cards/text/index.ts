import { catalogue } from "../../text";
import * as en from "./en";

export const text = catalogue("cards", en);
