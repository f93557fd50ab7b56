// The fields of a deal's outcome, as the server describes them. Each value is one tap.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { richText } from "../../ui/rich-text.js";
import { iconButton, toggle, verbatim } from "../../ui/widgets.js";

const MOST_CHOICES_BESIDE_A_NAME = 4;

/** @typedef {(value: any) => void} Change */

/** @param {PadField[]} fields @param {Outcome} outcome @param {string[]} players @param {Change} change @returns {Child} */
export function outcomeFields(fields, outcome, players, change) {
  return fields.map((field) => {
    const value = outcome[field.key];
    const cleared = "clears" in field ? field.clears.map((key) => [key, null]) : [];
    /** @type {Change} */
    const set = (next) => change({ ...outcome, ...Object.fromEntries(cleared), [field.key]: next });
    if (field.kind === "flag") return toggle(field.label, Boolean(value), set);
    if (field.kind === "items") return group(field, items(field, value ?? [], players, set));
    if (field.kind !== "players") return group(field, choices(field, field.label, value, set));
    const skipped = field.without && outcome[field.without];
    return group(field, perPlayer(field.each, value ?? [], players, skipped, set));
  });
}

/** Without the values that the form does not show. @param {PadField[]} fields @param {Outcome} outcome @param {string[]} players */
export function shownOutcome(fields, outcome, players) {
  const entries = fields.map((field) => {
    const value = outcome[field.key] ?? null;
    if (field.kind !== "players" || !value) return [field.key, value];
    const skipped = field.without && outcome[field.without];
    return [field.key, players.map((_, seat) => (seat === skipped ? null : (value[seat] ?? null)))];
  });
  return Object.fromEntries(entries);
}

/** @param {PadField} field @param {Child} control */
const group = ({ key, label, about }, control) =>
  h(
    "fieldset.field",
    { key, "data-field": key },
    h("legend.label", null, richText(label)),
    about && h("p.about", null, about),
    control,
  );

/** A second tap takes a choice back. @param {PickField} field @param {string} label @param {any} value @param {Change} set */
function choices(field, label, value, set) {
  const chosen = [value ?? []].flat();
  /** @param {string | number} tapped */
  function tap(tapped) {
    const wasChosen = chosen.includes(tapped);
    if (field.kind === "pick") set(wasChosen ? null : tapped);
    else set(wasChosen ? chosen.filter((each) => each !== tapped) : [...chosen, tapped]);
  }
  const shown = field.choices.filter((each) => !each.hidden || chosen.includes(each.value));
  const onAButton = shown.some((each) => chosen.includes(each.value));
  return h(
    "div.pad-choices",
    { classes: { numeric: shown.every((each) => /^\d+$/.test(each.label)) } },
    shown.map((each) =>
      h(
        "button.button",
        {
          key: each.value,
          type: "button",
          "data-value": each.value,
          "aria-pressed": chosen.includes(each.value),
          onclick: () => tap(each.value),
        },
        verbatim(each.label),
      ),
    ),
    field.typed &&
      h("input", {
        inputmode: "numeric",
        autocomplete: "off",
        maxlength: 9,
        placeholder: "…",
        "aria-label": say("{what}: another number", { what: label }),
        value: onAButton ? "" : (value ?? ""),
        oninput: (/** @type {any} */ event) => set(event.target.value.trim() || null),
      }),
  );
}

/** @param {PickField} each @param {any[]} values @param {string[]} players @param {unknown} skipped @param {Change} set */
function perPlayer(each, values, players, skipped, set) {
  const compact = each.choices.length <= MOST_CHOICES_BESIDE_A_NAME;
  return players.map(
    (name, seat) =>
      seat !== skipped &&
      h(
        "div.player-row",
        { key: seat, role: "group", "aria-label": name, "data-seat": seat, classes: { compact } },
        verbatim(name),
        choices(each, name, values[seat], (value) =>
          set(players.map((_, other) => (other === seat ? value : (values[other] ?? null)))),
        ),
      ),
  );
}

/** @param {PadField[]} fields @param {Outcome} item */
const isComplete = (fields, item) =>
  fields.every(({ key, kind }) => kind === "flag" || (item[key] ?? null) !== null);

/**
 * The last item stays open, and the first field of another is offered once it is complete.
 * @param {PadField & {kind: "items"}} field
 * @param {Outcome[]} list
 * @param {string[]} players
 * @param {Change} set
 */
function items({ fields }, list, players, set) {
  /** @param {number} place @param {Outcome} item */
  function replace(place, item) {
    const kept = Object.values(item).some((value) => value !== null && value !== false);
    set([...list.slice(0, place), ...(kept ? [item] : []), ...list.slice(place + 1)]);
  }
  const rows = list.map((item, place) => {
    const text = summaryOf(fields, item);
    const remove = () => replace(place, {});
    return h(
      "div.pad-item",
      { key: place },
      h("p", null, h("span", null, text), iconButton("close", `${say("Remove")}: ${text}`, remove)),
      place === list.length - 1 &&
        outcomeFields(fields, item, players, (changed) => replace(place, changed)),
    );
  });
  const offered = list.slice(-1).every((last) => isComplete(fields, last));
  const [first] = fields;
  const label = list.length ? say("Another? {question}", { question: first.label }) : first.label;
  const blank = outcomeFields([{ ...first, label }], {}, players, (item) => set([...list, item]));
  return [rows, offered && h("div.next-item", null, blank)];
}

/** Such as "Anna → Ruby, 7 to 1 · Stake: 3". @param {PadField[]} fields @param {Outcome} item */
function summaryOf(fields, item) {
  const [from, to, ...rest] = fields.map((field, place) => {
    const value = item[field.key];
    if (!("choices" in field)) return value && field.label;
    const text = field.choices.find((each) => each.value === value)?.label ?? value;
    return text && (place < 2 ? `\u2068${text}\u2069` : `${field.label}:\u00a0${text}`);
  });
  return [`${from || "…"} → ${to || "…"}`, ...rest.filter(Boolean)].join(" · ");
}
