// The static site's page about offline play, with the export and import of all that it stores.

import { h, render } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { heading } from "../lib/heading.js";
import { say } from "../lib/i18n.js";
import { href } from "../lib/platform.js";
import { languageLink, mainButton } from "../lib/widgets.js";
import { backupText, BadBackup, readBackup } from "./file-format.js";
import { planImport } from "./merge.js";
import { readStorage, writeStorage } from "./site-storage.js";

const DOUBLE_TAP_MS = 600;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const lastingRoot = parent.document.documentElement;
let isBusy = false;
let isPersistent = false;
/** Of the last export or import. @type {Child} */
let outcome = null;

const offlineText = () =>
  ({
    unavailable: say("Offline play needs an https:// address, outside private mode. Here you need a connection."),
    downloading: say("Downloading the games for offline play…"),
    incomplete: say("The download did not finish. It goes on when there is a connection and enough space."),
    ready: say("Ready to play offline."),
    update: say("Ready to play offline. A new version waits on the home page."),
  })[/** @type {OfflineState} */ (lastingRoot.dataset.offline)];

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof BadBackup) return error.message;
  const { name } = /** @type {DOMException} */ (error);
  if (name === "QuotaExceededError") return say("This device's storage is full.");
  if (name === "ConstraintError") return say("A table is being played in another tab. Close it, and try again.");
  return say("This browser does not let the site use its storage.");
}

/** @param {() => Promise<Child>} work */
async function run(work) {
  if (isBusy) return;
  [isBusy, outcome] = [true, null];
  draw();
  const pause = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
  const result = await work().catch((error) =>
    h("p.notice", { role: "alert" }, causeOf(error), " ", say("Nothing has changed.")),
  );
  await pause;
  [isBusy, outcome] = [false, result];
  draw();
  root.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
}

async function exportAll() {
  const storage = await readStorage();
  download(`gamester-${new Date().toISOString().slice(0, 10)}.json`, backupText(storage), "application/json");
  return h("p", null, say("Tables in the backup: {count}.", { count: Object.keys(storage.logs).length }));
}

/** @param {File} file */
async function importAll(file) {
  const backup = await readBackup(file);
  const here = await readStorage();
  const plan = planImport(here, backup);
  await writeStorage(here, plan.result);
  navigator.storage?.persist?.().then(notePersistence);
  return report(plan);
}

/** @param {ImportPlan} plan */
function report({ added, extended, unchanged, renamed, hasConflicts }) {
  const lines = [
    added.length > 0 && say("New tables: {count}.", { count: added.length }),
    extended.length > 0 && say("Tables brought up to date: {count}.", { count: extended.length }),
    unchanged.length > 0 && say("Tables that were here already: {count}.", { count: unchanged.length }),
    ...renamed.map(([code, other]) =>
      say("Table {code} is different here, so both are kept. The backup's is now {other}.", { code, other }),
    ),
    hasConflicts && say("Where a setting or a result differs, this device's is kept."),
  ];
  return [
    h("p", null, h("b", null, say("The backup is imported."))),
    lines.map((line) => line && h("p", null, line)),
    h("p", null, h("a", { href: href("/") }, say("To the games"))),
  ];
}

/** @param {any} event */
function fileChosen({ target }) {
  const [file] = target.files;
  target.value = ""; // so that the same file can be chosen again
  if (file) run(() => importAll(file));
}

/** @param {boolean} granted */
function notePersistence(granted) {
  isPersistent = granted;
  draw();
}

function draw() {
  const offline = h(
    "section.paper.panel",
    null,
    h("h2", null, say("Offline play")),
    h("p.offline-state", { role: "status" }, offlineText()),
    h("p.about", null, say("To install Gamester, choose Add to Home Screen in the browser's menu, or under Share on an iPhone. There the installed copy starts empty: open it once online, and import a backup.")),
  );
  const backup = h(
    "section.paper.panel",
    null,
    h("h2", null, say("Backup")),
    h("p", null, say("Your tables, progress and settings are only in this browser. A backup file keeps them safe, or takes them to another device.")),
    !isPersistent && h("p.about", null, say("This browser may delete them if space runs short, or after a long time without a visit.")),
    h(
      "div.backup-actions",
      { "aria-busy": String(isBusy) },
      mainButton(say("Export a backup"), () => run(exportAll)),
      h(
        "label",
        null,
        h("input.visually-hidden", { type: "file", disabled: isBusy, onchange: fileChosen }),
        h("span.button", null, say("Import a backup")),
      ),
    ),
    h("p.about", null, say("An import adds to what is here, and deletes nothing.")),
    h("div.outcome", { "aria-live": "polite" }, outcome),
  );
  const bar = h("header.bar", null, heading(say("Offline and backup"), "Gamester"), languageLink());
  render(root, h("div.pad-page", null, bar, h("main.pad", null, offline, backup)));
}

new MutationObserver(draw).observe(lastingRoot, { attributeFilter: ["data-offline"] });
navigator.storage?.persisted?.().then(notePersistence);
draw();
