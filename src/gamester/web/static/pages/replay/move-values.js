// The dialog with the expert's value for each legal move, and the solver's line.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { richText } from "../../ui/rich-text.js";
import { button, dialog, field, select } from "../../ui/widgets.js";

// Every amount that can be bet or bid is a move of its own.
const MOVES_AT_FIRST = 30;

/**
 * @param {import("../../shared/records/record.js").OpenedRecord} record
 * @param {ReplayPosition} position
 * @param {() => void} redraw
 * @param {() => void} close
 */
export function valuesDialog(record, position, redraw, close) {
  const { players } = record.outline;
  /** @type {MoveValues | undefined} */
  let values;
  /** @type {SolutionText | undefined} */
  let solution;
  let [problem, waiting, showsAll] = ["", false, false];
  let retry = () => {};

  /** @param {() => Promise<unknown>} request */
  async function load(request) {
    if (waiting) return;
    [problem, waiting, retry] = ["", true, () => load(request)];
    queueMicrotask(redraw);
    await request().catch((error) => (problem = error.message));
    waiting = false;
    redraw();
  }

  /** @param {ReplaySide} side */
  const loadValues = (side) =>
    load(async () => (values = await record.ask("values", { ...position, side })));
  const solve = () => load(async () => (solution = await record.ask("solution", position)));
  const showAll = () => {
    showsAll = true;
    redraw();
  };

  /** @param {MoveValues} values */
  const valuesList = ({ seat, toAct, unit, moves }) => [
    toAct.length > 1 &&
      field(
        say("Whose"),
        select(
          toAct.map((value) => ({ value, label: players[value] })),
          seat,
          loadValues,
        ),
      ),
    h(
      "p.about",
      null,
      say("To move: {name}. Each value is the expected gain to the end of the deal, judged by what that player can know.", {
        name: players[seat],
      }),
      ` ${unit}`,
    ),
    h(
      "ol.move-values",
      null,
      (showsAll ? moves : moves.slice(0, MOVES_AT_FIRST)).map(({ label, value, reason }) =>
        h(
          "li",
          null,
          h("b", null, richText(label)),
          h("b", null, value),
          reason && h("p.about", null, richText(reason)),
        ),
      ),
    ),
    !showsAll &&
      moves.length > MOVES_AT_FIRST &&
      button(say("Show all the moves: {count}", { count: moves.length }), showAll),
  ];

  loadValues(position.side);
  return () =>
    dialog(
      say("The expert's values"),
      close,
      h("p", null, position.description),
      problem && [h("p.refusal", { role: "alert" }, problem), button(say("Try again"), retry)],
      waiting && h("p", { role: "status" }, say("Thinking…")),
      solution
        ? solutionText(solution)
        : values?.solvable && !waiting && button(say("Solve this position"), solve),
      values && valuesList(values),
    );
}

/** @param {SolutionText} solution */
const solutionText = ({ verdict, heading, runs }) =>
  h(
    "section.solution",
    { role: "status" },
    h("h3", null, verdict),
    h("p.about", null, heading),
    h(
      "ol",
      null,
      runs.map((run) => h("li", null, richText(run))),
    ),
  );
