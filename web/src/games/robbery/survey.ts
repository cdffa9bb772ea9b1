import de from "../../../../src/games/robbery/words/questions.de.json";
import en from "../../../../src/games/robbery/words/questions.en.json";
import es from "../../../../src/games/robbery/words/questions.es.json";
import { wholeCatalogue } from "../../i18n/catalogue";
import { surveyFrom } from "../survey";

export const survey = wholeCatalogue({ en: surveyFrom(en), es: surveyFrom(es), de: surveyFrom(de) });
