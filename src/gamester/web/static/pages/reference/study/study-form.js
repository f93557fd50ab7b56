// The form for a custom study.

import { familyOf } from "../../../families/index.js";
import { h } from "../../../lib/dom.js";
import { send } from "../../../lib/http.js";
import { say } from "../../../lib/i18n.js";
import { gameByName, page } from "../../../lib/page.js";
import { navigate } from "../../../lib/platform.js";
import { queryOf } from "../../../shared/rules/rule-choice.js";
import { RulesForm } from "../../../shared/rules/rules-form.js";
import { field, form, select, toggle } from "../../../ui/widgets.js";

// A study plays single deals, so a match's length does not matter.
const LENGTH_OPTIONS = ["deals", "target"];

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

/** @param {CustomStudy} initial @param {() => void} redraw @returns {() => Child} */
export function studyForm({ bots, deals, seed, ...choice }, redraw) {
  const sample = { bots, deals, seed };
  let error = "";
  const rules = new RulesForm(choice, redraw);

  /** @param {number} count */
  const botsFor = (count) =>
    Array.from({ length: count }, (_, seat) => sample.bots[seat] ?? sample.bots[0]);
  /** @returns {CustomStudy} */
  const current = () => ({
    ...rules.choice,
    ...sample,
    bots: botsFor(sample.bots.length > 1 ? rules.choice.players : 1),
  });

  /** @param {Partial<typeof sample>} changed */
  function change(changed) {
    Object.assign(sample, changed);
    error = "";
    redraw();
  }

  /** @param {string} name */
  function chooseGame(name) {
    const { bots, players } = defaultStudy(gameByName(name));
    rules.chooseGame(name, players);
    change({ bots });
  }

  /** Validates before navigating, so that an error does not lose the form's values. */
  async function run() {
    if (!(await rules.read())) return;
    const url = studyUrl(current());
    try {
      await send(`/ui/study/check${url.slice(url.indexOf("?"))}`);
      navigate(`${url}#answer`);
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message;
      redraw();
    }
  }

  /** @param {"deals" | "seed"} key @param {string} [placeholder] */
  const number = (key, placeholder) =>
    h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      value: sample[key],
      placeholder,
      oninput: (/** @type {any} */ event) => change({ [key]: event.target.value }),
    });
  const games = page.games.map(({ name, title }) => ({ value: name, label: title }));

  return () => {
    const study = current();
    return form(
      "form.own-study",
      run,
      rules.fields({
        before: field(say("Game"), select(games, study.game, chooseGame)),
        after: rules.playersField(page.study.mostPlayers),
        without: [...LENGTH_OPTIONS, ...(familyOf(rules.game).notStudied ?? [])],
      }),
      h(
        "div.column",
        null,
        h(
          "div.bots",
          null,
          study.bots.map((_, seat) => botField(study, seat, (bots) => change({ bots }))),
        ),
        toggle(say("A different bot in each seat"), study.bots.length > 1, (each) =>
          change({ bots: botsFor(each ? study.players : 1) }),
        ),
        h(
          "div.pair",
          null,
          field(say("Deals to play"), number("deals", say("automatic"))),
          field(say("Seed"), number("seed")),
        ),
        error && h("p.refusal", { role: "alert" }, error),
        h(
          "p.about",
          null,
          say("More deals give a surer answer. Another seed gives other shuffles."),
        ),
        h("button.button.main", null, say("Find out")),
      ),
    );
  };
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
