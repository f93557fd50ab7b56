// A table's rules in three or four short lines, each with a picture.

import { card } from "../../art/cards.js";
import { familyOf } from "../../families/index.js";
import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { page } from "../../lib/page.js";
import { richText } from "../../ui/rich-text.js";
import { differingFrom, queryOf, readingOf } from "../rules/rule-choice.js";

const RETRY_MS = 5000;
const FACE_DOWN = { name: null, text: "", spoken: "" };

/** By address; null while it is being fetched. @type {Map<string, ShortRule[] | Error | null>} */
const fetched = new Map();
/** By game, the lines that keep their place, dimmed, until new ones come. @type {Map<string, ShortRule[]>} */
const lastShown = new Map();
let redrawLatest = () => {};

/**
 * @param {GameInfo} game
 * @param {Pick<RuleChoice, "reading" | "options">} rules the options may include the reading's own
 * @param {() => void} redraw called when lines that had to be fetched have come
 */
export function shortRules(game, rules, redraw) {
  redrawLatest = redraw;
  const found = linesFor(game, rules);
  if (found instanceof Error) return h("p.about", { role: "status" }, found.message);
  if (found) lastShown.set(game.name, found);
  const lines = lastShown.get(game.name) ?? game.shortRules;
  return h(
    "ol.short-rules",
    { "aria-busy": String(!found) },
    lines.map((line) => h("li", null, picture(game, line), h("p", null, line.spans.map(span)))),
  );
}

/** @param {GameInfo} game @param {Pick<RuleChoice, "reading" | "options">} rules */
function linesFor(game, { reading, options }) {
  const lengths = ["deals", ...game.shortened]; // which the lines do not mention
  const changes = differingFrom(readingOf(game, reading), options);
  for (const name of lengths) delete changes[name];
  const query = queryOf({ game: game.name, reading, players: game.usual, options: changes });
  if (!query) return game.shortRules;
  const address = `/ui/rules/${game.name}/short${query}`;
  if (!fetched.has(address)) fetchLines(address);
  return fetched.get(address);
}

/** @param {string} address */
async function fetchLines(address) {
  fetched.set(address, null);
  try {
    fetched.set(address, await send(address));
  } catch (error) {
    fetched.set(address, /** @type {Error} */ (error));
    setTimeout(() => fetched.delete(address) && redrawLatest(), RETRY_MS);
  }
  redrawLatest();
}

/** @param {ShortRule["spans"][number]} span */
const span = ([text, style]) => (style === "term" ? h("b", null, richText(text)) : richText(text));

/** @param {GameInfo} game @param {ShortRule} line */
function picture(game, { cards, lanes }) {
  const slots = cards?.map(([name, highlighted, mark]) =>
    h("span.slot", { classes: { highlighted } }, card(name ? { ...page.faces[name], mark } : FACE_DOWN, null)),
  );
  const drawn = lanes ? familyOf(game).shortRulePicture?.({ lanes }) : slots && h("span.fan", null, slots);
  return drawn && h("span.short-picture", { "aria-hidden": true }, drawn);
}
