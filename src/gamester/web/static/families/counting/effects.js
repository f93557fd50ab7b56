// The counting games' sounds, and the moment of a Hitter.

import { laurel, rays } from "../../board/playback/moment.js";
import { TAP, tune } from "../../board/playback/notes.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { verbatim } from "../../ui/widgets.js";

/** @type {Partial<FamilyBoard>} */
export const effects = {
  lineEffects: { drew: { sound: TAP } },

  moment({ kind, seat }, { seats, particulars: { totals, target } }) {
    if (kind !== "won" || seat === null || totals[seat] !== target) return false;
    return {
      name: "hitter",
      title: say("A Hitter!"),
      caption: verbatim(seats[seat].name),
      backdrop: rays(),
      picture: [laurel(), h("b.hitter-medal", null, target)],
      sound: tune([523, 659, 784, 1047, 784], 0.09, [659, 1047, 1319]),
    };
  },
};
