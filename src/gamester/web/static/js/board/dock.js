// The near edge of the table: whose move it is, one's own cards, and what one may do.

import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { allOf, plural, say } from "../lib/i18n.js";
import { actionControls, ownCards } from "./controls.js";
import { lastTold } from "./pieces.js";
import { note, plaque, standing } from "./seats.js";

const MOST_NAMES = 3;

/** @param {Moment} moment @param {Family} family */
export function dock(moment, family) {
  const { me, scene, actions } = moment;
  const asked = actions.length > 0;
  return h(
    "section.dock",
    { "aria-label": me ? say("Your place") : say("The table"), classes: { asked } },
    me && h("div.own", { classes: standing(moment, me) }, plaque(moment, me), note(moment, me)),
    h(
      "div.asking",
      null,
      moment.aids && h("div.aids", null, moment.aids),
      h("h2.status", { tabindex: -1 }, asked ? say("Your move") : prose(status(moment, family))),
      asked &&
        (moment.hint ? h("p.hint", null, moment.hint) : h("p.prompt", null, prose(scene.prompt))),
    ),
    me && h("div.hand", null, (family.hand ?? ownCards)(moment, me)),
    me &&
      h(
        "div.controls",
        null,
        !scene.bill && !moment.telling && (family.controls ?? actionControls)(moment),
      ),
    moment.underControls && h("div.under-controls", null, moment.underControls),
  );
}

/** @param {Moment} moment @param {Family} family */
function status(moment, family) {
  const { scene, awaited } = moment;
  if (scene.bill || moment.telling) {
    const ending = lastTold(moment, "finished", "won", "went_out", "void", "closed");
    return ending?.text ?? (scene.status || family.meanwhile?.(moment) || "…");
  }
  if (moment.standstill) return moment.standstill;
  const names = awaited.map((seat) => scene.seats[seat].name);
  if (names.length > MOST_NAMES)
    return plural("Waiting for {n} player.", "Waiting for {n} players.", names.length);
  if (names.length > 1) return say("Waiting for {names}.", { names: allOf(names) });
  if (names.length) return say("{name} to move.", { name: names[0] });
  return family.meanwhile?.(moment) || say("Play goes on…");
}
