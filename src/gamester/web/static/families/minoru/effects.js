// Minoru's sounds, and the moment of an outsider's win.

import { laurel, rays } from "../../board/playback/moment.js";
import { FANFARE, TAP, tune } from "../../board/playback/notes.js";
import { say } from "../../lib/i18n.js";
import { horse } from "./horse.js";

const OUTSIDER_ODDS = 7;

/** @type {Notes} */
const HOOVES = [
  [240, 0, 0.05],
  [200, 0.09, 0.05],
  [260, 0.18, 0.06],
];

/** @type {Partial<FamilyBoard>} */
export const effects = {
  lineEffects: {
    done: { routine: true },
    card: { sound: TAP, cards: "turned" },
    stepped: { sound: HOOVES, cards: "turned" },
    tied: { sound: TAP, cards: "turned" },
    finished: { sound: FANFARE, ends: true },
  },

  moment({ kind }, { track, particulars: { targets } }) {
    if (kind !== "finished") return false;
    const [longest] = track
      .filter((lane) => lane.won)
      .map((lane) => targets[lane.key])
      .sort((a, b) => b.odds - a.odds);
    const { label, colour, odds } = longest;
    return (
      odds >= OUTSIDER_ODDS && {
        name: "outsider",
        title: say("An outsider wins!"),
        caption: say("{on}, pays {odds} to 1", { on: label, odds }),
        backdrop: rays(),
        picture: [laurel(), horse(colour, odds)],
        sound: tune([392, 523, 659, 784, 784, 784, 659, 523, 659], 0.11, [523, 784, 1047]),
      }
    );
  },
};
