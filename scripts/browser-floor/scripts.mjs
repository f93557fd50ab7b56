// Finds the syntax, built-ins and DOM APIs that a supported browser lacks.

import { Linter } from "eslint";
import { byName, data, lacking, lackingAll, message } from "./support.mjs";

// The parser refuses later syntax. SYNTAX lists what browsers were late to add before then.
const ECMA_VERSION = 2022;
const { builtins, classes, operators, regular_expressions: regexes } = data.javascript;
const SYNTAX = [
  ["a static block", "StaticBlock", classes.static.initialization_blocks],
  ["a private method", "MethodDefinition > PrivateIdentifier", classes.private_class_methods],
  ["#field in", "BinaryExpression > PrivateIdentifier", classes.private_class_fields_in],
  ["top-level await", "AwaitExpression:not(:function *)", operators.await.top_level],
  ["lookbehind", "Literal[regex.pattern=/\\(\\?<[=!]/]", regexes.lookbehind_assertion],
  ["the d flag", "Literal[regex.flags=/d/]", builtins.RegExp.hasIndices],
];

// These are used only where the browser has them.
const OPTIONAL = new Set([
  ".requestFullscreen",
  "DecompressionStream", // by the static site, which asks for more
  "document.fullscreenEnabled",
  "window.DecompressionStream",
  "navigator.canShare",
  "navigator.share",
  "navigator.userActivation",
  "navigator.vibrate",
  "navigator.wakeLock",
]);

// The keys of our own objects and classes, in all scripts so far. Some match a newer API's names.
const ownMembers = new Set();

const GLOBAL_OBJECTS = new Set(["window", "self", "globalThis"]);
const INSTANCES = { document: "Document", navigator: "Navigator", crypto: "Crypto" };
const members = byName([data.api, builtins, builtins.Intl].flatMap(Object.values), 1);
const elementMembers = byName([data.api.Element, data.api.HTMLElement], 1);
// Experimental APIs have members such as `last`, which our own objects have too.
const isStandard = (feature) => !feature.__compat.status?.experimental;
const globalFeature = (name) => builtins[name] ?? data.api[name] ?? data.api.Window[name];

function memberFeature(owner, name) {
  if (GLOBAL_OBJECTS.has(owner)) return globalFeature(name);
  const parent = globalFeature(INSTANCES[owner] ?? owner);
  return parent?.[`${name}_static`] ?? parent?.[name];
}

function create(context) {
  const report = (node, name, missing) =>
    missing.length &&
    !OPTIONAL.has(name) &&
    context.report({ node, message: message(name, missing) });
  const globals = new Set();
  return {
    ...Object.fromEntries(
      SYNTAX.map(([name, selector, feature]) => [
        selector,
        (node) => report(node, name, lacking(feature)),
      ]),
    ),
    ":matches(ObjectExpression > Property, MethodDefinition, PropertyDefinition)"({ key }) {
      ownMembers.add(`.${key.name}`);
    },
    Program() {
      const { through, variables } = context.sourceCode.scopeManager.globalScope;
      for (const { identifier } of [...through, ...variables.flatMap((each) => each.references)]) {
        globals.add(identifier);
        report(identifier, identifier.name, lacking(globalFeature(identifier.name)));
      }
    },
    "MemberExpression[computed=false][property.type=Identifier]"(node) {
      const { object, property, parent } = node;
      const known = globals.has(object) && memberFeature(object.name, property.name);
      if (known) return report(node, `${object.name}.${property.name}`, lacking(known));
      // The object's type is unknown, so a member counts if no type at all has it. Besides calls,
      // only what every element has is checked: other names are too often our own data's.
      if (parent.callee === node || elementMembers.has(property.name)) {
        const candidates = members.get(property.name)?.filter(isStandard);
        report(node, `.${property.name}`, lackingAll(candidates));
      }
    },
  };
}

const linter = new Linter();
const config = {
  plugins: { floor: { rules: { supported: { create } } } },
  rules: { "floor/supported": "error" },
};

/** Whether a problem is about one of our own members. Ask after all scripts have been linted. */
export const isOwnMember = (problem) => ownMembers.has(problem.message.split(" ")[0]);

/** @returns {{line: number, message: string}[]} */
export function lintScripts(source, path) {
  const languageOptions = path.endsWith("old-browser.js")
    ? { ecmaVersion: 5, sourceType: "script" }
    : { ecmaVersion: ECMA_VERSION };
  return linter.verify(source, { ...config, languageOptions });
}
