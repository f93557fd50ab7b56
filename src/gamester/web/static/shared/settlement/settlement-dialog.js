// Settle up, for tables and pads: what each evening has left unsettled, and marking it as settled.

import { h, render } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { button, dialog, field, textButton } from "../../ui/widgets.js";
import { settlementList } from "./settlement.js";

const TYPING_PAUSE_MS = 400;
const DAY = new Intl.DateTimeFormat(page.language, { dateStyle: "long" });
const DAY_AND_TIME = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });

/**
 * Returns the function that draws the dialog.
 * @param {{value: string, load(value: string): Promise<Reckonings>, close(): void}} source `load` is
 *   called for one chip's value at a time, and last of all for the last that was typed
 * @returns {(view?: SettlementView) => VNode}
 */
export function settlementDialog({ value, load, close }) {
  let typed = value;
  /** @type {SettlementView} */
  let view = {};
  /** @type {Reckonings | undefined} */
  let answer;
  /** The chip's value that `answer` has, and the last that was sent. @type {(string | undefined)[]} */
  let [answered, asked] = [];
  let [loadProblem, refusal] = ["", ""];
  let isStale = false;
  let isChanging = false;
  /** @type {Promise<void> | undefined} */
  let loading;
  let timer = 0;
  /** @type {HTMLElement | undefined} */
  let root;

  function reload() {
    clearTimeout(timer);
    isStale = true;
    return (loading ??= loadUntilCurrent());
  }

  async function loadUntilCurrent() {
    while (isStale) {
      [isStale, asked] = [false, typed];
      try {
        answer = await load(asked);
        [answered, loadProblem] = [asked, ""];
      } catch (error) {
        loadProblem = /** @type {Error} */ (error).message;
        // A value that cannot be read must not hide a change in the chips.
        if (answered !== undefined && answered !== asked) answer = await load(answered).catch(() => answer);
      }
    }
    loading = undefined;
    draw();
  }

  /** It loads again even after a refusal, since a lost reply may hide a change. @param {() => unknown} request */
  async function change(request) {
    if (isChanging) return;
    [isChanging, refusal] = [true, ""];
    draw();
    const undoneBefore = answer?.undo?.id;
    try {
      await request();
    } catch (error) {
      refusal = /** @type {Error} */ (error).message;
    }
    await reload();
    if (answer?.undo?.id !== undoneBefore) refusal = "";
    isChanging = false;
    draw();
  }

  /** @param {any} event */
  function oninput(event) {
    typed = event.target.value;
    clearTimeout(timer);
    timer = setTimeout(reload, TYPING_PAUSE_MS);
    draw();
  }

  /** @param {Settlement} settlement */
  const list = (settlement) => settlementList(settlement, answered === typed);

  /** @param {Reckoning} reckoning */
  function reckoningSection({ at, tonight, mark, settlement }) {
    const { settle } = view;
    const title = tonight ? say("Tonight") : say("Not settled from {date}", { date: DAY.format(at * 1000) });
    return h(
      "section.stack",
      { key: at, "aria-label": title },
      h("h3", null, title),
      list(settlement),
      settle &&
        button(say("Mark as settled"), () => change(() => settle(mark)), {
          classes: { main: tonight },
          "aria-disabled": isChanging,
        }),
    );
  }

  /** @param {NonNullable<Reckonings["undo"]>} undo */
  function settledLine({ id, at }) {
    const { unsettle } = view;
    return h(
      "p.settled",
      { role: "status" },
      h("span", null, say("Last settled: {time}", { time: DAY_AND_TIME.format(at * 1000) })),
      unsettle && textButton(say("Undo"), () => change(() => unsettle(id)), { key: id }),
    );
  }

  /** @param {Reckonings} shown */
  const sections = ({ reckonings, older, undo, match }) => [
    reckonings.length ? reckonings.map(reckoningSection) : h("h3", null, say("Nothing is left to settle.")),
    older > 0 &&
      h(
        "p.about",
        null,
        plural(
          "{n} earlier evening is not settled. It is shown once these are.",
          "{n} earlier evenings are not settled. They are shown once these are.",
          older,
        ),
      ),
    undo && settledLine(undo),
    match && h("details", null, h("summary", null, say("The last match alone")), list(match)),
  ];

  function draw() {
    if (!root) return;
    const box = { inputmode: "decimal", autocomplete: "off", maxlength: 40, value: typed, oninput };
    const hasLines = !answer || answer.reckonings.length > 0 || answer.match;
    render(
      root,
      refusal && h("p.refusal", { key: "refusal", role: "alert" }, refusal),
      answer ? sections(answer) : !loadProblem && h("p", { role: "status" }, say("Working it out…")),
      view.asksValue !== false &&
        hasLines &&
        field(
          say("A chip's value, if you agreed on one"),
          h("input", box),
          say("Gamester only counts. It moves no money."),
        ),
      asked === typed && loadProblem && h("p.refusal", { role: "alert" }, loadProblem),
      !answer && loadProblem && button(say("Try again"), reload),
    );
  }

  /** @param {HTMLElement} element */
  function mounted(element) {
    root = element;
    draw();
    reload();
  }

  return (now = {}) => {
    if (root && now.version !== view.version) reload();
    view = now;
    queueMicrotask(draw); // not at once, as the page is being drawn
    return dialog(say("Settling up"), close, view.warning, h("div.settling", { opaque: true, mounted }));
  };
}
