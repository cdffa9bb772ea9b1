// The words of a game's questions for a class.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/divvy.js";
import { load } from "./load.js";

const { surveyFrom } = load("games/survey");

test("the wording without violence reaches every question, and no blank is left", () => {
  const violence =
    /\b(guns?|knife|weapons?|attack|cuchillo|armas?|ata[cq]\w+|Pistole|Messer|Waffen?|an\w*greif\w+)\b|pistola(?! de agua)/i;
  for (const language of ["en", "es", "de"]) {
    const file = JSON.parse(readFileSync(join(ROOT, `src/games/robbery/words/questions.${language}.json`)));
    const all = (wording) => Object.values(surveyFrom(file)[wording]).flatMap(Object.values).join("\n");
    assert.match(all("words"), violence);
    assert.equal(violence.exec(all("gentle"))?.[0], undefined, language);
    assert.doesNotMatch(all("words") + all("gentle"), /[{}]/);
  }
});
