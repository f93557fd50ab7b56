// Finds the CSS that a supported browser lacks.

import { find, parse, walk } from "css-tree";
import { byName, data, lacking, lackingAll, message } from "./support.mjs";

// A page loses nothing that matters where these are ignored.
const OPTIONAL = new Set([
  "@page",
  ":-moz-range-thumb",
  ":-webkit-slider-thumb",
  "-webkit-tap-highlight-color",
  "color-scheme",
  "cursor",
  "forced-color-adjust",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
]);

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = byName([types], 2);
const UNIT_GROUPS = [
  [/^cq/, types.length.container_query_length_units],
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^sv/, types.length.viewport_percentage_units_small],
];
const unitFeature = (unit) =>
  UNIT_GROUPS.find(([start]) => start.test(unit))?.[1] ?? types.length[unit];

/** @returns {{line: number, message: string}[]} */
export function lintStyles(source) {
  const problems = [];
  const report = (node, name, missing) =>
    missing.length &&
    !OPTIONAL.has(name) &&
    problems.push({ line: node.loc.start.line, message: message(name, missing) });

  const tree = parse(source, {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) =>
      problems.push({ line, message: `${message}: a syntax error, or nesting` }),
  });
  walk(tree, function (node) {
    const { name, property } = node;
    switch (node.type) {
      case "Rule":
        if (this.rule) report(node, "nesting", lacking(selectors.nesting));
        break;
      case "Atrule":
        if (this.rule) report(node, "nesting", lacking(selectors.nesting));
        report(node, `@${name}`, lacking(atRules[name]));
        break;
      case "Feature":
        report(node, name, lacking(atRules.media[name]));
        break;
      case "FeatureRange":
        report(node, "a range in a query", lacking(atRules.media.range_syntax));
        break;
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        report(node, `:${name}`, lacking(selectors[name]));
        break;
      case "Declaration": {
        if (OPTIONAL.has(property)) return this.skip;
        const prefixed = find(this.block, (each) => each.property === `-webkit-${property}`);
        report(node, property, lacking(properties[property], prefixed && "-webkit-"));
        if (property === "content" && find(node, (each) => each.value === "/")) {
          report(node, "alternative text", lacking(properties.content.alt_text));
        }
        break;
      }
      case "Identifier": {
        const owner = this.declaration?.property;
        // A value is not to blame where its property is missing or prefixed.
        if (lacking(properties[owner]).length) break;
        report(node, `${owner}: ${name}`, lacking(properties[owner]?.[name]));
        break;
      }
      case "Function":
        report(node, `${name}()`, lackingAll(functions.get(name)));
        break;
      case "Dimension":
        report(node, node.unit, lacking(unitFeature(node.unit)));
    }
  });
  return problems;
}
