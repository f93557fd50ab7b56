// Settling up: who hands whom how many. Python does the sums, so that they are exact.

import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { dialog, field, verbatim, visuallyHidden } from "../../ui/widgets.js";

const TYPING_PAUSE_MS = 400;

/** @param {Settlement} settlement @param {boolean} [withWorth] */
export const settlementList = ({ lines, notes }, withWorth = true) => [
  lines.length > 0 &&
    h(
      "ul.settlement",
      null,
      lines.map(({ payer, payee, chips, worth }) =>
        h(
          "li",
          null,
          h(
            "span",
            null,
            verbatim(payer),
            h("span", { "aria-hidden": true }, " → "),
            visuallyHidden(` ${say("pays")} `),
            verbatim(payee),
          ),
          h("span.owed", null, withWorth && worth ? [h("small", null, chips), " ", worth] : chips),
        ),
      ),
    ),
  notes.map((note) => h("p.about", null, note)),
];

/**
 * A dialog with a box for a chip's value.
 * @param {string} initial
 * @param {(value: string) => Promise<{title?: string, settlement: Settlement}[]>} load is called
 *   for one value at a time, and last of all for the last that was typed
 * @param {() => void} close
 */
export function settlementDialog(initial, load, close) {
  let typed = initial;
  /** @type {string | undefined} */
  let answered;
  /** @type {Awaited<ReturnType<typeof load>>} */
  let sections = [];
  let problem = "";
  let loading = false;
  let timer = 0;
  /** @type {HTMLElement} */
  let root;

  async function update() {
    if (loading) return;
    loading = true;
    while (answered !== typed) {
      const value = typed;
      try {
        sections = await load(value);
        problem = "";
      } catch (error) {
        problem = /** @type {Error} */ (error).message;
      }
      answered = value;
    }
    loading = false;
    draw();
  }

  /** @param {any} event */
  function oninput(event) {
    typed = event.target.value;
    clearTimeout(timer);
    timer = setTimeout(update, TYPING_PAUSE_MS);
    draw();
  }

  function draw() {
    const current = answered === typed;
    const box = { inputmode: "decimal", autocomplete: "off", maxlength: 40, value: typed, oninput };
    render(
      root,
      sections.map(({ title, settlement }) =>
        h(
          "section.stack",
          null,
          title && h("h3", null, title),
          settlementList(settlement, current && !problem),
        ),
      ),
      answered === undefined && h("p", { role: "status" }, say("Working it out…")),
      field(
        say("A chip's value, if you agreed on one"),
        h("input", box),
        say("Gamester only counts. It moves no money."),
      ),
      current && problem && h("p.refusal", { role: "alert" }, problem),
    );
  }

  /** @param {HTMLElement} element */
  function mounted(element) {
    root = element;
    draw();
    update();
  }

  return () => dialog(say("Settling up"), close, h("div.settling", { opaque: true, mounted }));
}
