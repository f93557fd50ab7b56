// The field for one option, with its error beside it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { select, toggle } from "../../ui/widgets.js";

/** @param {OptionForm} option @param {OptionEntry} entry @returns {OptionValue | null} null for a bad number */
export function readEntry(option, entry) {
  if (option.kind === "number") return readNumber(option, entry);
  if (option.kind !== "numbers") return /** @type {OptionValue} */ (entry);
  const numbers = [entry].flat().flatMap((each) => readNumber(option, each) ?? []);
  return numbers.length === [entry].flat().length ? numbers : null;
}

/** @param {OptionForm} option @param {OptionEntry} entry */
function readNumber({ low = 0, high = Infinity }, entry) {
  const number = /^\s*-?\d+\s*$/.test(String(entry)) ? Number(entry) : Number.NaN;
  return number >= low && number <= high ? number : null;
}

/** @param {OptionForm} option */
export const rangeError = ({ low = 0, high = Infinity }) =>
  say("Type a whole number from {low} to {high}.", { low, high });

/**
 * @param {OptionForm} option
 * @param {{entry: OptionEntry, placeholder: string, error?: string, note?: string}} state
 * @param {(entry: OptionEntry, typing?: boolean) => void} change
 */
export function optionField(option, { entry, placeholder, error, note }, change) {
  const { name, kind, label, about, choices = [] } = option;
  const errorId = `error-${name}`;

  /** @param {OptionEntry} shown @param {(text: string) => void} set @param {object} props */
  const number = (shown, set, props) =>
    numberInput(option, String(shown), set, {
      "aria-invalid": Boolean(error) && (kind === "number" || readNumber(option, shown) === null),
      "aria-describedby": error && errorId,
      ...props,
    });
  /** @param {Child} control */
  const labelled = (control) => h("label", null, h("span.label", null, label), control);
  const parts = /** @type {(string | number)[]} */ ([entry].flat());
  /** @param {number} place @returns {(text: string) => void} */
  const setPart = (place) => (text) => {
    const changed = parts.map((old, at) => (at === place ? text : old));
    change(changed, true);
  };

  if (kind === "other") return null;
  const control = {
    switch: () => toggle(label, Boolean(entry), change),
    choice: () => labelled(select(choices, parts[0], change)),
    number: () => labelled(number(entry, (text) => change(text, true), { placeholder })),
    numbers: () => [
      h("legend.label", null, label),
      h(
        "div.numbers",
        null,
        parts.map((part, at) => number(part, setPart(at), { "aria-label": `${label} ${at + 1}` })),
      ),
    ],
  }[kind]();
  return h(
    kind === "numbers" ? "fieldset.field" : "div.field",
    { key: name, classes: { invalid: error } },
    control,
    error && h("p.refusal", { id: errorId, role: "alert" }, error),
    note && h("p.field-note", { role: "status" }, note),
    h("p.about", null, about),
  );
}

/**
 * Not `type=number`, which reads "1,5" as 15, and whose arrows fill a narrow box.
 * @param {OptionForm} option @param {string} text @param {(text: string) => void} set @param {object} props
 */
function numberInput(option, text, set, props) {
  const value = readNumber(option, text);
  return h("input", {
    role: "spinbutton",
    inputmode: "numeric",
    autocomplete: "off",
    value: text,
    "aria-valuemin": option.low,
    "aria-valuemax": option.high,
    "aria-valuenow": value,
    oninput: (/** @type {any} */ event) => set(event.target.value),
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!step || value === null) return;
      event.preventDefault();
      set(String(readNumber(option, value + step) ?? value));
    },
    ...props,
  });
}
