// What the browsers of web/browsers.json lack, by MDN's compatibility data. Each function returns its complaints.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import * as css from "css-tree";
import { transformSync } from "esbuild";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const BROWSERS = JSON.parse(readFileSync(new URL("../../web/browsers.json", import.meta.url)));

const entry = (path) => path.split(".").reduce((parent, key) => parent?.[key], data)?.__compat;
const upTo = (version, limit) => Boolean(version) && parseFloat(version.replace("≤", "")) <= parseFloat(limit);
const has = (support, [browser, oldest]) =>
  [support[browser]]
    .flat()
    .some((way) => upTo(way.version_added, oldest) && !way.flags && !way.prefix && !way.alternative_name);

/** `path` is MDN's name for a feature, such as api.Element.replaceChildren. */
function lacks(path) {
  const support = entry(path)?.support;
  return Boolean(support) && !Object.entries(BROWSERS).every((browser) => has(support, browser));
}

/** A script passes if esbuild, asked for these browsers, finds nothing in it to rewrite. */
export function newSyntax(script) {
  const target = Object.entries(BROWSERS).map((browser) => browser.join(""));
  const [old, today] = [target, "esnext"].map((target) => transformSync(script, { target }).code.split("\n"));
  return today.filter((line, at) => line !== old[at]).slice(0, 1);
}

/** MDN's possible names for something that TypeScript's library declares. */
function namesOf(symbol, owner) {
  const { parent } = symbol.declarations[0];
  const holder = (parent.name ?? parent.parent?.name)?.text;
  if (!holder) return [`api.${symbol.name}`, `api.Window.${symbol.name}`, `javascript.builtins.${symbol.name}`];
  // MDN lists what a mixin such as ParentNode brings under each interface that has it.
  const family = (type) => [type?.symbol?.name, ...(type?.getBaseTypes() ?? []).flatMap(family)];
  return [holder, ...family(owner)].filter(Boolean).flatMap((name) => {
    const member = `${name.replace(/^Readonly|Constructor$/, "")}.${symbol.name}`;
    return [
      `api.${member}`,
      `api.${member}_static`,
      `javascript.builtins.${member}`,
      `javascript.builtins.Intl.${member}`,
    ];
  });
}

/** The built-ins and DOM members that a TypeScript program uses, as [feature, file]. The types tell whose `at` it is. */
export function newInterfaces(program) {
  const checker = program.getTypeChecker();
  const found = [];
  const note = (node, symbol, owner) => {
    const source = symbol?.declarations?.[0]?.getSourceFile();
    const feature = source && program.isSourceFileDefaultLibrary(source) && namesOf(symbol, owner).find(entry);
    if (feature && lacks(feature)) found.push([feature, node.getSourceFile().fileName]);
  };
  const noteMember = (name, object) => {
    const owner = checker.getTypeAtLocation(object).getNonNullableType();
    note(name, checker.getApparentType(owner).getProperty(name.getText()), owner);
  };
  const visit = (node) => {
    if (ts.isTypeNode(node)) return;
    if (ts.isPropertyAccessExpression(node)) {
      noteMember(node.name, node.expression);
      return visit(node.expression);
    }
    if (ts.isBindingElement(node)) noteMember(node.propertyName ?? node.name, node.parent);
    if (ts.isIdentifier(node)) note(node, checker.getSymbolAtLocation(node));
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      found.push(["javascript.regular_expressions.lookbehind_assertion", node.getSourceFile().fileName]);
    ts.forEachChild(node, visit);
  };
  for (const file of program.getRootFileNames()) visit(program.getSourceFile(file));
  return found;
}

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];
const isPosition = (node) => ["Dimension", "Percentage", "Number"].includes(node?.type);

/** MDN's possible names for one node of a style sheet. */
function featuresOf(node, property) {
  const { type, name, unit } = node;
  if (type === "Declaration") return [`properties.${node.property}`];
  if (type === "Identifier") return [`properties.${property}.${name}`];
  if (type === "Dimension") return [`types.length.${UNITS.find(([start]) => start.test(unit))?.[1] ?? unit}`];
  if (type === "Atrule") return [`at-rules.${name}`];
  if (type === "Feature") return [`at-rules.media.${name}`];
  if (type === "FeatureRange") return ["at-rules.media.range_syntax"];
  if (type === "NestingSelector") return ["selectors.nesting"];
  if (type.startsWith("Pseudo")) {
    const isList = name === "not" && node.children.first.children.size > 1;
    return [isList ? "selectors.not.selector_list" : `selectors.${name}`];
  }
  if (type !== "Function") return [];
  const parts = node.children.toArray();
  const firstStop = parts.findIndex((part) => part.value === ",");
  const twoStops = parts.some((part, at) => at > firstStop && isPosition(part) && isPosition(parts[at + 1]));
  return [`types.${name}`, `types.color.${name}`, `types.gradient.${name}`, `properties.${property}.${name}`].concat(
    twoStops ? `types.gradient.${name}.doubleposition` : [],
  );
}

/**
 * What a style sheet uses without a fallback, as [feature, rule]. A fallback is an @supports that asks for the feature,
 * or the same property just before. The latter does not count beside var(), where a browser sees the fault too late.
 */
export function newStyles(sheet) {
  const found = [];
  const guards = [];
  const visit = {
    enter(node, item) {
      if (node.name === "supports") guards.push(newStyles(`a{${css.generate(node.prelude).slice(1, -1)}}`).flat());
      if (node.type === "Declaration") {
        const fallsBack = item?.prev?.data.property.replace("-webkit-", "") === node.property;
        if (fallsBack && !/^--|var\(/.test(css.generate(node))) return css.walk.skip;
      }
      for (const feature of featuresOf(node, this.declaration?.property).map((name) => `css.${name}`))
        if (lacks(feature) && !guards.flat().includes(feature))
          found.push([feature, css.generate(this.rule?.prelude ?? this.atrule?.prelude ?? node)]);
    },
    leave: (node) => void (node.name === "supports" && guards.pop()),
  };
  css.walk(css.parse(sheet, { parseCustomProperty: true }), visit);
  return found;
}

/** The built-ins and DOM members that the oldest Chromium lacks, as paths such as ["Array", "flat"]. */
export function missingFromChromium() {
  const walk = (features, path) =>
    Object.entries(features).flatMap(([name, feature]) => {
      if (!feature.__compat) return [];
      const here = [...path, name];
      if (!has(feature.__compat.support, ["chrome", BROWSERS.chrome])) return [here];
      return path.length === 0 || path[0] === "Intl" ? walk(feature, here) : [];
    });
  return [data.api, data.javascript.builtins].flatMap((features) => walk(features, []));
}

/** A style sheet as the oldest Chromium reads it. */
export function withoutNewStyles(sheet) {
  const tree = css.parse(sheet);
  const isNew = (text) => newStyles(text).length > 0;
  css.walk(tree, (node, item, list) => {
    const unknown =
      (node.type === "Declaration" && list && isNew(`a{${css.generate(node)}}`)) ||
      (node.type === "Rule" && isNew(`${css.generate(node.prelude)}{}`)) ||
      (node.name === "supports" && isNew(`a{${css.generate(node.prelude).slice(1, -1)}}`));
    if (!unknown) return undefined;
    list.remove(item);
    return css.walk.skip;
  });
  return css.generate(tree);
}
