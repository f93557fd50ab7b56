// The static site's lasting document. It owns the worker, the history and the title, and shows
// each page in a fresh frame, so Python starts once and no page's script needs a teardown. There
// `lib/platform.js` hands it requests, sockets and links, and the worker answers from the server's routes.

import { page } from "../lib/page.js";
import { partsOf, placeOf, urlOf } from "./addresses.js";
import { dropRequests, fetchRestSoon, startBackendBehindPage } from "./backend.js";
import { arriveAt } from "./offline.js";
import { listOwnTablesAgain } from "./own-tables.js";
import { PageFrame } from "./page-frame.js";
import { loadPage } from "./page-source.js";
import { printThePage } from "./printing.js";
import { showStatus } from "./status.js";

/** @type {PageFrame | undefined} */
let shown;
let loads = 0;
const entryUrl = location.origin + location.pathname;

// Each entry in the history has a key, under which its scroll position is kept. Entries that one
// page made by changing its own address share a `visit`, and Back between them keeps the page.
const newKey = () => Math.random().toString(36).slice(2);
/** @type {{key: string, visit: string, scrollY?: number}} */
let entry = history.state ?? { key: newKey(), visit: newKey() };
/** @type {Map<string, number | undefined>} */
const scrollPositions = new Map([[entry.key, entry.scrollY]]);

const placeInUrl = () => placeOf(new URL(location.href));

/** @param {SitePlace} place */
const withoutHash = ({ address, language }) => language + address.split("#")[0];

/** @param {SitePlace} place @param {boolean} push @param {string} visit */
function writeHistory(place, push, visit) {
  if (push) noteScroll();
  entry = { key: newKey(), visit };
  history[push ? "pushState" : "replaceState"](entry, "", urlOf(place));
  dropEntryLinks();
}

function noteScroll() {
  if (shown?.isCurrent) scrollPositions.set(entry.key, shown.window.scrollY);
}

/** @type {import("./page-frame.js").Navigation} */
const navigation = {
  navigate(url, replace) {
    const place = placeOf(new URL(url, location.href));
    const push = !replace && urlOf(place) !== urlOf(placeInUrl());
    const stays = url.includes("#") && isShown(place);
    writeHistory(place, push, stays ? entry.visit : newKey());
    if (stays) moveWithinPage(place);
    else load(place);
  },
  setAddress(url, push) {
    const place = placeOf(new URL(url, location.href));
    writeHistory(place, push, entry.visit);
    const frame = loading ?? shown;
    if (frame) frame.place = place;
  },
  reload: () => load(placeInUrl()),
};

/** @param {SitePlace} place */
const isShown = (place) => Boolean(shown?.isCurrent && withoutHash(shown.place) === withoutHash(place));

/** @param {SitePlace} place */
function moveWithinPage(place) {
  if (!shown) return;
  const hasChanged = place.address !== shown.place.address;
  shown.place = place;
  shown.scrollTo(scrollPositions.get(entry.key));
  if (hasChanged) shown.window.dispatchEvent(new shown.window.HashChangeEvent("hashchange"));
}

/** @type {PageFrame | undefined} */
let loading;

/** The page that is shown stays until the next is ready. @param {SitePlace} place */
async function load(place) {
  const number = ++loads;
  loading?.remove();
  loading = undefined;
  if (shown) shown.isCurrent = false;
  document.documentElement.lang = page.language = place.language;
  page.phrases = page.site.translations[place.language];
  dropRequests();
  arriveAt(partsOf(place.address).pathname === "/");

  const source = await loadPage(place).catch(() => null);
  if (number !== loads) return;
  if (!source) {
    // The network is down, or a new build has replaced this one: the host's own page will tell.
    if (shown) location.reload();
    return showStatus({ failure: "download" });
  }
  const frame = new PageFrame({ ...place, address: source.address }, source.html, navigation);
  loading = frame;
  // The home page leads to a table. Its own files are asked for before the worker is ready to fetch.
  if (!shown && source.address === "/" && !source.isStandIn) startBackendBehindPage();
  await frame.loaded;
  if (number !== loads) return;
  const isFirst = !shown;
  shown?.remove();
  [shown, loading] = [frame, undefined];
  const readTo = scrollY || undefined; // in the entry page, on a slow network
  removeEntryPage();
  frame.show(scrollPositions.get(entry.key) ?? readTo);
  fetchRestSoon();
  if (!isFirst) return;
  if (!source.isStandIn && source.address !== "/") startBackendBehindPage();
  listOwnTablesAgain().catch(() => {}); // a table's page says if storage is refused
}

/** What this document came with, for readers without scripts. The notices use the basic styles. */
function removeEntryPage() {
  const sheets = "link[rel=stylesheet]:not([data-lasting], [href$='/ui/base.css'])";
  for (const part of document.querySelectorAll(`body > :not([data-lasting]), ${sheets}`)) part.remove();
  document.documentElement.classList.add("has-frame");
}

/** A browser's Share button prefers these to the address, and they are true only of the entry page. */
function dropEntryLinks() {
  if (location.href === entryUrl) return;
  for (const tag of document.querySelectorAll("link[rel=canonical], link[hreflang], meta[property^='og:']")) tag.remove();
}

addEventListener("popstate", () => {
  dropEntryLinks();
  noteScroll();
  const place = placeInUrl();
  const before = entry;
  entry = history.state ?? { key: newKey(), visit: before.visit }; // a hash typed by hand has none
  if (entry.visit === before.visit && isShown(place)) moveWithinPage(place);
  else load(place);
});
addEventListener("pagehide", () =>
  history.replaceState({ ...entry, scrollY: shown?.window.scrollY }, ""),
);
printThePage(() => shown?.window.document);

// Relative addresses would break as the URL changes.
for (const link of document.querySelectorAll("link")) {
  if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
}
const first = placeInUrl();
history.replaceState(entry, "", urlOf(first));
dropEntryLinks();
load(first);
