// Translation and formatting. Babel extracts the phrases, so they must be string literals.

import { page } from "./page.js";

const pluralRules = new Intl.PluralRules(page.language);

/** @param {string} english @param {Record<string, string | number>} [params] */
export function say(english, params = {}) {
  return fill(page.phrases[english] ?? english, params);
}

/** @param {string} one @param {string} many @param {number} n fills the blank {n} */
export function plural(one, many, n) {
  const forms = page.plurals[one] ?? [one, many, many];
  const form = ["one", "few"].indexOf(pluralRules.select(Math.abs(n)));
  return fill(forms.at(form) ?? many, { n: formatNumber(n) });
}

/** @param {string} template @param {Record<string, string | number>} params */
function fill(template, params) {
  return template.replace(/\{(\w+)\}/g, (_, name) => isolated(String(params[name])));
}

export const RTL_SCRIPTS = "\\p{scx=Arabic}\\p{scx=Hebrew}\\p{scx=Syriac}\\p{scx=Thaana}\\p{scx=Nko}";
const RTL_LETTER = new RegExp(`(?=\\p{L})[${RTL_SCRIPTS}]`, "u");

/** As <bdi> does, for a right-to-left name inside a plain string. @param {string} text */
const isolated = (text) =>
  RTL_LETTER.test(text) && !text.includes("\u2068") ? `\u2068${text}\u2069` : text;

/** @param {number} n */
export const chips = (n) => plural("{n} chip", "{n} chips", n);

/** @param {number} n */
export const formatNumber = (n) => String(n).replace("-", "−");

/** @param {number} n */
export const formatSigned = (n) => (n > 0 ? `+${n}` : formatNumber(n));

/** @param {string[]} names */
export const formatList = (names) => new Intl.ListFormat(page.language).format(names.map(isolated));
