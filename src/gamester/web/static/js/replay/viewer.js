// A match being replayed, with its review beside it.

import { announce } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { button, field, select } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { bar, otherLanguage } from "./bar.js";
import { decisions, luckAndPlay, markedFor, verdict } from "./review.js";
import { openHands } from "../../families/runs/open-hands.js";
import { Projector } from "./player.js";
import { steer, transport } from "./controls.js";

// Safari refuses more than a few changes of address a second.
const BOOKMARK_MS = 350;
// More would push the marked decisions out of sight.
const MOST_ACCOUNTS_FIRST = 5;

/** @param {HTMLElement} root @param {import("./record.js").Source} source @param {FinishedMatch[]} others */
export function view(root, source, others) {
  const { title, reading, players, remarks, deals } = source.outline;
  const seats = players.map((label, value) => ({ value, label }));
  /** @type {Findings | undefined} */
  let found;
  let trouble = "";
  /** Whose decisions are listed. @type {ReplaySide} */
  let whose = null;
  let bookmarking = 0;

  const boardElement = document.createElement("div");
  const projector = new Projector(source, boardElement, additions, draw);
  const { timeline } = projector;
  /** @param {MarkedDecision} decision */
  const stepOf = ({ deal, move }) => timeline.step(deal, move - 1);
  /** @param {number} step */
  const decisionAt = (step) => found?.mistakes.find((each) => stepOf(each) === step);

  /** @param {number} step @param {ReplaySide} side @param {Scene} scene @returns {Surroundings} */
  function additions(step, side, scene) {
    const decision = decisionAt(step);
    // Another seat's decision would give away its cards.
    const due = decision && (side === null || side === decision.seat) && verdict(decision);
    const open = side === null && scene.family === "runs";
    return { underControls: due, sitters: open ? openHands(scene) : undefined };
  }

  /** @param {MarkedDecision} decision */
  function visit(decision) {
    projector.go(stepOf(decision), decision.seat);
    announce(`${decision.against} ${say("Better")}: ${decision.best}. ${decision.reason}`);
    scrollTo({ top: 0 });
  }

  function draw() {
    const { side, problem } = projector;
    const marked = markedFor(found, whose);
    render(
      root,
      h(
        "div.replay",
        null,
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
              (seat) => projector.go(projector.step, seat),
            ),
          ),
          h("button.to-review", { type: "button", onclick: toReview }, say("Review")),
        ),
        h(
          "main",
          null,
          h(
            "div.screen",
            {
              classes: { open: projector.shown?.side === null },
              "aria-busy": projector.behind && !problem,
            },
            h("div.board-place", {
              opaque: true,
              mounted: (/** @type {Element} */ place) => place.append(boardElement),
            }),
            problem && mishap(problem, () => projector.go(projector.step)),
            transport(projector, marked.map(stepOf)),
          ),
          h(
            "section.findings.paper",
            { "aria-label": say("Review"), tabindex: 0, "data-done": Boolean(found?.done) },
            review(marked),
            footer(),
          ),
        ),
      ),
    );
    clearTimeout(bookmarking);
    bookmarking = setTimeout(bookmark, BOOKMARK_MS);
  }

  /** @param {MarkedDecision[]} marked */
  const review = (marked) => [
    trouble
      ? mishap(trouble, fetchReview)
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
        players.length > MOST_ACCOUNTS_FIRST
          ? [costliest(marked), luckAndPlay(found.accounts)]
          : [luckAndPlay(found.accounts), costliest(marked)],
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
    marked.length
      ? decisions(marked, decisionAt(projector.step), visit)
      : found?.done && h("p", null, say("No clear mistake was found.")),
  ];

  const footer = () =>
    h(
      "div.elsewhere",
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
          others.map(({ number, title: game }) =>
            h(
              "a.button",
              {
                href: `${page.prefix}/replay/${page.code}/${number}`,
                "aria-current": number === Number(page.match) && "page",
              },
              `${number}. ${game}`,
            ),
          ),
        ),
      h(
        "p.links",
        null,
        page.code && h("a", { href: `${page.prefix}/t/${page.code}` }, say("Back to the table")),
        h("a", { href: `${page.prefix}/replay` }, say("Open another record")),
        otherLanguage(),
      ),
    );

  function toReview() {
    const panel = /** @type {HTMLElement} */ (root.querySelector(".findings"));
    panel.focus({ preventScroll: true });
    panel.scrollIntoView();
  }

  function bookmark() {
    const { deal, made } = timeline.place(projector.step);
    const hash = `#deal=${deal}&move=${made + 1}${projector.side === null ? "" : `&side=${projector.side}`}`;
    // After Back from an uploaded record, a late bookmark must not open it again.
    const leaving = page.code === undefined && !location.hash;
    if (leaving || hash === location.hash) return;
    history.replaceState(null, "", hash);
    draw();
  }

  function openBookmark() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const [deal, move, side] = ["deal", "move", "side"].map((name) =>
      parseInt(asked.get(name) ?? ""),
    );
    projector.go(timeline.step(deal || 1, (move || 1) - 1), side in players ? side : null);
  }

  async function fetchReview() {
    trouble = "";
    draw();
    try {
      for await (found of source.reviews()) {
        projector.refresh();
        draw();
      }
      announce(say("The review is ready."));
    } catch (error) {
      trouble = /** @type {Error} */ (error).message;
      draw();
    }
  }

  document.title = `${title} · ${say("Replay and review")} · Gamester`;
  addEventListener("keydown", (event) => steer(projector, event));
  // An uploaded record is open only while the address has a place in it.
  addEventListener("hashchange", () => (location.hash ? openBookmark() : location.reload()));
  openBookmark();
  fetchReview();
}

/** @param {string} message @param {() => unknown} retry */
const mishap = (message, retry) =>
  h("p.mishap.paper", { role: "alert" }, message, button(say("Try again"), retry));
