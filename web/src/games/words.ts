// Reads the words that a game's C and its screens share, from src/games/NAME/words. The build has checked their keys
// and blanks against the English.
import type { Edition } from "../i18n/catalogue";
import type { Rulebook, Section } from "./game";

type Texts = Record<string, string>;
type Blank = string | number;

/** A blank with no value stays. What is filled in is not read again, so a name stays as it was typed. */
export const fill = (text: string, values: Partial<Record<string, Blank>>) =>
  text.replace(/\{(\w+)\}/g, (blank, name: string) => String(values[name] ?? blank));

interface RulesFile {
  credit: string;
  remark?: string;
  terms: Texts;
  rules: Texts;
  gentle: { terms: Texts };
}

export function rulebookFrom({ credit, remark, terms, rules, gentle }: RulesFile): Edition<Rulebook> {
  const book = (terms: Texts): Rulebook => {
    const sections: Section[] = [];
    for (const [key, text] of Object.entries(rules)) {
      const filled = fill(text, terms);
      if (!key.includes(".")) sections.push({ title: filled, spoils: key === "versions", points: [] });
      else sections.at(-1)?.points.push(filled.endsWith("*") ? { ruling: filled.slice(0, -1) } : filled);
    }
    return { sections, credits: remark ? `${credit} ${remark}` : credit };
  };
  return { words: book(terms), gentle: book({ ...terms, ...gentle.terms }) };
}

interface StoryFile<Story> {
  terms: Texts;
  story: Story;
  reasons: Texts;
  gentle: { terms: Texts; story?: Texts; reasons?: Texts };
}

type Blanks<Names> = Names extends `${string}, ${infer Rest}` ? [Blank, ...Blanks<Rest>] : [Blank];

/** The key "backs(name, offer)" is a function `backs` of two blanks, and "time" is a sentence. */
type Sentences<Story> = {
  [Key in keyof Story as Key extends `${infer Name}(${string})` ? Name : Key]: Key extends `${string}(${infer Names})`
    ? (...blanks: Blanks<Names>) => string
    : string;
};

/** Why a bot acts, as a key with its blanks, and in English for a key that the game's words lack. */
export interface Reason {
  reason?: string | null;
  about?: number;
  value?: number;
  text?: string;
}

export function storyFrom<Story extends Texts>(file: StoryFile<Story>) {
  const read = (terms: Texts, story: Texts, reasons: Texts) => {
    const sentences = Object.entries(story).map(([key, text]) => {
      const [name, ...blanks] = key.match(/\w+/g) ?? [];
      const say = (...values: Blank[]) =>
        fill(text, { ...terms, ...Object.fromEntries(blanks.map((blank, place) => [blank, values[place]])) });
      return [name, blanks.length > 0 ? say : say()];
    });
    const why = ({ reason, about = 0, value = 0, text = "" }: Reason, nameOf: (seat: number) => string) => {
      const line = reasons[reason ?? ""];
      return line ? fill(line, { ...terms, name: nameOf(about), value }) : text;
    };
    return { ...(Object.fromEntries(sentences) as Sentences<Story>), why };
  };
  const { terms, story, reasons, gentle } = file;
  return {
    words: read(terms, story, reasons),
    gentle: read({ ...terms, ...gentle.terms }, { ...story, ...gentle.story }, { ...reasons, ...gentle.reasons }),
  };
}

/** For each motive, each voice's lines. */
export type TalkFile = Partial<Record<string, Partial<Record<string, string[]>>>>;

/** A bot's line by its key, such as "grab.strong.0", if the file has it. */
export function talkFrom(file: TalkFile, { reason, about = 0, value = 0 }: Reason, nameOf: (seat: number) => string) {
  const [motive = "", voice = "any", place = 0] = reason?.split(".") ?? [];
  const line = file[motive]?.[voice]?.[Number(place)];
  return line && fill(line, { name: nameOf(about), value });
}
