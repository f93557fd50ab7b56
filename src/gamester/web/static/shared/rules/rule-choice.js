// A choice of game, reading, players and house rules: in words, and as a query string.

import { plural, say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";

/** @param {GameInfo} game @param {string} name */
export const readingOf = (game, name) =>
  game.readings.find((each) => each.name === name) ?? game.readings[0];

/** The nearest number that can play. @param {GameInfo} game @param {number} players */
export const playersWithin = ({ fewest, most }, players) =>
  Math.min(most, Math.max(fewest, players));

/** The options that are not the reading's own. @param {Reading} reading @param {RuleChoice["options"]} options */
export const differingFrom = (reading, options) =>
  Object.fromEntries(
    Object.entries(options).filter(([name, value]) => `${value}` !== `${reading.options[name]}`),
  );

/** @param {OptionForm} option @param {OptionValue} value */
export function inWords({ choices }, value) {
  if (typeof value === "boolean") return value ? say("yes") : say("no");
  return choices?.find((each) => each.value === value)?.label ?? [value].flat().join(", ");
}

/** @param {GameInfo} game @param {RuleChoice["options"]} changes */
export const changedRules = (game, changes) =>
  game.options
    .filter(({ name }) => name in changes)
    .map((option) => `${option.label}: ${inWords(option, changes[option.name])}`);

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

/**
 * House rules may amount to another reading, whose name is then the true one.
 * @param {GameInfo} game @param {string} name @param {RuleChoice["options"]} changes
 * @returns {string[]} the nearest reading's title, and then what differs from it
 */
export function readingLabels(game, name, changes) {
  const chosen = readingOf(game, name);
  /** @param {Reading} reading */
  const differences = (reading) => changedRules(game, differingFrom(reading, { ...chosen.options, ...changes }));
  const [nearest] = [chosen, ...game.readings].sort((a, b) => differences(a).length - differences(b).length);
  return [nearest.title, ...differences(nearest)];
}

/** The rules in a few words each. @param {RuleChoice} rules */
export function ruleLabels({ game, reading, players, options }) {
  const [title, ...changes] = readingLabels(gameByName(game), reading, options);
  return [title, plural("{n} player", "{n} players", players), ...changes];
}
