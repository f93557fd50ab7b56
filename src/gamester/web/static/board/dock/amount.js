// A box for an amount of chips. It is a text box, because a browser's number box drops a typed
// comma, and so turns 1,5 into 15.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { iconButton } from "../../ui/widgets.js";

/** @typedef {{least: number, most: number}} Range */

/** @param {Action} action @returns {Range} */
export const rangeOf = ({ least, most }) => ({ least: least ?? 0, most: most ?? 0 });

/** @param {string} typed */
export const wholeNumber = (typed) => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : null);

/** Empty if the amount will do. @param {string} typed @param {Range} range */
function problemWith(typed, { least, most }) {
  const amount = wholeNumber(typed);
  if (amount === null) return say("The amount must be a whole number.");
  const fits = least <= amount && amount <= most;
  return fits ? "" : say("The amount must be from {least} to {most}.", { least, most });
}

/** The amount that is suggested for a move such as `bid`. @param {BoardContext} board @param {string} [stem] */
export const suggestedAmount = ({ suggested }, stem) =>
  suggested
    ?.find((move) => move.startsWith(`${stem} `))
    ?.split(" ")
    .at(-1);

/**
 * The text of the box whose draft is `name`. A suggestion replaces whatever was typed before it.
 * @param {BoardContext} board
 * @param {string} name
 * @param {string | undefined} stem the move that the amount is for
 * @param {number} initial
 */
export function amountDraft(board, name, stem, initial) {
  const suggestion = board.suggestionId ?? board.suggested?.join();
  /** @type {{text: string, suggestion?: unknown} | undefined} */
  const draft = board.drafts[name];
  const typedSince = draft?.suggestion === suggestion ? draft?.text : undefined;
  return {
    typed: typedSince ?? suggestedAmount(board, stem) ?? draft?.text ?? String(initial),
    /** @param {string} text */
    change: (text) => board.draft({ [name]: { text, suggestion } }),
  };
}

/**
 * An amount between − and +, which may be half typed.
 * @param {string} label
 * @param {ReturnType<typeof amountDraft>} draft
 * @param {Range} range
 */
export function amountBox(label, { typed, change }, range) {
  const { least, most } = range;
  const amount = wholeNumber(typed);
  const problem = problemWith(typed, range);
  /** @param {number} by */
  const step = (by) =>
    change(String(amount === null ? least : Math.min(most, Math.max(least, amount + by))));
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  }
  return h(
    "span.stepper",
    null,
    iconButton("minus", say("{what}: less", { what: label }), () => step(-1)),
    h("input", {
      role: "spinbutton",
      inputmode: "numeric",
      autocomplete: "off",
      value: typed,
      "aria-label": label,
      "aria-valuemin": least,
      "aria-valuemax": most,
      "aria-valuenow": amount,
      "aria-invalid": Boolean(problem),
      "data-problem": problem,
      oninput: (/** @type {any} */ event) => {
        event.target.setCustomValidity("");
        change(event.target.value);
      },
      onkeydown,
    }),
    iconButton("plus", say("{what}: more", { what: label }), () => step(1)),
  );
}

/**
 * A form that is sent only if every amount in it will do.
 * @param {string} tag
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function formWithAmounts(tag, submit, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    for (const input of form.querySelectorAll("input"))
      input.setCustomValidity(input.dataset.problem ?? "");
    if (form.reportValidity()) submit();
  }
  return h(tag, { novalidate: true, onsubmit }, children);
}
