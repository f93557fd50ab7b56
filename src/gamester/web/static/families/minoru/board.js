// Minoru's board: five lanes, and the bets on each.

import { card } from "../../art/cards.js";
import { chipCount } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { toggle, verbatim, visuallyHidden } from "../../ui/widgets.js";
import { effects } from "./effects.js";
import { horse } from "./horse.js";
import { slip } from "./slip.js";

/** @param {Line | undefined} line */
const isRow = (line) => line?.kind === "stepped" || line?.kind === "tied";

/** @type {Partial<FamilyBoard>} */
export const familyBoard = {
  ...effects,
  tableExtras: ({ state, briefing }) => ({ chances: state.room.chances ? briefing?.chances : null }),
  lessonExtras: ({ chances }) => ({ chances }),
  centre: (board) =>
    h(
      "div.track",
      { classes: { "has-chances": board.chances } },
      h(
        "ol.lanes",
        {
          "aria-label": say("The track"),
          classes: { "has-moved": board.scene.track.some((_, n) => hasMoved(board, n)) },
        },
        board.scene.track.map((each, n) => lane(board, each, n)),
      ),
      colourBets(board),
    ),
  tableClasses: ({ actions }) => ({ "has-slip": actions.length }),
  controls(board) {
    if (board.actions.length) return slip(board);
    return (
      board.me?.role &&
      h(
        "p.about",
        null,
        say("You hold the bank: you pay the bets that win, and take those that lose."),
      )
    );
  },
  nextDealLabel: () => say("Next race"),
  chartTitle: () => say("Chips, race by race"),
  dealCount: (n) => plural("{n} race", "{n} races", n),
  settings: ({ state, post }) =>
    toggle(say("Show each horse's true chance"), state.room.chances, (chances) =>
      post("settings", { chances }),
    ),
  singleSeatRow: true,
  hand: () => null,
  seatCards: () => null,
  idleStatus: ({ animating }) =>
    animating ? say("They're off! The highest card moves its horse.") : "",

  lineDelay(line, delays, next) {
    if (isRow(line)) return delays.row;
    return isRow(next) ? delays.row / 2 : 0;
  },

  rewind(scene, shownLines, pendingLines) {
    const row = shownLines.filter(isRow).at(-1);
    const stepped = shownLines.filter((line) => line.kind === "stepped").at(-1);
    const running = pendingLines.some((line) => line.kind === "finished");
    const track = scene.track.map((each, n) => ({
      ...each,
      card: row?.cards[n] ?? null,
      position: stepped?.positions[n] ?? 0,
      won: each.won && !running,
    }));
    return { ...scene, track };
  },
};

/** Whether the latest row moved this lane's horse. @param {BoardContext} board @param {number} n */
function hasMoved({ shownLines, scene }, n) {
  const rows = shownLines.filter(isRow);
  const earlier = rows
    .slice(0, -1)
    .filter((line) => line.kind === "stepped")
    .at(-1);
  return rows.length > 0 && scene.track[n].position > (earlier?.positions[n] ?? 0);
}

/** @param {BoardContext} board @param {Lane} lane @param {number} n */
function lane(board, { key, label, colour, steps, position, card: turned, won }, n) {
  const { odds } = board.scene.particulars.targets[key];
  const moved = hasMoved(board, n);
  return h(
    "li.lane",
    {
      key,
      classes: { won, moved, waiting: !position, leading: position / steps >= 0.5, [colour]: true },
      vars: { steps, position },
    },
    h("span.turned", null, turned && card(turned)),
    h(
      "span.lane-label",
      null,
      h("b", null, label),
      h("span", null, say("{odds} to 1", { odds })),
      chance(board, key),
    ),
    h(
      "span.course",
      null,
      visuallyHidden(say("Step {step} of {steps}", { step: position, steps })),
      h(
        "span.steps",
        { "aria-hidden": true },
        Array.from({ length: steps }, (_, step) =>
          h("span", { classes: { made: step < position } }),
        ),
      ),
      h("span.runner", null, horse(colour, odds)),
      backers(board, key),
    ),
  );
}

/** @param {BoardContext} board @param {string} on */
const chance = ({ chances }, on) =>
  chances && h("span.chance", null, say("wins {percent}", { percent: chances[on] }));

/** @param {BoardContext} board @param {string} on */
function backers({ scene, me }, on) {
  /** @type {{seat: number, on: string, stake: number}[]} */
  const all = scene.particulars.bets;
  const bets = all.filter((bet) => bet.on === on);
  const mine = bets.find((bet) => bet.seat === me?.seat);
  return (
    bets.length > 0 &&
    h(
      "span.backers",
      { classes: { "has-mine": mine } },
      chipCount(bets.reduce((sum, bet) => sum + bet.stake, 0)),
      mine && h("b.mine", null, say("yours: {stake}", { stake: mine.stake })),
      h(
        "span.names",
        null,
        bets
          .filter((bet) => bet !== mine)
          .map((bet, n) => [n > 0 && ", ", verbatim(scene.seats[bet.seat].name)]),
      ),
    )
  );
}

/** @param {BoardContext} board */
function colourBets(board) {
  const { track, particulars } = board.scene;
  const colours = [...new Set(track.map((each) => each.colour))];
  return h(
    "div.colours",
    null,
    colours.map((colour) =>
      h(
        "p.colour",
        {
          key: colour,
          classes: {
            [colour]: true,
            won: track.some((each) => each.won && each.colour === colour),
          },
        },
        h("b", null, particulars.targets[colour].label),
        h("span.evens", null, say("{odds} to 1", { odds: particulars.targets[colour].odds })),
        chance(board, colour),
        backers(board, colour),
      ),
    ),
  );
}
