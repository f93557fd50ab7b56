import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { mainButton } from "../../ui/widgets.js";

/**
 * Stands in for the note until there is a step.
 * @param {string} status @param {string} problem after a failed request @param {() => unknown} retry
 */
export const loadingNote = (status, problem, retry) =>
  h(
    "section.lesson-note.loading.paper",
    { key: "loading" },
    problem
      ? [h("p", { key: "problem", role: "alert" }, problem), mainButton(say("Try again"), retry)]
      : h("p", { role: "status" }, status),
  );
