// Using the time in which someone waits for Python: they get the game's short rules, and the
// browser gets the table's scripts.

import { store } from "./addresses.js";
import { blankHtml, prebuiltHtml } from "./prebuilt-pages.js";
import { showStatus, whenDownloaded } from "./status.js";

const RULES_AFTER_MS = 700; // so that they do not flash by when Python is in the cache
const loadWaitingRules = () => import("./waiting-rules.js");

/**
 * @param {string} address of a request that Python is not yet there to answer
 * @param {string} language
 * @param {string | Blob | undefined} body
 * @param {() => boolean} isWaiting
 */
export function useTheWait(address, language, body, isWaiting) {
  const code = /^\/t\/(\w+)/.exec(address)?.[1];
  // A page asks other things unprompted, and must not be covered for those.
  if (!code && body === undefined) return;
  if (code || /^\/ui\/[\w-]+$/.test(address)) whenDownloaded(() => prefetchTablePage(language));

  setTimeout(async () => {
    const rules = isWaiting() && (await rulesFor(gameOf(address, body, code), language).catch(() => null));
    if (rules && isWaiting()) showStatus({ rules });
  }, RULES_AFTER_MS);
}

const shownPage = () => /** @type {HTMLIFrameElement | null} */ (document.querySelector(".site-page.shown"))?.contentDocument;

/** @param {string} address @param {string | Blob | undefined} body @param {string} [code] @returns {string | undefined} */
function gameOf(address, body, code) {
  if (code) return store.load(`table:${code}`)?.game;
  const named = /^\/ui\/lessons\/([\w-]+)$/.exec(address)?.[1] ?? (typeof body === "string" && JSON.parse(body).game);
  return named || JSON.parse(shownPage()?.getElementById("page-data")?.textContent ?? "{}").aboutGame;
}

/** @param {string | undefined} game @param {string} language */
async function rulesFor(game, language) {
  // A game's sheet has its own, with any house rules.
  const own = shownPage()?.querySelector(".short-rules");
  own?.scrollIntoView({ block: "nearest" });
  if (own || !game) return null;
  const [{ waitingRules }, home] = await Promise.all([loadWaitingRules(), prebuiltHtml("/", language)]);
  return waitingRules(home, game);
}

/** The link is idle while Python starts. @param {string} language */
async function prefetchTablePage(language) {
  if (navigator.serviceWorker?.controller) return; // which has it all
  const html = await blankHtml("table.html", language).catch(() => "");
  for (const [, url] of html.matchAll(/rel="(?:stylesheet|modulepreload)" href="([^"]+)"/g))
    fetch(url).then((response) => response.blob()).catch(() => {});
}
