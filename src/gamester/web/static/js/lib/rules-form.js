// The reading, the length and the house rules, made from a game's options.

import { h } from "./dom.js";
import { say } from "./i18n.js";
import { button, field, select, toggle } from "./widgets.js";

/** @param {GameInfo} game @param {string} name */
export const readingOf = (game, name) =>
  game.readings.find((each) => each.name === name) ?? game.readings[0];

/** @param {GameInfo} game @param {string} reading */
export const summaryOf = (game, reading) => readingOf(game, reading).summary ?? game.summary;

export const botKinds = () => [
  { value: "casual", label: say("Casual") },
  { value: "expert", label: say("Expert") },
  { value: "random", label: say("Random") },
];

/** @param {string} pace @param {(pace: string) => unknown} change */
export function paceField(pace, change) {
  const paces = [
    { value: "relaxed", label: say("Relaxed") },
    { value: "brisk", label: say("Brisk") },
  ];
  if (pace === "instant") paces.push({ value: pace, label: say("No pauses") });
  return field(say("Pace"), select(paces, pace, change));
}

/**
 * @param {GameInfo} game
 * @param {MatchSettings} settings
 * @param {(changed: Partial<MatchSettings>) => unknown} change
 * @param {Record<string, OptionValue>} [resolved] every option's value, once the players are known
 */
export function rulesForm(game, settings, change, resolved) {
  const reading = readingOf(game, settings.reading);
  const lengths = [
    { value: true, label: say("About ten minutes") },
    { value: false, label: say("In full, by the rules") },
  ];
  const { deals: _, ...withoutDeals } = settings.options;

  /** @param {OptionForm} option */
  function houseRule({ name, ...option }) {
    const automatic = settings.party && game.shortened.includes(name);
    const value =
      settings.options[name] ?? resolved?.[name] ?? (automatic ? undefined : reading.options[name]);
    return optionField({ name, ...option }, value, (chosen) => {
      const { [name]: _old, ...others } = settings.options;
      change({ options: chosen === undefined ? others : { ...others, [name]: chosen } });
    });
  }

  return [
    game.readings.length > 1 &&
      field(
        say("Reading"),
        select(
          game.readings.map(({ name, title }) => ({ value: name, label: title })),
          reading.name,
          (name) => change({ reading: name, options: {} }),
        ),
        reading.about,
      ),
    field(
      say("Length"),
      select(lengths, settings.party, (party) => change({ party, options: withoutDeals })),
    ),
    h(
      "details.house-rules",
      null,
      h("summary", null, say("House rules")),
      game.options.map(houseRule),
      Object.keys(settings.options).length > 0 &&
        button(say("Back to the usual rules"), () => change({ options: {} })),
    ),
  ];
}

/**
 * @param {OptionForm} option
 * @param {OptionValue | undefined} value
 * @param {(value: OptionValue | undefined) => void} change
 */
export function optionField({ name, kind, label, about, low, high, choices = [] }, value, change) {
  /** @param {OptionValue | undefined} shown @param {(n: number | undefined) => void} set @param {object} [props] */
  const number = (shown, set, props) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: low,
      max: high,
      value: shown ?? "",
      placeholder: say("automatic"),
      onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        if (target.reportValidity()) set(target.value === "" ? undefined : target.valueAsNumber);
      },
      ...props,
    });

  if (kind === "switch") {
    return h(
      "div.field",
      { key: name },
      toggle(label, Boolean(value), change),
      h("p.about", null, about),
    );
  }
  if (kind === "choice")
    return field(label, select(choices, /** @type {string | number} */ (value), change), about);
  if (kind === "number") return field(label, number(value, change), about);
  if (!Array.isArray(value)) return null;
  return h(
    "fieldset.field",
    { key: name },
    h("legend.label", null, label),
    h(
      "div.numbers",
      null,
      value.map((each, place) =>
        number(each, (n) => change(value.map((old, at) => (at === place ? (n ?? old) : old))), {
          "aria-label": `${label} ${place + 1}`,
          required: true,
        }),
      ),
    ),
    h("p.about", null, about),
  );
}

/** The rules that the host has changed, in words. @param {GameInfo} game @param {Record<string, OptionValue>} changes */
export function changedRules(game, changes) {
  return game.options
    .filter(({ name }) => name in changes)
    .map(({ name, label, choices }) => {
      const value = changes[name];
      const text =
        typeof value === "boolean"
          ? value
            ? say("yes")
            : say("no")
          : choices?.find((each) => each.value === value)?.label;
      return `${label}: ${text ?? [value].flat().join(", ")}`;
    });
}
