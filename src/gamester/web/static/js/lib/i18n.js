// Phrases are English literals. `server/pages/phrases.py` lists them for translation.

import { page } from "./page.js";

const pluralRules = new Intl.PluralRules(page.language);

/** @param {string} english @param {Record<string, string | number>} [blanks] */
export function say(english, blanks = {}) {
  return fill(page.phrases[english] ?? english, blanks);
}

/** @param {string} one @param {string} many @param {number} n fills the blank {n} */
export function plural(one, many, n) {
  const forms = page.plurals[one] ?? [one, many, many];
  const form = ["one", "few"].indexOf(pluralRules.select(Math.abs(n)));
  return fill(forms.at(form) ?? many, { n: figure(n) });
}

/** @param {string} template @param {Record<string, string | number>} blanks */
function fill(template, blanks) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

/** @param {number} n */
export const chips = (n) => plural("{n} chip", "{n} chips", n);

/** @param {number} n */
export const figure = (n) => String(n).replace("-", "−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : figure(n));

/** @param {string[]} names */
export const allOf = (names) => new Intl.ListFormat(page.language).format(names);
