// The replay page: find the record, then show it.

import { h, render } from "../lib/dom.js";
import { Refusal, send } from "../lib/http.js";
import { tokenFor } from "../lib/storage.js";
import { page } from "../lib/page.js";
import { say } from "../lib/i18n.js";
import { bar, otherLanguage } from "./bar.js";
import { askForRecord } from "./upload.js";
import { Source } from "./record.js";
import { view } from "./viewer.js";

const KEPT = `gamester${page.prefix}:record`;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @param {Child[]} children */
const interlude = (...children) =>
  render(
    root,
    h(
      "div.replay-door",
      null,
      bar(say("Replay and review"), "", otherLanguage()),
      h("main", null, h("div.paper.sheaf", null, children)),
    ),
  );

const wait = () => interlude(h("p", { role: "status" }, say("Reading the record…")));

/** @param {string} code */
async function fromTable(code) {
  wait();
  const table = `tables/${encodeURIComponent(code)}`;
  const token = tokenFor(code);
  /** @type {FinishedMatch[]} */
  let matches = [];
  try {
    matches = await send(`/ui/${table}/finished`, { token });
    const latest = matches.at(-1);
    if (!latest)
      throw new Refusal(
        "not_found",
        say("No match has been finished at table {code} yet.", { code }),
      );
    if (!page.match) return location.replace(`${page.prefix}/replay/${code}/${latest.number}`);
    if (!matches.some(({ number }) => number === Number(page.match))) {
      throw new Refusal(
        "not_found",
        say("Table {code} has no finished match {number}.", { code, number: page.match }),
      );
    }
    const record = await send(`/api/${table}/record?match=${Number(page.match)}`, { token });
    view(root, await Source.open(new Blob([record])), matches);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const stranger = say(
      "A replay shows every card, so it opens only in a browser that was at this table. Ask a player for the record, and open that.",
    );
    interlude(
      h("p.notice", { role: "alert" }, error.code === "bad_token" ? stranger : error.message),
      matches.map(({ number, title }) =>
        h("a.button", { href: `${page.prefix}/replay/${code}/${number}` }, `${number}. ${title}`),
      ),
      h("a.button", { href: `${page.prefix}/replay` }, say("Open another record")),
    );
  }
}

/** The tab keeps the record, so that it outlasts a reload or a change of language. */
async function fromUpload() {
  let problem = "";
  try {
    const kept = location.hash && sessionStorage.getItem(KEPT);
    if (kept) {
      wait();
      return view(root, await Source.open(new Blob([kept])), []);
    }
  } catch (error) {
    if (error instanceof Refusal) problem = error.message;
  }
  const source = await askForRecord(root, problem);
  try {
    sessionStorage.setItem(KEPT, await source.record.text());
  } catch {
    // Storage is refused or full, and a reload will ask again.
  }
  history.pushState(null, "", "#deal=1&move=1");
  view(root, source, []);
}

document.title = `${say("Replay and review")} · Gamester`;
if (page.code === undefined) fromUpload();
else fromTable(page.code);
