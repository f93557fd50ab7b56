// The export and import of all that a browser stores, and the static site's state of offline play.

import { h, render } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { capabilities, href } from "../../lib/platform.js";
import { storageProblem, store } from "../../lib/storage.js";
import { LogStore } from "../../lib/store/log-store.js";
import { outlastDoubleTap } from "../../lib/taps.js";
import { isSafariTab } from "../../shared/saved/home-screen-offer.js";
import { heading } from "../../ui/heading.js";
import { languageLink, mainButton } from "../../ui/widgets.js";
import { BadBackup, openBackup, writeBackup } from "./file-format.js";
import { importBackup, TableInUse } from "./import.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const logs = capabilities.remoteTables ? null : new LogStore(`gamester${page.prefix}`);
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
  if (error instanceof TableInUse) return say("A table is being played in another tab. Close it, and try again.");
  if (!(error instanceof BadBackup)) return storageProblem(error);
  return {
    unreadable: say("This file cannot be opened."),
    foreign: say("This file is not a backup of a Gamester site."),
    newer: say("This backup is from a newer Gamester. Update the site first."),
    damaged: say("This backup is damaged: it has been cut short or changed."),
  }[error.message];
}

/** @param {string} step @returns {OnProgress} */
function progressOf(step) {
  let shown = "";
  return (share) => {
    if (shown === share.toFixed(2)) return;
    shown = share.toFixed(2);
    outcome = h("label", null, step, h("progress", { value: shown }));
    draw();
  };
}

/** @param {() => Promise<Child>} work */
async function run(work) {
  if (isBusy) return;
  [isBusy, outcome] = [true, null];
  draw();
  const result = await outlastDoubleTap(work()).catch((error) =>
    h("p.notice", { role: "alert" }, causeOf(error), " ", say("Nothing has changed.")),
  );
  [isBusy, outcome] = [false, result];
  draw();
  root.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
}

/** @param {string[]} codes @returns {AsyncIterable<NamedLog>} */
async function* storedLogs(codes) {
  const onProgress = progressOf(say("Writing the backup…"));
  for (const [n, code] of codes.entries()) {
    const texts = await logs?.read(code, 0);
    if (texts?.length) yield [code, texts]; // unless another tab has just deleted it
    onProgress(n / codes.length);
  }
}

async function exportAll() {
  const values = store.backedUp();
  const codes = logs ? await logs.codes() : [];
  const file = await writeBackup(storedLogs(codes), values);
  download(`gamester-${new Date().toISOString().slice(0, 10)}.json`, file, "application/json");
  const count = logs ? codes.length : store.ids("table").length + store.ids("pad").length;
  return h("p", null, say("Tables in the backup: {count}.", { count }));
}

/** @param {File} file */
async function importAll(file) {
  const backup = await openBackup(file, progressOf(say("Checking the backup…")));
  const done = await importBackup(backup, store, logs, progressOf(say("Importing. Keep this page open…")));
  navigator.storage?.persist?.().then(notePersistence);
  return report(done);
}

/** @param {ImportReport} done */
function report({ added, extended, unchanged, renamed, leftOut, hasConflicts }) {
  const lines = [
    added.length > 0 && say("New tables: {count}.", { count: added.length }),
    extended.length > 0 && say("Tables brought up to date: {count}.", { count: extended.length }),
    unchanged.length > 0 && say("Tables that were here already: {count}.", { count: unchanged.length }),
    renamed.length > 0 && say("Tables that differ here, and are now kept twice: {count}.", { count: renamed.length }),
    leftOut.length > 0 &&
      say("Tables left out, since they open only where they were played: {count}.", { count: leftOut.length }),
    hasConflicts && say("Where a setting differs, this device's is kept."),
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

const offlinePanel = () =>
  h(
    "section.paper.panel",
    null,
    h("h2", null, say("Offline play")),
    h("p.offline-state", { role: "status" }, offlineText()),
    !isSafariTab && h("p.about", null, say("To install Gamester, choose Add to Home Screen in the browser's menu.")),
  );

const homeScreenPanel = () =>
  h(
    "section.paper.panel",
    null,
    h("h2", null, say("Keep your games on the Home Screen")),
    h(
      "ol.home-screen-steps",
      null,
      h("li", null, say("Export a backup, below.")),
      h("li", null, say("Go to the games, tap Share, and choose Add to Home Screen. On a Mac it is Add to Dock.")),
      h("li", null, say("Open the new icon while online. It starts empty, so import the backup there.")),
    ),
  );

function draw() {
  const backup = h(
    "section.paper.panel",
    null,
    capabilities.offline && h("h2", null, say("Backup")),
    h(
      "p",
      null,
      logs
        ? say("Your tables, progress and settings are only in this browser. A backup file keeps them safe, or takes them to another device.")
        : say("Your places at tables, My games and settings are only in this browser. A backup file keeps them safe, or takes them to another device."),
    ),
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
  const title = capabilities.offline ? say("Offline and backup") : say("Backup");
  const bar = h("header.bar", null, heading(title, "Gamester"), languageLink());
  const panels = [isSafariTab && homeScreenPanel(), capabilities.offline && offlinePanel(), backup];
  render(root, h("div.pad-page", null, bar, h("main.pad", null, panels)));
}

new MutationObserver(draw).observe(lastingRoot, { attributeFilter: ["data-offline"] });
navigator.storage?.persisted?.().then(notePersistence);
draw();
