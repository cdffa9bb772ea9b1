// Holds what passes between the tests and a server to the schema. The schema lets objects gain keys; here a key
// that it does not declare is a fault. Faults fail the test file when it ends.
import { execFileSync } from "node:child_process";

import Ajv from "ajv/dist/2019.js";

import { ROOT } from "./divvy.js";

const JOIN = "tools/join_schemas.py schema/protocol.json $(find src/games tests/third_game -name schema.json)";
const joined = execFileSync("sh", ["-c", JOIN], { cwd: ROOT, encoding: "utf8" });

/** Closed where it is used and not where it is defined, since one definition may be a part of another. */
const closed = (schema) => ({ ...schema, unevaluatedProperties: false });
const { $defs } = JSON.parse(joined, (key, value) => {
  if (key === "items" && !Array.isArray(value)) return closed(value);
  if (key !== "properties") return value;
  return Object.fromEntries(Object.entries(value).map(([name, property]) => [name, closed(property)]));
});

const ajv = new Ajv({ strictTypes: false, strictTuples: false, validateSchema: false, code: { optimize: false } });
ajv.addSchema({ $defs }, "divvy");
const validators = {};

/** What is wrong with the value as the schema's `name`, or "". */
export function faultOf(name, value) {
  const validate = (validators[name] ??= ajv.compile(closed({ $ref: `divvy#/$defs/${name}` })));
  if (validate(value)) return "";
  const lines = validate.errors.map(({ instancePath, message, params }) =>
    [instancePath, message, params.unevaluatedProperty ?? ""].join(" "),
  );
  return [...new Set(lines)].join("; ");
}

const faults = new Map();
process.on("exit", () => {
  for (const [fault, value] of faults) console.error(`Against the schema: ${fault}\n  in ${value}`);
  if (faults.size) process.exitCode = 1;
});

export function check(name, value) {
  const fault = faultOf(name, value);
  if (fault && faults.size < 10) faults.set(`${name}: ${fault}`, JSON.stringify(value).slice(0, 2000));
}

const NAME_OF_TYPE = Object.fromEntries(
  $defs.ServerMessage.oneOf.map(({ $ref }) => {
    const name = $ref.split("/").at(-1);
    return [($defs[name].allOf?.at(-1) ?? $defs[name]).properties.type.const, name];
  }),
);

/** By its own definition, so that a fault is not lost among those of all the other types. */
export const checkMessage = (message) => check(NAME_OF_TYPE[message.type] ?? "ServerMessage", message);

/** The answer of each route, and its request if that is JSON. */
const ROUTES = [
  [/\/healthz/, "Health"],
  [/\/api\/server/, "ServerAddress"],
  [/\/api\/qr/, "QrCode", "QrRequest"],
  [/\/steps/, "StepPage"],
  [/\/review/, "GameReview"],
  [/\/record|\/api\/games\/./, "GameRecord"],
  [/\/api\/games/, "GameList"],
  [/\/api\/rooms/, "RoomCode", "RoomRequest"],
  [/\/api\/jobs/, "Job"],
  [/\/api\/decks\/balance/, "Job", "DeckRequest"],
  [/\/api\/decks/, "Reading", "DeckRequest"],
];

/** `sent` counts only if it was accepted, since tests send wrong things on purpose. */
export function checkExchange(url, sent, status, json) {
  if (status >= 400) return check("RefusalBody", json);
  const route = ROUTES.find(([pattern]) => pattern.test(url));
  if (!route) throw new Error(`the schema has nothing for ${url}`);
  const [, answer, request] = route;
  check(answer, json);
  if (request && sent?.constructor === Object) check(request, sent);
}
