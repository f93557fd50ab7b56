// Whether each suit has a colour of its own, in this browser. The colours are in cards.css.

import { loadValue, saveValue } from "../lib/storage.js";

export const hasFourColours = () => Boolean(loadValue("four-colours"));

const apply = () => document.documentElement.toggleAttribute("data-four-colours", hasFourColours());

/** @param {boolean} chosen */
export function setFourColours(chosen) {
  saveValue("four-colours", chosen);
  apply();
}

apply();
// It may be changed in another tab, or before Back returns to this page.
for (const event of ["storage", "pageshow"]) addEventListener(event, apply);
