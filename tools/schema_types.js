// `make types`: writes the client's types from the schemas. With --check, it fails if any differs instead.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";

import { compile } from "json-schema-to-typescript";

const PROTOCOL = "web/src/link/protocol";
/** Where the games' folders are, and their screens'. */
const PLACES = { "src/games": "web/src/games", "tests/third_game/games": "tests/third_game/web" };
const style = { printWidth: 120, bracketSpacing: true };
const OPTIONS = { additionalProperties: false, strictIndexSignatures: true, unreachableDefinitions: true, style };
const general = JSON.parse(readFileSync("schema/protocol.json", "utf8")).$defs;

async function write(source, target, $defs, imports = "") {
  const bannerComment = `// Made from ${source} by \`make types\`. Do not edit.\n${imports}`;
  // Less the root, and the note of its origin on each type.
  const types = (await compile({ type: "object", $defs }, "Root", { ...OPTIONS, bannerComment }))
    .replace("export interface Root {}\n", "")
    .replace(/^ \*\n(?= \* This interface was)/gm, "")
    .replace(/^ \* This interface was referenced by .*\n.*\n/gm, "")
    .replaceAll("/**\n */\n", "")
    .replace(/\/\*\*\n *\* (.*)\n *\*\//g, "/** $1 */");
  if (!process.argv.includes("--check")) writeFileSync(target, types);
  else if (!existsSync(target) || readFileSync(target, "utf8") !== types)
    throw new Error(`${target} differs from ${source}: run make types`);
}

/** What the game adds to one of the protocol's types gets that type's keys too. */
function writeGame(source, folder) {
  const used = new Set();
  const imported = (name) => used.add(name) && { tsType: name };
  const { $defs } = JSON.parse(readFileSync(source, "utf8"), (_, value) => {
    const name = value?.$ref?.split("/").at(-1);
    return name in general ? imported(name) : value;
  });
  for (const base of Object.keys($defs).filter((name) => name in general)) {
    for (const name of $defs[base].anyOf.map(({ $ref }) => $ref.split("/").at(-1)))
      $defs[name] = { allOf: [imported(base), $defs[name]] };
    delete $defs[base];
  }
  const imports = `import type { ${[...used].sort().join(", ")} } from "${relative(folder, PROTOCOL)}";\n`;
  return write(source, `${folder}/schema.ts`, $defs, imports);
}

await write("schema/protocol.json", `${PROTOCOL}.ts`, general);
for (const [games, screens] of Object.entries(PLACES))
  for (const game of readdirSync(games).filter((name) => existsSync(`${screens}/${name}/`)))
    await writeGame(`${games}/${game}/schema.json`, `${screens}/${game}`);
