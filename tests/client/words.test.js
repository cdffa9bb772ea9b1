// Grammar by language, and the words that a game's C and its screens share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, scratch } from "../support/divvy.js";
import { load } from "./load.js";

const { storyFrom, talkFrom, rulebookFrom, shownLanguage, list, plural, minutes } = load("games/words", "i18n/format");
const pathOf = (name) => join(ROOT, `src/games/robbery/words/${name}.json`);
const read = (name) => JSON.parse(readFileSync(pathOf(name)));

test("lists, plurals and numbers follow the language that is shown", () => {
  const sample = () => [list(["Ann", "Bo", "Cy"]), plural(1, "# card", "# cards"), plural(12345, "# card", "# cards")];
  assert.deepEqual(sample(), ["Ann, Bo and Cy", "1 card", "12,345 cards"]);
  shownLanguage.set("de");
  assert.deepEqual(sample(), ["Ann, Bo und Cy", "1 card", "12.345 cards"]);
  assert.deepEqual([-1, 59.6, 65, 3600].map(minutes), ["0:00", "1:00", "1:05", "60:00"]);
});

test("a name that looks like a blank stays as it was typed", () => {
  const { words } = storyFrom(read("story.en"));
  assert.equal(words.backs("{offer} {gun} $&", 2), "{offer} {gun} $& backs offer 2.");
});

test("a bot's line is found by its key, and an unknown reason keeps the server's English", () => {
  const say = (reason) => talkFrom(read("talk.de"), { reason, about: 2 }, (seat) => `Platz ${seat}`);
  assert.equal(say("back_fair.peacemaker.2"), "Von Herzen gern, Platz 2.");
  assert.equal(say("back_fair"), "Das ist fair, Platz 2, bin dabei.");
  assert.equal(say("newer.any.0"), undefined);
  assert.equal(storyFrom(read("story.de")).words.why({ reason: "newer", text: "Hello." }, String), "Hello.");
});

test("no two of the bots' lines are alike", () => {
  for (const language of ["en", "es", "de"]) {
    const lines = Object.values(read(`talk.${language}`)).flatMap((voices) => Object.values(voices).flat());
    assert.equal(new Set(lines).size, lines.length, language);
  }
});

test("the wording without violence reaches every rule, sentence and reason", () => {
  const violence =
    /\b(guns?|knife|weapons?|armed|attack|shoots|stabs|eliminated|cuchillo|armas?|dispara|Pistole|Messer|Waffen?\w*)\b/i;
  for (const language of ["en", "es", "de"]) {
    const file = read(`story.${language}`);
    const talk = Object.values(read(`talk.${language}`));
    const everything = (wording) => {
      const { why, ...story } = storyFrom(file)[wording];
      const sentences = Object.values(story).map((sentence) => sentence.call?.(null, 1, 2, 3, 4) ?? sentence);
      const reasons = Object.keys(file.reasons).map((reason) => why({ reason }, String));
      return JSON.stringify([rulebookFrom(read(`rules.${language}`))[wording], sentences, reasons, talk]);
    };
    assert.match(everything("words"), violence);
    assert.equal(violence.exec(everything("gentle"))?.[0], undefined, language);
  }
});

test("the build refuses a translation whose keys, blanks or rulings are not the English's", () => {
  const faults = [
    ["story", ({ reasons }) => delete reasons.advise_job, /reasons lacks "advise_job"/],
    ["story", ({ reasons }) => (reasons.whims = "?"), /reasons has "whims"/],
    ["talk", ({ grab }) => (grab.any[0] = "{nmae}"), /"grab.any.0" has no blank \{nmae\}/],
    ["talk", ({ grab }) => grab.easy.pop(), /"grab.easy.0" is in only one/],
    ["story", ({ story }) => (story["backs(name, offer)"] = "{target}"), /has no blank \{target\}/],
    ["story", ({ gentle }) => (gentle.story.shoots = "?"), /"shoots" replaces nothing/],
    ["rules", ({ rules }) => (rules["talk.show"] += "*"), /"talk.show" must .* be a ruling only if/],
  ];
  for (const [part, spoil, message] of faults) {
    const words = read(`${part}.de`);
    spoil(words);
    const spoiled = join(scratch(), "de.json");
    writeFileSync(spoiled, JSON.stringify(words));
    const run = spawnSync(join(ROOT, "tools/words.py"), [pathOf(`${part}.en`), spoiled], { encoding: "utf8" });
    assert.equal(run.status, 1);
    assert.match(run.stderr, message);
  }
});
