// Speculant's sounds, and the moment of the Speculator.

import { spread } from "../../board/playback/moment.js";
import { TAP, tune } from "../../board/playback/notes.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";

const SCATTERED_CHIPS = 14;

/** @type {Partial<FamilyBoard>} */
export const effects = {
  lineEffects: {
    keep: { routine: true },
    turned: { sound: TAP, cards: "from-seat" },
    bid: { sound: [[880, 0, 0.12]] },
    void: { sound: tune([233, 220], 0.25, [147], 0.8), ends: true },
  },

  moment({ kind }, { particulars: { speculator } }) {
    if (kind !== "void" || !speculator) return false;
    const chips = Array.from({ length: SCATTERED_CHIPS }, (_, n) =>
      h("span.chip", { vars: { angle: `${(n / SCATTERED_CHIPS) * 220 - 200}deg`, far: n % 3 } }),
    );
    return {
      name: "speculator",
      title: say("The Speculator!"),
      caption: say("The deal is void."),
      picture: [chips, spread([speculator])],
      sound: tune([294, 277, 233], 0.16, [147, 175, 220], 1.8),
    };
  },
};
