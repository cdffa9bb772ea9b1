// `make types`: writes the client's types from the schemas. With --check, it fails if any differs instead.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

const OPTIONS = { additionalProperties: false, unreachableDefinitions: true, style: { printWidth: 120 } };
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const general = read("schema/protocol.json").$defs;

async function write(source, target, $defs, imports = "") {
  const bannerComment = `// Made from ${source} by \`make types\`. Do not edit.\n${imports}`;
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
function writeGame(game) {
  const source = `src/games/${game}/schema.json`;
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
  const imports = `import type { ${[...used].sort().join(", ")} } from "../../link/protocol";\n`;
  return write(source, `web/src/games/${game}/schema.ts`, $defs, imports);
}

await write("schema/protocol.json", "web/src/link/protocol.ts", general);
for (const game of readdirSync("src/games"))
  if (existsSync(`src/games/${game}/schema.json`) && existsSync(`web/src/games/${game}`)) await writeGame(game);
