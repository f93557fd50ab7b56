// The form for the reading, players and house rules, which are kept in the URL.

import { h } from "../lib/dom.js";
import { plural, say } from "../lib/i18n.js";
import { gameByName, page } from "../lib/page.js";
import { changedRules, readingOf, rulesForm } from "../lib/rules-form.js";
import { field, select } from "../lib/widgets.js";
import { createPoller } from "./polling.js";

/** Such as `?reading=foster&ante=3`. Defaults are left out. @param {RuleChoice} rules @param {Record<string, string>} [more] */
export function queryOf({ game, reading, players, options }, more = {}) {
  const { readings, usual } = gameByName(game);
  const asked = {
    ...more,
    reading: reading === readings[0].name ? "" : reading,
    players: players === usual ? "" : players,
    ...options,
  };
  const pairs = Object.entries(asked).map(([key, value]) => [key, String(value)]);
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  return query && `?${query.replaceAll("%2C", ",")}`;
}

/** The rules in a few words each. @param {RuleChoice} rules */
export function ruleLabels({ game: name, reading, players, options }) {
  const game = gameByName(name);
  return [
    readingOf(game, reading).title,
    plural("{n} player", "{n} players", players),
    ...changedRules(game, options),
  ];
}

/**
 * @param {GameInfo} game
 * @param {RuleChoice} rules
 * @param {(changed: Partial<RuleChoice>) => void} change
 * @param {Record<string, OptionValue>} [settled]
 */
export function ruleFields(game, rules, change, settled) {
  const [reading, _length, houseRules] = rulesForm(
    game,
    { ...rules, party: false },
    change,
    settled,
  );
  const counts = Array.from({ length: game.most - game.fewest + 1 }, (_, n) => game.fewest + n);
  const choices = counts.map((value) => ({ value, label: String(value) }));
  return [
    reading,
    field(
      say("Number of players"),
      select(choices, rules.players, (players) => change({ players })),
    ),
    houseRules,
  ];
}

/** The page's rules, and the form that changes them. */
export class RuleChooser {
  book = page.book;
  game = gameByName(page.book.formValues.game);
  /** What the form holds, which the server may have refused. */
  draft = page.book.formValues;
  formError = "";
  /** The error in the page's URL, if any. */
  problem = page.problem;

  /** @param {() => void} redraw @param {() => Record<string, string>} [more] the page's own part of the address */
  constructor(redraw, more = () => ({})) {
    this.fetch = createPoller(
      (book) => {
        Object.assign(this, { book, draft: book.formValues, formError: "", problem: "" });
        history.replaceState(null, "", location.pathname + queryOf(book.formValues, more()));
        redraw();
      },
      (formError) => {
        this.formError = formError;
        redraw();
      },
    );
  }

  get query() {
    return queryOf(this.book.formValues);
  }

  /** @param {Partial<RuleChoice>} changed */
  change = (changed) => {
    this.draft = { ...this.draft, ...changed };
    this.fetch(`/ui/rules/${this.game.name}${queryOf(this.draft)}`);
  };

  fields() {
    return [
      ruleFields(this.game, this.draft, this.change, this.book.settled),
      this.formError && h("p.refusal", { role: "alert" }, this.formError),
    ];
  }
}
