// Minoru's board: five lanes, and the bets on each.

import { card } from "../../art/cards.js";
import { chipCount } from "../../board/pieces.js";
import { seatAvatar } from "../../board/seats.js";
import { h } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { toggle, visuallyHidden } from "../../ui/widgets.js";
import { allBets } from "./bets.js";
import { call } from "./call.js";
import { effects } from "./effects.js";
import { horse } from "./horse.js";
import { isRow, racePlayback } from "./race.js";
import { slip } from "./slip.js";
import { bankerOf, outcomes, turnButton } from "./stakes.js";

const MAX_TOKENS = 4;

/** @type {Partial<FamilyBoard>} */
export const familyBoard = {
  ...effects,
  ...racePlayback,
  tableExtras: (context) => ({
    chances: context.state.room.chances ? context.briefing?.chances : null,
    ...rowTurning(context),
  }),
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
  tableClasses: ({ actions, animating }) => ({ "has-slip": actions.length, racing: animating }),
  controls: (board) => (board.actions.length ? slip(board) : outcomes(board)),
  duringPlayback: (board) => [outcomes(board), turnButton(board)],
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
  idleStatus: ({ animating, scene }) => (animating ? call(scene) : ""),
};

/** @param {TableContext} context @returns {BoardExtras} */
function rowTurning({ state: { room, scene, match, view }, post, arrived }) {
  if (!room.race || !scene || room.ended_ms === null) return {};
  const { wait, turned } = room.race;
  const { beats } = room;
  const banker = room.seats[bankerOf(scene).seat];
  const isBankersScreen = banker.id === room.you || room.device?.members.includes(banker.id);
  // A locked table stores only moves, and has nobody else to tell.
  /** @param {number} event */
  const turnRow = (event) => room.locked || post("turn-row", { match, deal: view?.deal_number, event });
  const ago = turned ? Math.max(0, room.ended_ms - turned.ms) + performance.now() - arrived : 0;
  return {
    delays: { ...beats, beforeRow: wait * beats.row, brief: room.solo },
    reached: turned && { event: turned.event, ago },
    turnRow: isBankersScreen ? turnRow : undefined,
  };
}

/** Whether the row on the track moved this lane's horse. @param {BoardContext} board @param {number} n */
function hasMoved({ shownLines, scene }, n) {
  if (scene.particulars.isTurning) return false;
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
      classes: { won, moved, close: position + 1 === steps, leading: position / steps > 0.5, [colour]: true },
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
      h("span.runner", null, horse(colour, odds), backers(board, key)),
    ),
  );
}

/** @param {BoardContext} board @param {string} on */
const chance = ({ chances }, on) =>
  chances && h("span.chance", null, say("wins {percent}", { percent: chances[on] }));

/** @param {BoardContext} board @param {string} on */
function backers(board, on) {
  const { scene, me } = board;
  const bets = allBets(scene)
    .filter((bet) => bet.on === on)
    .sort((a, b) => Number(b.seat === me?.seat) - Number(a.seat === me?.seat));
  const shown = bets.length > MAX_TOKENS ? bets.slice(0, MAX_TOKENS - 1) : bets;
  return (
    bets.length > 0 &&
    h(
      "span.backers",
      null,
      h(
        "span.tokens",
        null,
        shown.map(({ seat }) => seatAvatar(board, seat)),
        shown !== bets && h("span.more-bets", null, `+${bets.length - shown.length}`),
      ),
      chipCount(bets.reduce((sum, bet) => sum + bet.stake, 0)),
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
