// The list of puzzles, by level and theme.

import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { href, onHashChange, setAddress } from "../../lib/platform.js";
import { isSolved, puzzleResults } from "../../shared/saved/puzzle-progress.js";
import { subpageMasthead } from "../../ui/masthead.js";
import { button, field, select } from "../../ui/widgets.js";
import {
  currentFilter,
  filterHash,
  levels,
  matching,
  nextPuzzle,
  puzzleAddress,
  themes,
} from "./collection.js";

const PAGE_SIZE = 60;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** The page of numbers that was turned to. Until then, it is that of the next puzzle. @type {number | null} */
let turnedTo = null;

/** @type {Record<PuzzleResult, string>} */
const RESULT_LABELS = {
  "first-try": say("solved at the first try"),
  solved: say("solved later"),
  missed: say("tried"),
};

/** @param {PuzzleFilter} filter */
function choose(filter) {
  turnedTo = null;
  setAddress(`/puzzles${filterHash(filter)}`);
  draw();
}

/** @param {PuzzleFilter} filter */
function filterFields(filter) {
  /** @param {string} title @param {Partial<PuzzleFilter>} change */
  const counted = (title, change) => `${title} (${matching({ ...filter, ...change }).length})`;
  const levelChoices = [say("Any difficulty"), ...levels].map((title, level) => ({
    value: level,
    label: counted(title, { level }),
  }));
  const themeChoices = [{ name: "", title: say("Any theme") }, ...themes].map(({ name, title }) => ({
    value: name,
    label: counted(title, { theme: name }),
  }));
  return h(
    "div.puzzle-filter",
    null,
    field(
      say("Difficulty"),
      select(levelChoices, filter.level, (level) => choose({ ...filter, level })),
    ),
    field(
      say("Theme"),
      select(themeChoices, filter.theme, (theme) => choose({ ...filter, theme })),
      themes.find(({ name }) => name === filter.theme)?.about,
    ),
  );
}

/** @param {Puzzle[]} chosen @param {PuzzleFilter} filter @param {Puzzle | undefined} next */
function numberGrid(chosen, filter, next) {
  const results = puzzleResults();
  const pages = Math.ceil(chosen.length / PAGE_SIZE);
  const shown = turnedTo ?? (next ? Math.floor(chosen.indexOf(next) / PAGE_SIZE) : 0);
  /** @param {string} label @param {number} to */
  const turn = (label, to) => {
    const exists = to >= 0 && to < pages;
    const go = () => {
      if (exists) turnedTo = to;
      draw();
    };
    return button(label, go, { "aria-disabled": !exists });
  };
  return [
    h(
      "ul.puzzle-numbers",
      null,
      chosen.slice(shown * PAGE_SIZE, (shown + 1) * PAGE_SIZE).map((puzzle) => {
        const result = results[puzzle.id];
        const title = say("Puzzle {number}", { number: puzzle.number });
        const props = {
          href: href(puzzleAddress(puzzle, filter)),
          "data-result": result,
          "aria-label": result ? `${title}: ${RESULT_LABELS[result]}` : title,
        };
        return h("li", { key: puzzle.id }, h("a", props, puzzle.number));
      }),
    ),
    h(
      "p.puzzle-key",
      { "aria-hidden": true },
      Object.entries(RESULT_LABELS).map(([result, label]) =>
        h("span", null, h("i", { "data-result": result }), label),
      ),
    ),
    pages > 1 &&
      h(
        "p.puzzle-pages",
        null,
        turn(say("Easier"), shown - 1),
        `${shown + 1} / ${pages}`,
        turn(say("Harder"), shown + 1),
      ),
  ];
}

/** @param {Puzzle[]} chosen */
function tally(chosen) {
  const stored = puzzleResults();
  const results = chosen.map(({ id }) => stored[id]);
  return say("Solved: {solved} of {count}. At the first try: {first}.", {
    solved: results.filter(isSolved).length,
    count: chosen.length,
    first: results.filter((result) => result === "first-try").length,
  });
}

function draw() {
  const filter = currentFilter();
  const chosen = matching(filter);
  const next = nextPuzzle(filter);
  render(
    root,
    h(
      "div.home.lesson-list.puzzle-list",
      null,
      subpageMasthead(
        say("Puzzles"),
        say("Endings of two-handed Manille, with both hands face up. In each, only one lead wins."),
        filterHash(filter),
      ),
      h(
        "main",
        null,
        page.problem && h("p.paper.notice", { role: "alert" }, page.problem),
        h(
          "section.paper.puzzle-choice",
          null,
          filterFields(filter),
          h(
            "p",
            { role: "status" },
            chosen.length ? tally(chosen) : say("No puzzle of this difficulty has this theme."),
          ),
          next &&
            h(
              "a.button.main",
              { href: href(puzzleAddress(next, filter)) },
              say("Solve puzzle {number}", { number: next.number }),
            ),
          h("a", { href: href("/learn/manille") }, say("New to Manille? Learn it first")),
        ),
        chosen.length > 0 && numberGrid(chosen, filter, next),
      ),
    ),
  );
}

onHashChange(() => choose(currentFilter()));
// Back may bring this page out of the browser's cache, and another tab may solve a puzzle.
addEventListener("pageshow", draw);
addEventListener("storage", draw);
draw();
