// The sounds of Manille and Comet, and the moments of an opera and of the comet.

import { rays, spread } from "../../board/playback/moment.js";
import { FANFARE, tune } from "../../board/playback/notes.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { verbatim } from "../../ui/widgets.js";

const OPERA_CARDS = 7;

/** @type {Partial<FamilyBoard>} */
export const effects = {
  lineEffects: { went_out: { sound: FANFARE, ends: true, wins: true } },

  moment(line, { game, seats }, earlier) {
    if (line.seat === null) return false;
    const { name } = seats[line.seat];
    if (game === "manille") return line.kind === "went_out" && opera(line.seat, name, earlier);
    return game === "comet" && line.kind === "play" && comet(line, name);
  },
};

/** A whole hand with nobody's card in between. @param {number} seat @param {string} name @param {Line[]} story @returns {Moment | false} */
function opera(seat, name, story) {
  const plays = story.filter((line) => line.kind === "play");
  const sinceFirst = plays.slice(plays.findIndex((line) => line.seat === seat));
  if (sinceFirst.some((line) => line.seat !== seat)) return false;
  return {
    name: "opera",
    title: say("An opera!"),
    caption: verbatim(name),
    backdrop: [rays(), h("span.curtain"), h("span.curtain.right"), h("span.valance")],
    picture: spread(sinceFirst.flatMap((line) => line.cards).slice(-OPERA_CARDS)),
    sound: tune([262, 294, 330, 349, 392, 440, 494, 523, 659], 0.08, [523, 659, 784, 1047], 1.5),
  };
}

/** @param {Line} line @param {string} name @returns {Moment | false} */
function comet(line, name) {
  const nine = line.cards.filter((face) => face.name === "9D");
  if (!nine.length) return false;
  return {
    name: "comet",
    title: say("The comet!"),
    caption: verbatim(name),
    picture: [h("span.comet-tail"), spread(nine)],
    sound: tune([2637, 2349, 1976, 1760, 1568, 1319, 1175], 0.06, [988, 1568], 0.9),
  };
}
