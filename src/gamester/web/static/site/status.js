// What the lasting document itself has to say: Python's progress, and why something cannot work.

import { h, render } from "../lib/dom.js";
import { say } from "../lib/i18n.js";

const status = {
  /** From 0 to 1. */
  loaded: 0,
  isDownloaded: false,
  waiting: false,
  /** To read while waiting. */
  rules: /** @type {(() => Child) | null} */ (null),
  failure: /** @type {Failure | null} */ (null),
  storage: /** @type {StorageProblem} */ (null),
  notice: /** @type {{text: string, buttons: [string, () => unknown][]} | null} */ (null),
};
let dismissed = "";
/** @type {(() => unknown) | undefined} */
let onDownloaded;

const root = document.body.appendChild(document.createElement("aside"));
root.id = "site-status";
root.dataset.lasting = "";

/** @param {Failure} failure */
export const failureText = (failure) =>
  ({
    unsupported: say(
      "This browser cannot run the games. They need Safari or iOS 16.4, Chrome 96, Firefox 115 or later. You can still read the rules.",
    ),
    replaced: say("Something else arrived in place of the games. A filter or a Wi-Fi sign-in page may be in the way."),
    memory: say("There is not enough memory for the games. Close other tabs and apps, and try again."),
    download: say("The games could not be loaded. Check the connection and try again."),
    runtime: say("The games have stopped. Reload the page: your tables are kept."),
  })[failure];

/** @param {"full" | "refused"} problem */
const storageText = (problem) =>
  problem === "full"
    ? say("This device's storage is full, so no move can be saved. Free some space, and play goes on.")
    : say("This browser does not let the site keep tables. Allow its storage or leave private mode, and reload.");

/** When Python's files have come, and it is only starting. @param {() => unknown} action in place of any earlier one */
export function whenDownloaded(action) {
  onDownloaded = action;
  showStatus();
}

/** @param {Partial<typeof status>} [changes] */
export function showStatus(changes) {
  Object.assign(status, changes);
  const { loaded, isDownloaded, waiting, rules, failure, storage, notice } = status;
  if (isDownloaded) {
    onDownloaded?.();
    onDownloaded = undefined;
  }
  const isLoading = waiting && !failure && loaded < 1;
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
        notice.buttons.length > 0 &&
          h("div", null, notice.buttons.map(([label, onclick]) => h("button", { type: "button", onclick }, label))),
      ),
    isLoading && rules && h("section.site-rules.paper", null, rules()),
    isLoading &&
      h(
        "label.site-progress",
        { role: "status" },
        say("Loading the games…"),
        h("progress", { value: loaded.toFixed(2) }),
      ),
  );
}
