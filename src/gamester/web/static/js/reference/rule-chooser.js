// Choosing the reading, the players and the house rules, which are kept in the address.

import { h } from "../lib/dom.js";
import { gameCalled, page } from "../lib/page.js";
import { changedRules, readingOf, rulesForm } from "../lib/rules-form.js";
import { field, select } from "../lib/widgets.js";
import { plural, say } from "../lib/i18n.js";
import { follower } from "./polling.js";

/** Such as `?reading=foster&ante=3`, without what is usual. @param {AskedRules} rules @param {Record<string, string>} [more] */
export function queryOf({ game, reading, players, options }, more = {}) {
  const { readings, usual } = gameCalled(game);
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

/** The rules in a few words each. @param {AskedRules} rules */
export function termsOf({ game: name, reading, players, options }) {
  const game = gameCalled(name);
  return [
    readingOf(game, reading).title,
    plural("{n} player", "{n} players", players),
    ...changedRules(game, options),
  ];
}

/**
 * @param {GameCard} game
 * @param {AskedRules} rules
 * @param {(changed: Partial<AskedRules>) => void} change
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

/** The page's rules, and a form that exchanges them for others. */
export class Chooser {
  book = page.book;
  game = gameCalled(page.book.wishes.game);
  /** What the form holds, which the server may have refused. */
  wishes = page.book.wishes;
  refusal = "";
  /** What was wrong with the address. */
  problem = page.problem;

  /** @param {() => void} redraw @param {() => Record<string, string>} [more] the page's own part of the address */
  constructor(redraw, more = () => ({})) {
    this.fetch = follower(
      (book) => {
        Object.assign(this, { book, wishes: book.wishes, refusal: "", problem: "" });
        history.replaceState(null, "", location.pathname + queryOf(book.wishes, more()));
        redraw();
      },
      (refusal) => {
        this.refusal = refusal;
        redraw();
      },
    );
  }

  get query() {
    return queryOf(this.book.wishes);
  }

  /** @param {Partial<AskedRules>} changed */
  change = (changed) => {
    this.wishes = { ...this.wishes, ...changed };
    this.fetch(`/ui/rules/${this.game.name}${queryOf(this.wishes)}`);
  };

  fields() {
    return [
      ruleFields(this.game, this.wishes, this.change, this.book.settled),
      this.refusal && h("p.refusal", { role: "alert" }, this.refusal),
    ];
  }
}
