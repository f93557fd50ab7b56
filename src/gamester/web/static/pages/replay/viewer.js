// A match being replayed, with its review beside it.

import { boardOf } from "../../board/family.js";
import { announce } from "../../lib/announce.js";
import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { currentAddress, href, onHashChange, setAddress } from "../../lib/platform.js";
import { loadValue } from "../../lib/storage.js";
import { recordInUrl } from "../../shared/records/stored-records.js";
import { bar, otherLanguage } from "../../ui/bar.js";
import { button, field, select } from "../../ui/widgets.js";
import { handleKey, replayControls } from "./controls.js";
import { Player } from "./player.js";
import { PositionButtons } from "./position-buttons.js";
import { resultPanel } from "./result.js";
import { seatToRetry } from "./retry-address.js";
import { decisions, luckAndPlay, mistakesOf, verdict } from "./review.js";

// Safari limits how often `history.replaceState` may be called.
const URL_UPDATE_MS = 350;

/** @param {HTMLElement} root @param {import("../../shared/records/record.js").OpenedRecord} record @param {FinishedMatch[]} others @param {Avatar[]} [avatars] */
export function showReplay(root, record, others, avatars) {
  const { game, title, reading, players, remarks, deals, result } = record.outline;
  const recordPart = recordInUrl();
  const download = {
    href: URL.createObjectURL(new Blob([record.record], { type: "application/toml" })),
    download: `${["gamester", game, page.code, page.match].filter(Boolean).join("-")}.toml`,
  };
  const seats = players.map((label, value) => ({ value, label }));
  /** @type {Review | undefined} */
  let found;
  let reviewError = "";
  /** Whose decisions are listed. @type {ReplaySide} */
  let whose = ownSeat(players, others);
  let wantsReview = /[#&]review$/.test(currentAddress().hash);
  let urlTimer = 0;

  const boardElement = document.createElement("div");
  const player = new Player(record, boardElement, extras, draw);
  const { timeline } = player;
  const positionButtons = new PositionButtons(record, player, draw);
  /** @param {MarkedDecision} decision */
  const stepOf = ({ deal, move }) => timeline.step(deal, move - 1);
  /** @param {number} step */
  const decisionAt = (step) => found?.mistakes.find((each) => stepOf(each) === step);

  /** @param {number} step @param {ReplaySide} side @param {Scene} scene @returns {BoardExtras} */
  function extras(step, side, scene) {
    const decision = decisionAt(step);
    // Another seat's decision would give away its cards.
    const due = decision && (side === null || side === decision.seat) && verdict(decision);
    const seatInfo = side === null ? boardOf(scene).openHands?.(scene) : undefined;
    return { underControls: due, seatInfo, avatars };
  }

  /** @param {MarkedDecision} decision */
  function openDecision(decision) {
    player.go(stepOf(decision), decision.seat);
    announce(`${say("Better")}: ${decision.best}. ${decision.reason}`);
    scrollTo({ top: 0 });
  }

  function draw() {
    const { side, problem } = player;
    const marked = mistakesOf(found, whose);
    const atResult = player.step === timeline.last;
    const downloadButton = h("a.button", download, say("Download the record"));
    render(
      root,
      h(
        "div.replay",
        { classes: { "is-prepared": record.outline.prepared } },
        bar(
          title,
          reading,
          h(
            "label.whose-side",
            null,
            h("span", null, say("Point of view")),
            select(
              [{ value: /** @type {ReplaySide} */ (null), label: say("All cards") }, ...seats],
              side,
              (seat) => player.go(player.step, seat),
            ),
          ),
          h("button.to-review", { type: "button", onclick: toReview }, say("Review")),
        ),
        record.outline.prepared && h("p.prepared-mark", null, say("A prepared deal, not a fair shuffle.")),
        h(
          "main",
          null,
          h(
            "div.replay-screen",
            {
              classes: { open: player.shown?.side === null, "at-result": atResult },
              "aria-busy": player.behind && !problem,
            },
            h("div.board-slot", {
              opaque: true,
              mounted: (/** @type {Element} */ place) => place.append(boardElement),
            }),
            atResult && resultPanel(result, downloadButton),
            problem && errorBox(problem, () => player.go(player.step)),
            replayControls(
              player,
              marked.map(stepOf),
              positionButtons.view(placeInHash(), downloadButton),
            ),
          ),
          h(
            "section.review.paper",
            { "aria-label": say("Review"), tabindex: 0, "data-done": Boolean(found?.done) },
            review(marked),
            footer(),
          ),
        ),
        positionButtons.dialog?.(),
      ),
    );
    clearTimeout(urlTimer);
    urlTimer = setTimeout(saveToUrl, URL_UPDATE_MS);
  }

  /** @param {MarkedDecision[]} marked */
  const review = (marked) => [
    reviewError
      ? errorBox(reviewError, fetchReview)
      : !found?.done &&
        h(
          "label.reviewing",
          null,
          say("Reviewing deals"),
          h("progress", { max: deals.length, ...(found && { value: found.reviewed }) }),
        ),
    found?.limits.map((limit) => h("p.limit", null, limit)),
    found &&
      found.reviewed > 0 && [
        costliest(marked),
        luckAndPlay(found.accounts, whose),
        h("p.about", null, found.method),
      ],
  ];

  /** @param {MarkedDecision[]} marked */
  const costliest = (marked) => [
    h("h2", null, say("The costliest decisions")),
    field(
      say("Whose"),
      select(
        [{ value: /** @type {ReplaySide} */ (null), label: say("Everyone's") }, ...seats],
        whose,
        (seat) => {
          whose = seat;
          draw();
        },
      ),
    ),
    found?.done &&
      whose !== null &&
      marked.length > 0 &&
      h("a.button", { href: href(`#${[recordPart, `try=${whose}`].filter(Boolean).join("&")}`) }, say("Try it again")),
    marked.length
      ? decisions(marked, decisionAt(player.step), openDecision, whose === null)
      : found?.done && h("p", null, say("No clear mistake was found.")),
  ];

  const footer = () =>
    h(
      "div.review-footer",
      null,
      remarks.map((remark) => h("p.remarks", null, remark)),
      h(
        "p.about.keys",
        null,
        say(
          "Keys: ← and → for a move, with Shift for a choice; Page Up and Page Down for a deal; Space to play.",
        ),
      ),
      others.length > 1 &&
        h(
          "nav",
          { "aria-label": say("This table's matches") },
          h("h2", null, say("This table's matches")),
          others.map(({ number, title: played }) =>
            h(
              "a.button",
              {
                href: href(`/replay/${page.code}/${number}`),
                "aria-current": number === Number(page.match) && "page",
              },
              `${number}. ${played}`,
            ),
          ),
        ),
      h(
        "p.links",
        null,
        page.code && h("a", { href: href(`/t/${page.code}`) }, say("Back to the table")),
        h("a", download, say("Download the record")),
        h("a", { href: href("/replay") }, say("Open another record")),
        h("a", { href: href(`/setup?game=${game}`) }, say("Set up a deal")),
        otherLanguage(),
      ),
    );

  function toReview() {
    const panel = /** @type {HTMLElement} */ (root.querySelector(".review"));
    panel.focus({ preventScroll: true });
    panel.scrollIntoView();
  }

  function placeInHash() {
    const { deal, made } = timeline.place(player.step);
    const step = player.step === timeline.last ? "result" : `deal=${deal}&move=${made + 1}`;
    return player.side === null ? step : `${step}&side=${player.side}`;
  }

  function saveToUrl() {
    const parts = [recordPart, placeInHash()].filter(Boolean);
    const hash = `#${(recordPart?.startsWith("link") ? parts.reverse() : parts).join("&")}`;
    // After Back from an uploaded record, a late update of the URL must not open it again.
    if (recordInUrl() !== recordPart || seatToRetry() !== null || hash === currentAddress().hash) return;
    setAddress(hash);
    draw();
  }

  function loadFromUrl() {
    const asked = new URLSearchParams(currentAddress().hash.slice(1));
    const [deal, move, side] = ["deal", "move", "side"].map((name) =>
      parseInt(asked.get(name) ?? ""),
    );
    const step = asked.has("result") ? timeline.last : timeline.step(deal || 1, (move || 1) - 1);
    player.go(step, side in players ? side : null);
  }

  async function fetchReview() {
    reviewError = "";
    draw();
    try {
      for await (found of record.reviews()) {
        // The review numbers deals as the record does, void ones included.
        for (const each of found.mistakes) each.where = timeline.describe(stepOf(each));
        player.refresh();
        draw();
        if (wantsReview) toReview();
        wantsReview = false;
      }
      announce(say("The review is ready."));
    } catch (error) {
      reviewError = /** @type {Error} */ (error).message;
      draw();
    }
  }

  document.title = `${title} · ${say("Replay and review")} · Gamester`;
  addEventListener("keydown", (event) => handleKey(player, event));
  onHashChange(() => recordInUrl() === recordPart && seatToRetry() === null && loadFromUrl());
  loadFromUrl();
  fetchReview();
}

/** As the table knows it, or in another record by name. @param {string[]} players @param {FinishedMatch[]} matches */
function ownSeat(players, matches) {
  const match = matches.find(({ number }) => number === Number(page.match));
  if (match) return match.seat;
  const named = players.indexOf(loadValue("name") || say("Guest"));
  return named < 0 ? null : named;
}

/** @param {string} message @param {() => unknown} retry */
const errorBox = (message, retry) =>
  h("p.error-box.paper", { role: "alert" }, message, button(say("Try again"), retry));
