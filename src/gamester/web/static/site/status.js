// What the lasting document itself has to say: Python's progress, and why something cannot work.

import { h, render } from "../lib/dom.js";
import { say } from "../lib/i18n.js";

/** @typedef {"unsupported" | "download" | "runtime"} Failure */

const status = {
  /** From 0 to 1. */
  loaded: 0,
  waiting: false,
  failure: /** @type {Failure | null} */ (null),
  storage: /** @type {StorageProblem} */ (null),
  notice: /** @type {{text: string, buttons: [string, () => unknown][]} | null} */ (null),
};
let dismissed = "";

const root = document.body.appendChild(document.createElement("aside"));
root.id = "site-status";
root.dataset.lasting = "";

/** @param {Failure} failure */
export const failureText = (failure) =>
  ({
    unsupported: say("This browser cannot run the games. You can still read the rules, or play in a newer one."),
    download: say("The games could not be loaded. Check the connection and try again."),
    runtime: say("The games have stopped. Reload the page: your tables are kept."),
  })[failure];

/** @param {"full" | "refused"} problem */
const storageText = (problem) =>
  problem === "full"
    ? say("This device's storage is full, so no move can be saved. Free some space, and play goes on.")
    : say("This browser does not let the site keep tables. Allow its storage or leave private mode, and reload.");

/** @param {Partial<typeof status>} [changes] */
export function showStatus(changes) {
  Object.assign(status, changes);
  const { loaded, waiting, failure, storage, notice } = status;
  const problem = failure ? failureText(failure) : storage ? storageText(storage) : "";
  if (!problem) dismissed = "";
  const dismiss = () => {
    dismissed = problem;
    showStatus();
  };
  render(
    root,
    problem !== dismissed &&
      h(
        "div.site-problem",
        { role: "alert" },
        h("p", null, problem),
        h("button", { type: "button", onclick: dismiss }, say("Close")),
      ),
    notice &&
      h(
        "div.site-notice",
        { role: "status" },
        h("p", null, notice.text),
        notice.buttons.map(([label, onclick]) => h("button", { type: "button", onclick }, label)),
      ),
    waiting &&
      !failure &&
      loaded < 1 &&
      h(
        "label.site-progress",
        { role: "status" },
        say("Loading the games…"),
        h("progress", { value: loaded.toFixed(2) }),
      ),
  );
}
