// Try it again: one player's costliest decisions, each on a board that shows only what they saw.

import { icon } from "../../art/icons.js";
import { createBoard } from "../../board/board.js";
import { announce } from "../../lib/announce.js";
import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { currentAddress, href, setAddress } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { withEmphasis } from "../../shared/lesson/emphasis.js";
import { loadingNote } from "../../shared/lesson/loading-note.js";
import { postRecord } from "../../shared/records/record.js";
import { recordInUrl } from "../../shared/records/stored-records.js";
import { bar, otherLanguage } from "../../ui/bar.js";
import { button, mainButton } from "../../ui/widgets.js";

const MOST_DECISIONS = 5;

/** @param {HTMLElement} root @param {import("../../shared/records/record.js").OpenedRecord} record @param {number} seat @param {Avatar[]} [avatars] */
export function showRetry(root, record, seat, avatars) {
  /** @param {string} part */
  const hashWith = (part) => `#${[recordInUrl(), part].filter(Boolean).join("&")}`;
  const reviewLink = href(hashWith("review"));
  const element = document.createElement("div");
  const board = createBoard(element, { onMove: answer });

  /** @type {MarkedDecision[] | undefined} */
  let decisions;
  /** For each decision that is over, "1" if the first try was good. The address keeps it for a reload. */
  let results = /[#&]found=([01]*)/.exec(currentAddress().hash)?.[1] ?? "";
  let place = results.length;
  /** @type {RetryQuestion | undefined} */
  let question;
  /** @type {RetryReply | undefined} */
  let reply;
  let [problem, waiting, tries] = ["", false, 0];

  // Other moves may still be tried then, to see how they compare.
  const isOver = () => results.length > place;

  /** @param {"decision" | "try"} topic */
  function ask(topic, more = "") {
    const { deal, move } = /** @type {MarkedDecision[]} */ (decisions)[place];
    return postRecord(`${topic}?deal=${deal}&made=${move - 1}${more}`, record.record);
  }

  async function findDecisions() {
    let review;
    for await (review of record.reviews());
    return (review?.mistakes ?? []).filter((each) => each.seat === seat && !each.repeats).slice(0, MOST_DECISIONS);
  }

  async function load() {
    [question, reply, problem, tries] = [undefined, undefined, "", 0];
    draw();
    try {
      decisions ??= await findDecisions();
      if (place < decisions.length) question = await ask("decision");
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    draw();
    showBoard();
    if (question) announce(question.note.spoken);
  }

  /** @param {string[]} moves none, to be shown the answer */
  async function answer(moves) {
    if (waiting || !question) return;
    waiting = true;
    draw();
    try {
      reply = /** @type {RetryReply} */ (await ask("try", `&moves=${encodeURIComponent(moves.join())}`));
      tries += 1;
      announce(reply.note.spoken);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    waiting = false;
    const ends = !isOver() && reply?.best;
    if (ends) saveResults(results + Number(reply?.outcome === "found" && tries === 1));
    draw();
    if (ends) showBoard();
  }

  /** @param {string} next */
  function saveResults(next) {
    results = next;
    setAddress(hashWith(`try=${seat}&found=${results}`));
  }

  /** @param {number} next */
  function goTo(next) {
    if (waiting) return;
    place = next;
    saveResults(results.slice(0, place));
    load();
  }

  function showBoard() {
    if (!question) return;
    // Until there is an answer, the first button must not look like advice.
    const suggested = reply?.best ? [reply.best] : [];
    board.show({ ...question.frame, deal: `${place} ${isOver()}`, reset: true, suggested, avatars });
  }

  /** @param {RetryQuestion} asked @param {number} count */
  function note(asked, count) {
    const { text } = (reply ?? asked).note;
    const next = place + 1 < count ? say("Next decision") : say("See how you did");
    return h(
      "section.lesson-note.paper",
      { "aria-label": say("Try it again"), vars: { share: results.length / count } },
      h("p.words", { key: tries }, withEmphasis(text)),
      h(
        "div.note-buttons",
        null,
        isOver()
          ? mainButton(next, () => goTo(results.length), { key: "next", mounted: focus })
          : button(waiting ? say("Thinking…") : say("Show the answer"), () => answer([]), { key: "answer" }),
      ),
    );
  }

  /** @param {number} count */
  const ending = (count) =>
    h(
      "section.ending.paper",
      null,
      h(
        "h2",
        { tabindex: -1, mounted: focus },
        count
          ? say("Found at the first try: {found} of {count}", { found: results.slice(0, count).replaceAll("0", "").length, count })
          : say("No clear mistake was found."),
      ),
      h(
        "div.next-steps",
        null,
        page.code && h("a.button.main", { href: href(`/t/${page.code}`) }, say("Back to the table")),
        h("a.button", { href: reviewLink }, say("The whole review")),
        count > 0 && button(say("Start again"), () => goTo(0)),
      ),
    );

  function draw() {
    const count = decisions?.length ?? 0;
    const current = decisions?.[place];
    const where = current && say("{number} of {count}", { number: place + 1, count });
    const exit = page.code ? { href: href(`/t/${page.code}`), title: say("Back to the table") } : { href: reviewLink, title: say("Review") };
    render(
      root,
      h(
        "div.table-page.lesson.exercise.retry",
        { "data-outcome": reply?.outcome ?? (question && "asked") },
        bar(
          say("Try it again"),
          [record.outline.title, where].filter(Boolean).join(" · "),
          otherLanguage(),
          h("a.icon-button", { ...exit, "aria-label": exit.title }, icon("close")),
        ),
        decisions && !current
          ? h("main", { key: "ending" }, ending(count))
          : h(
              "main.lesson-main",
              { key: "board" },
              question ? note(question, count) : loadingNote(current ? say("Reading the record…") : say("Finding your costliest decisions…"), problem, load),
              h("div.board-slot", {
                key: "board",
                opaque: true,
                mounted: (/** @type {Element} */ slot) => slot.append(element),
              }),
            ),
      ),
    );
  }

  document.title = `${record.outline.title} · ${say("Try it again")} · Gamester`;
  load();
}

/** @param {HTMLElement} element */
const focus = (element) => element.focus();
