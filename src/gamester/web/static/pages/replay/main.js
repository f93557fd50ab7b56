// The replay page: find the record, then show it.

import { lazyBoard } from "../../families/boards.js";
import { h, render } from "../../lib/dom.js";
import { RequestError, send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { Lazy } from "../../lib/lazy.js";
import { gameByName, page } from "../../lib/page.js";
import { currentAddress, href, navigate, onHashChange, reload, setAddress } from "../../lib/platform.js";
import { OpenedRecord } from "../../shared/records/record.js";
import { loadRecord, recordInUrl, storeRecord } from "../../shared/records/stored-records.js";
import { tokenFor } from "../../shared/saved/known-tables.js";
import { bar, otherLanguage } from "../../ui/bar.js";
import { button } from "../../ui/widgets.js";
import { playOrShow } from "./play-or-show.js";
import { seatToRetry } from "./retry-address.js";
import { askForRecord } from "./upload.js";
import { showReplay } from "./viewer.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const retry = new Lazy(() => import("./retry.js"), ["shared/lesson/lessons.css", "shared/lesson/exercise.css"]);

/** @param {Child[]} children */
const showMessage = (...children) =>
  render(
    root,
    h(
      "div.replay-upload",
      null,
      bar(say("Replay and review"), "", otherLanguage()),
      h("main", null, h("div.paper.upload-panel", null, children)),
    ),
  );

const showLoading = () => showMessage(h("p", { role: "status" }, say("Reading the record…")));

/** @param {string} text */
const notice = (text) => h("p.notice", { role: "alert" }, text);

const retryButton = () => button(say("Try again"), () => reload());

/** @param {OpenedRecord} record @param {FinishedMatch[]} others @param {Avatar[]} [avatars] by seat */
async function show(record, others, avatars) {
  const seat = seatToRetry();
  onHashChange(() => seatToRetry() !== seat && reload());
  try {
    await lazyBoard(gameByName(record.outline.game))?.load();
    if (seat !== null && seat in record.outline.players) return (await retry.load()).showRetry(root, record, seat, avatars);
  } catch (error) {
    return showMessage(notice(/** @type {Error} */ (error).message), retryButton());
  }
  showReplay(root, record, others, avatars);
}

/** The last, or the last of the game that the address names. @param {FinishedMatch[]} matches */
function lastWanted(matches) {
  const game = new URLSearchParams(currentAddress().search).get("game");
  const wanted = game && gameByName(game).title;
  const last = matches.filter(({ title }) => !wanted || title === wanted).at(-1);
  if (last) return last;
  const problem = say("{game}: no match has been finished at this table yet.", { game: wanted ?? "" });
  throw new RequestError("not_found", problem);
}

/** @param {string} code */
async function fromTable(code) {
  showLoading();
  const table = `tables/${encodeURIComponent(code)}`;
  const token = tokenFor(code);
  /** @type {FinishedMatch[]} */
  let matches = [];
  try {
    matches = await send(`/ui/${table}/finished`, { token });
    if (!matches.length) {
      throw new RequestError("not_found", say("No match has been finished at this table yet."));
    }
    if (!page.match) return navigate(`/replay/${code}/${lastWanted(matches).number}`, { replace: true });
    if (!matches.some(({ number }) => number === Number(page.match))) {
      throw new RequestError(
        "not_found",
        say("This table has no finished match {number}.", { number: page.match }),
      );
    }
    const [record, avatars] = await Promise.all(
      ["record", "match-avatars"].map((part) => send(`/ui/${table}/${part}?match=${Number(page.match)}`, { token })),
    );
    show(await OpenedRecord.open(new Blob([record.text])), matches, avatars);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const notAMember = say(
      "A replay shows every card, so it opens only in a browser that was at this table. Ask a player for the record, and open that.",
    );
    showMessage(
      notice(["bad_token", "not_member"].includes(error.code) ? notAMember : error.message),
      error.code === "unreachable" && retryButton(),
      matches.map(({ number, title }) =>
        h("a.button", { href: href(`/replay/${code}/${number}`) }, `${number}. ${title}`),
      ),
      h("a.button", { href: href("/replay") }, say("Open another record")),
    );
  }
}

async function fromUpload() {
  let given = recordInUrl();
  onHashChange(() => recordInUrl() !== given && reload());
  let problem = "";
  const [kind, value = ""] = given?.split("=") ?? [];
  const stored = given === null || kind === "link" ? null : loadRecord(value);
  if (stored || kind === "link") {
    showLoading();
    try {
      const opening = stored ? OpenedRecord.open(new Blob([stored])) : OpenedRecord.unpack(value);
      const record = await opening;
      const choice = playOrShow(record, () => show(record, []));
      return choice ? showMessage(choice) : show(record, []);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.code === "unreachable") return showMessage(notice(error.message), retryButton());
      problem = error.message;
    }
  } else if (given !== null) problem = say("This tab does not have that record. Open it again.");
  const record = await askForRecord(root, problem);
  given = `record=${storeRecord(await record.record.text())}`;
  setAddress(`#${given}`, { push: true });
  show(record, []);
}

if (page.code === undefined) fromUpload();
else fromTable(page.code);
