// The step before any correction to the past: whose totals it will change.

import { h } from "../../lib/dom.js";
import { formatSigned, plural, say } from "../../lib/i18n.js";
import { button, dataTable, dialog, form, verbatim } from "../../ui/widgets.js";
import { Submission } from "./submission.js";

/**
 * Throws if the correction is impossible. Cancel returns to the dialog that was open.
 * @param {PadContext} context
 * @param {string} title
 * @param {string} action
 * @param {object} body
 * @param {() => void} [onMade]
 */
export async function proposeCorrection({ pad, post, change, open, shown, redraw }, title, action, body, onMade) {
  const earlier = shown();
  const sent = new Submission(redraw);
  /** @returns {Promise<PadPreview>} */
  const ask = () => post(action, { ...body, version: pad.version, preview: true });
  let preview = await ask();
  let askedAt = preview.version;
  if (shown() !== earlier) return;

  function finish() {
    if (![earlier, draw].includes(shown())) return;
    onMade?.();
    open(null);
  }

  /** The pad has changed: in another tab, or by this correction, whose reply may be lost. @param {number} version */
  async function askAgain(version) {
    askedAt = version;
    try {
      const answer = await ask();
      if (answer.is_made) return finish();
      if (answer.version > preview.version) preview = answer;
    } catch (error) {
      sent.problem = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {PadContext} now */
  function draw(now) {
    if (now.pad.version > askedAt) askAgain(now.pad.version);
    const make = () => change(action, { ...body, version: preview.version }).then(finish);
    const back = () => open(earlier);
    return dialog(
      title,
      back,
      form("form.stack.pad-preview", () => sent.run(make), effects(preview), sent.button(say("Make the correction"))),
      button(say("Cancel"), back),
    );
  }

  if (preview.is_made) finish();
  else open(draw);
}

/** @param {PadPreview} preview */
function effects({ totals, uncounted, was_settled: wasSettled }) {
  const rows = totals.map(({ name, before, after }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, verbatim(name)),
      h("td", null, formatSigned(before)),
      h("td", null, h("b", null, formatSigned(after))),
    ),
  );
  return [
    rows.length
      ? h("div.pad-table", null, dataTable([say("Player"), say("Total now"), say("Will be")], rows))
      : h("p", null, say("Nobody's total changes.")),
    uncounted > 0 &&
      h(
        "p.refusal",
        null,
        plural(
          "{n} deal will not count until another correction is made.",
          "{n} deals will not count until another correction is made.",
          uncounted,
        ),
      ),
    wasSettled && h("p", null, say("This was already settled. Settle up will show the difference.")),
  ];
}
