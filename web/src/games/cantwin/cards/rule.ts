// Words a card's rule in the player's language, from its parsed form (see docs/views.md).
import { list } from "../../../i18n/format";
import type { ParsedRule, Term, TermKind } from "../schema";
import { text } from "./text";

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

/** Whom the rule names: "Even numbers, except 2 and 4". */
export function ruleSubject({ any, except }: ParsedRule): string {
  if (any.length === 0) return text().noRule;
  const named = list(wordGroups(any));
  return capitalised(except.length > 0 ? text().except(named, list(wordGroups(except))) : named);
}

/** The rule as its card shows it, in two parts: "Even numbers" and "can't win". */
export function ruleParts(rule: ParsedRule): [subject: string, verdict?: string] {
  if (rule.any.length === 0) return [text().noRule];
  const single =
    wordGroups(rule.any).length === 1 &&
    rule.any.every((group) => isBareList(group) || group.some(([kind]) => kind === "highest" || kind === "lowest"));
  return [ruleSubject(rule) + (rule.except.length > 0 ? "," : ""), text().cantWin[single ? "one" : "many"]];
}

export const ruleSentence = (rule: ParsedRule) => ruleParts(rule).join(" ");
