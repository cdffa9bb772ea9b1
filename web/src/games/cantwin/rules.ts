import deFile from "../../../../src/games/cantwin/words/rules.de.json";
import enFile from "../../../../src/games/cantwin/words/rules.en.json";
import esFile from "../../../../src/games/cantwin/words/rules.es.json";
import { rulebookFrom } from "../words";

export const de = rulebookFrom(deFile);
export const en = rulebookFrom(enFile);
export const es = rulebookFrom(esFile);
