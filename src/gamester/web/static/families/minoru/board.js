// Minoru: five lanes in chalk.

import { card } from "../../js/art/cards.js";
import { horse } from "./horse.js";
import { h } from "../../js/lib/dom.js";
import { unseen } from "../../js/lib/widgets.js";
import { say } from "../../js/lib/i18n.js";
import { purse } from "../../js/board/pieces.js";
import { slip } from "./slip.js";

/** @param {Line | undefined} line */
const isRow = (line) => line?.kind === "stepped" || line?.kind === "tied";

/** @type {Family} */
export const minoru = {
  centre: (moment) =>
    h(
      "div.track",
      null,
      h(
        "ol.lanes",
        { "aria-label": say("The track") },
        moment.scene.track.map((each, n) => lane(moment, each, n)),
      ),
      colourBets(moment),
    ),
  controls(moment) {
    if (moment.actions.length) return slip(moment);
    return (
      moment.me?.role &&
      h(
        "p.about",
        null,
        say("You hold the bank: you pay the bets that win, and take those that lose."),
      )
    );
  },
  hand: () => null,
  seatCards: () => null,
  meanwhile: ({ telling }) =>
    telling ? say("They're off! The highest card moves its horse.") : "",

  hold(line, beats, next) {
    if (isRow(line)) return beats.row;
    return isRow(next) ? beats.row / 2 : 0;
  },

  rewind(scene, told, untold) {
    const row = told.filter(isRow).at(-1);
    const stepped = told.filter((line) => line.kind === "stepped").at(-1);
    const running = untold.some((line) => line.kind === "finished");
    const track = scene.track.map((each, n) => ({
      ...each,
      card: row?.cards[n] ?? null,
      position: stepped?.positions[n] ?? 0,
      won: each.won && !running,
    }));
    return { ...scene, track };
  },
};

/** @param {Moment} moment @param {Lane} lane @param {number} n */
function lane(moment, { key, label, colour, steps, position, card: turned, won }, n) {
  const { odds } = moment.scene.particulars.targets[key];
  const rows = moment.told.filter(isRow);
  const earlier = rows
    .slice(0, -1)
    .filter((line) => line.kind === "stepped")
    .at(-1);
  const moved = rows.length > 0 && position > (earlier?.positions[n] ?? 0);
  return h(
    "li.lane",
    {
      key,
      classes: { won, moved, waiting: !position, leading: position / steps >= 0.5, [colour]: true },
      vars: { steps, position },
    },
    h("span.turned", null, turned && card(turned)),
    h(
      "span.posted",
      null,
      h("b", null, label),
      h("span", null, say("{odds} to 1", { odds })),
      chance(moment, key),
    ),
    h(
      "span.course",
      null,
      unseen(say("Step {step} of {steps}", { step: position, steps })),
      h(
        "span.steps",
        { "aria-hidden": true },
        Array.from({ length: steps }, (_, step) =>
          h("span", { classes: { made: step < position } }),
        ),
      ),
      h("span.runner", null, horse(colour, odds)),
      backers(moment, key),
    ),
  );
}

/** @param {Moment} moment @param {string} on */
const chance = ({ chances }, on) =>
  chances && h("span.chance", null, say("wins {percent}", { percent: chances[on] }));

/** @param {Moment} moment @param {string} on */
function backers({ scene, me }, on) {
  /** @type {{seat: number, on: string, stake: number}[]} */
  const all = scene.particulars.bets;
  const bets = all.filter((bet) => bet.on === on);
  const mine = bets.find((bet) => bet.seat === me?.seat);
  return (
    bets.length > 0 &&
    h(
      "span.backers",
      null,
      purse(bets.reduce((sum, bet) => sum + bet.stake, 0)),
      mine && h("b.mine", null, say("yours: {stake}", { stake: mine.stake })),
      h(
        "span.names",
        null,
        bets
          .filter((bet) => bet !== mine)
          .map((bet) => scene.seats[bet.seat].name)
          .join(", "),
      ),
    )
  );
}

/** @param {Moment} moment */
function colourBets(moment) {
  const { track, particulars } = moment.scene;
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
        chance(moment, colour),
        backers(moment, colour),
      ),
    ),
  );
}
