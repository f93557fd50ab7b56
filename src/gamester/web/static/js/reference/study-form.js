// The form for a custom study.

import { familyOf } from "../../families/index.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { gameByName, page } from "../lib/page.js";
import { field, form, select, toggle } from "../lib/widgets.js";
import { queryOf, ruleFields } from "./rule-chooser.js";

// A study plays single deals, so a match's length does not matter; and bots never peek.
const IGNORED_OPTIONS = ["deals", "target", "bank_term", "peeking"];

/** @param {GameInfo} game @returns {CustomStudy} */
export const defaultStudy = ({ name, readings, usual }) => ({
  game: name,
  reading: readings[0].name,
  players: usual,
  options: {},
  bots: ["casual"],
  deals: "",
  seed: "1",
});

/** @param {CustomStudy} study */
export const studyUrl = (study) =>
  `/study${queryOf(study, { game: study.game, bots: study.bots.join(), deals: study.deals, seed: study.seed })}`;

/** @param {CustomStudy} study @param {(study: CustomStudy) => void} set @param {() => void} run @param {string} formError */
export function studyForm(study, set, run, formError) {
  const whole = gameByName(study.game);
  const game = {
    ...whole,
    most: Math.min(whole.most, page.study.mostPlayers),
    options: whole.options.filter(({ name }) => !IGNORED_OPTIONS.includes(name)),
  };
  /** @param {number} players */
  const oneEach = (players) =>
    Array.from({ length: players }, (_, seat) => study.bots[seat] ?? study.bots[0]);
  /** @param {Partial<CustomStudy>} changed */
  function change(changed) {
    const reseated = changed.players && study.bots.length > 1 && { bots: oneEach(changed.players) };
    // The limit on deals depends on the players and bots.
    const anew = (changed.players || changed.bots) && { deals: "" };
    set({ ...study, ...changed, ...reseated, ...anew });
  }
  /** @param {"deals" | "seed"} key @param {object} props */
  const number = (key, props) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      value: study[key],
      oninput: (/** @type {any} */ event) => change({ [key]: event.target.value }),
      ...props,
    });
  const games = page.games.map(({ name, title }) => ({ value: name, label: title }));

  return form(
    "form.own-study",
    run,
    h(
      "div.column",
      null,
      field(
        say("Game"),
        select(games, study.game, (name) => set(defaultStudy(gameByName(name)))),
      ),
      ruleFields(game, study, change),
    ),
    h(
      "div.column",
      null,
      h(
        "div.bots",
        null,
        study.bots.map((_, seat) => botField(study, seat, (bots) => change({ bots }))),
      ),
      toggle(say("A different bot in each seat"), study.bots.length > 1, (each) =>
        change({ bots: oneEach(each ? study.players : 1) }),
      ),
      h(
        "div.pair",
        null,
        field(
          say("Deals to play"),
          number("deals", { min: page.study.fewestDeals, placeholder: say("automatic") }),
        ),
        field(say("Seed"), number("seed", { min: 0 })),
      ),
      h("p.about", null, say("More deals give a surer answer. Another seed gives other shuffles.")),
      formError && h("p.refusal", { role: "alert" }, formError),
      h("button.button.main", null, say("Find out")),
    ),
  );
}

/** @param {CustomStudy} study @param {number} seat @param {(bots: string[]) => void} change */
function botField({ game, bots }, seat, change) {
  const known = page.study.bots[game];
  const kinds = known.some(({ value }) => value === bots[seat])
    ? known
    : [...known, { value: bots[seat], label: bots[seat] }];
  const last = familyOf(gameByName(game)).dealerLabel?.() ?? say("The dealer");
  const place = seat === bots.length - 1 ? last : say("Seat {n}", { n: seat + 1 });
  return field(
    bots.length > 1 ? place : say("Who plays"),
    select(kinds, bots[seat], (kind) => change(bots.map((old, at) => (at === seat ? kind : old)))),
  );
}
