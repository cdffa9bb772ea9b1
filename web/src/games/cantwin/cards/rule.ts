// A card's rule in words. English has those of the printed card, and other languages are worded from the parsed form
// (see docs/views.md). The designer's own `text` is shown to everybody.
import { list, shownLanguage } from "../../../i18n/format";
import type { ParsedRule, Term, TermKind } from "../schema";
import { text } from "./text";

export interface Worded {
  parsed: ParsedRule;
  rule?: string;
  caption?: string;
  text?: string;
}

type Parts = [subject: string, verdict?: string];
type Phrases = Partial<Record<TermKind, (...values: number[]) => string>>;

/** How a language builds "odd" + "multiples" + "of 3" + "above 10". */
export interface Grammar {
  /** A term that makes a whole group. */
  alone: Phrases;
  adjectives: Partial<Record<TermKind, string>>;
  nouns: Partial<Record<TermKind, string>>;
  plainNoun: string;
  /** What follows the noun of the same kind. */
  complements: Phrases;
  /** What follows any other noun. */
  tails: Phrases;
  describe: (adjectives: string[], noun: string) => string;
}

const phrase = (phrases: Phrases, [kind, ...values]: Term) => phrases[kind]?.(...values);
const isBareList = (group: Term[]) => group.length === 1 && group[0]?.[0] === "list";

function wordGroup(group: Term[]): string {
  const { alone, adjectives, nouns, plainNoun, complements, tails, describe } = text().grammar;
  if (String(group) === "at_least,0") return text().everything;
  const whole = group.length === 1 && group[0] && phrase(alone, group[0]);
  if (whole) return whole;

  const head = group.find(([kind]) => kind in nouns);
  const rest = group.filter((term) => term !== head);
  return [
    describe(
      rest.flatMap(([kind]) => adjectives[kind] ?? []),
      (head && nouns[head[0]]) ?? plainNoun,
    ),
    head && phrase(complements, head),
    list(rest.flatMap((term) => phrase(tails, term) ?? [])),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Bare numbers come first, or they would seem to belong to a "multiples of" before them. */
function wordGroups(groups: Term[][]): (string | number)[] {
  const numbers = groups.filter(isBareList).flatMap(([term]) => term?.slice(1) ?? []);
  return [...numbers, ...groups.filter((group) => !isBareList(group)).map(wordGroup)];
}

const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

function fromParsed({ any, except }: ParsedRule): Parts {
  if (any.length === 0) return [text().noRule];
  const named = wordGroups(any);
  const single =
    named.length === 1 &&
    any.every((group) => isBareList(group) || group.some(([kind]) => kind === "highest" || kind === "lowest"));
  const subject = except.length > 0 ? `${text().except(list(named), list(wordGroups(except)))},` : list(named);
  return [capitalised(subject), text().cantWin[single ? "one" : "many"]];
}

/** The closing stands on a line of its own. */
function split(sentence: string): Parts {
  const closing = sentence.search(/ can(.|no)t win\.?$/i);
  return closing > 0 ? [sentence.slice(0, closing), sentence.slice(closing + 1)] : [sentence];
}

/** The rule as its card shows it, in two parts: "Even numbers" and "can't win". */
export function ruleParts(card: Worded): Parts {
  const printed = card.text || (shownLanguage.value === "en" && (card.caption || card.rule));
  return printed ? split(printed) : fromParsed(card.parsed);
}

/** Whom the rule names: "Even numbers, except 2 and 4". */
export const ruleSubject = (card: Worded) => ruleParts(card)[0].replace(/,$/, "");

export const ruleSentence = (card: Worded) => ruleParts(card).join(" ");
