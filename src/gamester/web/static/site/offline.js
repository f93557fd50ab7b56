// The document's side of the service worker: keeping the site for offline play, and updating it.

import { say } from "../lib/i18n.js";
import { PREFIX, store } from "./addresses.js";
import { showStatus } from "./status.js";

const READY_NOTICE_MS = 6000;
// As long as the home page offers the way back to a table.
const MATCH_IN_PLAY_MS = 12 * 3600 * 1000;

const SCOPE = new URL(`${PREFIX}/`, location.href).href;
const { dataset } = document.documentElement;
let hasStarted = false;
let isAtHome = false;
let hasJustBecomeReady = false;
let isUpdatePutOff = false;

// Plain HTTP has no service worker, nor has some browsers' private mode.
dataset.offline = navigator.serviceWorker ? "downloading" : "unavailable";

/** @param {OfflineQuestion} question @returns {Promise<OfflineState | undefined>} */
async function ask(question) {
  const registration = await navigator.serviceWorker?.getRegistration(SCOPE).catch(() => undefined);
  // Another site on this host may be in a folder above.
  if (registration?.scope !== SCOPE || !registration.active) return;
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {OfflineState} state */
function setState(state) {
  dataset.offline = state;
  showNotice();
}

/** Downloads the site, or a newer build of it, unless that is done. */
async function download() {
  const before = await ask("state");
  const wasReady = before === "ready" || before === "update";
  setState(wasReady ? before : "downloading");
  try {
    const script = `${SCOPE}service-worker.js`;
    const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
    if (!registration.installing) await registration.update();
    const coming = registration.installing ?? registration.waiting;
    while (coming && !["activated", "redundant"].includes(coming.state))
      await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  } catch {
    // There is no network, or the browser refuses. The state says what is left.
  }
  const after = (await ask(before === "incomplete" ? "repair" : "state")) ?? "incomplete";
  hasJustBecomeReady ||= after === "ready" && !wasReady;
  setState(after);
}

/** Called once Python has loaded, whose download it would otherwise slow and repeat. */
export function keepForOffline() {
  if (!navigator.serviceWorker) return;
  hasStarted = true;
  window.ononline = download;
  document.onvisibilitychange = () => document.hidden || download();
  download();
}

/** Python has failed to load, so no download is coming. */
export function giveUpOffline() {
  if (!hasStarted && dataset.offline === "downloading") setState("incomplete");
}

/** @type {Promise<boolean> | undefined} */
let persistence;

/** So that the browser does not delete tables to make room. Some ask the person, hence once a visit. */
export function askForPersistence() {
  persistence ??= navigator.storage?.persist?.().catch(() => false);
}

const mayBeInMatch = () =>
  ["table", "pad"].some((kind) => store.loadAll(kind).some(([, { at }]) => Date.now() - at < MATCH_IN_PLAY_MS));

/** Resolves to whether it has: another open tab prevents it. */
async function switchBuild() {
  if ((await ask("switch")) === "update") return false;
  location.reload();
  return true;
}

/** A new build comes in only on the home page, and unasked only between matches. @param {boolean} isHome */
export async function arriveAt(isHome) {
  isAtHome = isHome;
  showNotice();
  if (hasStarted && dataset.offline === "incomplete") return download();
  const state = await ask("state");
  if (!state || state === "incomplete") return;
  if (state === "update" && isAtHome && !mayBeInMatch() && (await switchBuild())) return;
  setState(state);
}

/** Only on the home page, where it covers no cards. @param {boolean} [hasOtherTabs] */
function showNotice(hasOtherTabs = false) {
  if (isAtHome && dataset.offline === "update" && !isUpdatePutOff) {
    const text = hasOtherTabs ? say("Close this site's other tabs first.") : say("A new version is ready.");
    const update = async () => (await switchBuild()) || showNotice(true);
    const putOff = () => {
      isUpdatePutOff = true;
      showNotice();
    };
    return showStatus({ notice: { text, buttons: [[say("Update"), update], [say("Later"), putOff]] } });
  }
  if (!(isAtHome && hasJustBecomeReady)) return showStatus({ notice: null });
  showStatus({ notice: { text: say("Ready to play offline."), buttons: [] } });
  setTimeout(() => {
    hasJustBecomeReady = false;
    showNotice();
  }, READY_NOTICE_MS);
}
