// A plan as a file (docs/teaching.md). It is also a body for POST /api/rooms, where the server checks all that is
// left open here. A file is read whole or refused, so that no lesson runs on a plan that was half understood.
import type { GameDescription, OptionDescription, Options, PlannedQuestion, Treatment } from "../../link/protocol";
import { MOST_CHOICES, MOST_QUESTIONS } from "../survey/planned";
import { asRequest, isNameTaken, MOST_TABLES, MOST_TREATMENTS, NAME_MOST_CHARACTERS, type Plan } from "./plan";
import { text } from "./text";

const FORMAT = 1;
const FILE_MOST_BYTES = 200_000;

export interface NamedPlan {
  name: string;
  plan: Plan;
}

export const asFile = (game: string, { name, plan }: NamedPlan) => ({ format: FORMAT, name, game, ...asRequest(plan) });

export type PlanFile = ReturnType<typeof asFile>;

type Keys = Record<string, unknown>;
type Reader<Value> = (place: string, value: unknown) => Value;

function refuse(words: string): never {
  throw new Error(words);
}

/** `place` is where the value stands in the file, such as treatments[2].name. */
const mustBe = (place: string, wanted: string) => refuse(text().file.mustBe(place, wanted));

function objectAt(place: string, value: unknown, keys: string[]): Keys {
  if (typeof value !== "object" || !value || Array.isArray(value)) mustBe(place, text().file.object);
  const stray = Object.keys(value as Keys).find((key) => !keys.includes(key));
  if (stray !== undefined) refuse(text().file.unknownKey(place ? `${place}.${stray}` : stray, keys.join(", ")));
  return value as Keys;
}

function listAt<Item>(place: string, value: unknown, [least, most]: [number, number], read: Reader<Item>): Item[] {
  const fits = Array.isArray(value) && value.length >= least && value.length <= most;
  return fits ? value.map((item, at) => read(`${place}[${at}]`, item)) : mustBe(place, text().file.list(least, most));
}

const stringAt: Reader<string> = (place, value) => (typeof value === "string" ? value : mustBe(place, text().file.string));

const oneOf = <Value>(place: string, value: unknown, allowed: readonly Value[]): Value =>
  allowed.includes(value as Value) ? (value as Value) : mustBe(place, allowed.map((each) => JSON.stringify(each)).join(" / "));

function optionAt(place: string, value: unknown, option: OptionDescription, seats: number) {
  const { kind, choices = [], least = 0, most = 0 } = option;
  const amountAt: Reader<number> = (place, amount) =>
    typeof amount === "number" && Number.isInteger(amount) && amount >= least && amount <= most
      ? amount
      : mustBe(place, text().file.whole(least, most));
  if (kind === "number") return amountAt(place, value);
  if (kind === "amounts") return listAt(place, value, [1, seats], amountAt);
  return oneOf<string | boolean>(place, value, kind === "switch" ? [true, false] : choices);
}

function optionsAt(place: string, value: unknown, { options, most_players }: GameDescription): Options {
  const given = objectAt(place, value ?? {}, options.map(({ key }) => key));
  return Object.fromEntries(
    options
      .filter(({ key }) => key in given)
      .map((option) => [option.key, optionAt(`${place}.${option.key}`, given[option.key], option, most_players)]),
  );
}

function treatmentsAt(value: unknown, game: GameDescription): Treatment[] {
  const treatments: Treatment[] = [];
  listAt("treatments", value, [1, MOST_TREATMENTS], (place, item) => {
    const treatment = objectAt(place, item, ["name", "options"]);
    const name = stringAt(`${place}.name`, treatment.name).trim();
    if (!name || [...name].length > NAME_MOST_CHARACTERS || isNameTaken(treatments, name))
      mustBe(`${place}.name`, text().file.ownName(NAME_MOST_CHARACTERS));
    treatments.push({ name, options: optionsAt(`${place}.options`, treatment.options, game) });
  });
  return treatments;
}

function questionAt(place: string, value: unknown, { questions = [] }: GameDescription): PlannedQuestion {
  if (typeof value === "string") return oneOf(place, value, questions.map(({ id }) => id));
  const { when, kind, text, choices, only } = objectAt(place, value, ["when", "kind", "text", "choices", "only"]);
  return {
    when: oneOf(`${place}.when`, when ?? "after", ["before", "after"] as const),
    kind: oneOf(`${place}.kind`, kind, ["scale", "choice", "text"] as const),
    text: stringAt(`${place}.text`, text),
    ...(choices !== undefined && { choices: listAt(`${place}.choices`, choices, [0, MOST_CHOICES], stringAt) }),
    ...(only !== undefined && { only: stringAt(`${place}.only`, only) }),
  };
}

/** Throws an Error that tells the teacher what is wrong, and where. */
export function planFrom(json: unknown, game: GameDescription): NamedPlan {
  if (!(json as Keys | null)?.treatments) refuse(text().file.notAPlan);
  const file = objectAt("", json, ["format", "name", "game", "treatments", "tables", "rotate", "options", "questions"]);
  oneOf("format", file.format ?? FORMAT, [FORMAT]);
  oneOf("game", file.game ?? game.name, [game.name]);
  const treatments = treatmentsAt(file.treatments, game);
  const names = treatments.map(({ name }) => name);
  const plan = {
    treatments,
    tables: listAt("tables", file.tables, [1, MOST_TABLES], (place, name) =>
      names.indexOf(oneOf(place, stringAt(place, name).trim(), names)),
    ),
    rotate: oneOf("rotate", file.rotate ?? false, [true, false]),
    options: optionsAt("options", file.options, game),
    questions: listAt("questions", file.questions ?? [], [0, MOST_QUESTIONS], (place, item) => questionAt(place, item, game)),
  };
  return { name: stringAt("name", file.name ?? ""), plan };
}

export async function readPlanFile(file: Blob, game: GameDescription): Promise<NamedPlan> {
  if (file.size > FILE_MOST_BYTES) refuse(text().file.notAPlan);
  const words = await new Response(file)
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => refuse(text().file.notUtf8));
  let json: unknown;
  try {
    json = JSON.parse(words);
  } catch (error) {
    refuse(text().file.notJson((error as Error).message));
  }
  return planFrom(json, game);
}
