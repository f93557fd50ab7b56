// The end of a match or of an evening: the places from last to first, the winner, and then some cards of honour.

import { avatar } from "../../../art/avatars.js";
import { icon } from "../../../art/icons.js";
import { CHIPS, TAP, tune } from "../../../board/playback/notes.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { capabilities } from "../../../lib/platform.js";
import { qrCorner } from "../../../shared/invitation/invitation.js";
import { keepFitted } from "../../../ui/fit.js";
import { verbatim } from "../../../ui/widgets.js";
import { hasSeat } from "../common/room.js";
import { reveal } from "./reveal.js";

const MOST_PLACE_STEPS = 8; // any lower places come with the first of these
const PODIUM_PLACES = 3;
const MOST_ON_PODIUM = 4;
const LONG_HEADLINE = 28;
const CONFETTI = 24;

const LOW_PLACE = { ms: 550, sound: TAP };
const HIGH_PLACE = { ms: 900, sound: CHIPS };
const FIRST_PLACE = { ms: 1400, sound: tune([392, 523, 659, 784, 659], 0.13, [523, 784, 1047], 1.6) };
const HONOUR = { ms: 1500, sound: tune([784], 0.1, [1175], 0.5) };

/**
 * @template T
 * @param {T[]} ranked the best first
 * @param {(a: T, b: T) => boolean} areEqual
 */
export const withPlaces = (ranked, areEqual) =>
  ranked.map((each) => ({ ...each, place: ranked.findIndex((other) => areEqual(each, other)) + 1 }));

/** Equals stand on it together, or not at all. @param {Placing[]} placings */
const onPodium = (placings) =>
  placings.filter(
    ({ place }) =>
      place <= PODIUM_PLACES && placings.filter((other) => other.place <= place).length <= MOST_ON_PODIUM,
  );

/** @param {string} name */
const longestWord = (name) => Math.max(...name.split(/[ -]/).map((word) => word.length));

const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: CONFETTI }, (_, n) => h("i", { vars: { n, late: (n * 7) % 11 } })),
  );

/**
 * @param {TableState} state
 * @param {object} parts
 * @param {string} parts.name of its reveal
 * @param {string} parts.headline
 * @param {string | false} parts.suspense in its place until the first place is shown; false for no reveal
 * @param {Placing[]} parts.placings
 * @param {Child} [parts.verdict] under the places, and shown with the first of them
 * @param {Child[]} parts.honours each comes with a step of its own
 * @param {Child} parts.actions
 */
export function stage(state, { name, headline, suspense, placings, verdict, honours, actions }) {
  const places = [...new Set(placings.map(({ place }) => place))].slice(0, MOST_PLACE_STEPS).reverse();
  const steps = [
    ...places.map((place) => (place === 1 ? FIRST_PLACE : place <= PODIUM_PLACES ? HIGH_PLACE : LOW_PLACE)),
    ...honours.map(() => HONOUR),
  ];
  const { rootProps, isToCome } = reveal(name, suspense ? steps : []);
  /** @param {number} place */
  const isHidden = (place) => isToCome(Math.max(0, places.indexOf(place)));
  const podium = onPodium(placings);

  /** @param {Placing} placing */
  const row = ({ place, name, avatar: look, score, you }) =>
    h(
      "li.revealed",
      { "data-place": place, vars: { letters: longestWord(name) }, classes: { you, "to-come": isHidden(place) } },
      h("b.place", null, place),
      avatar(look, { mood: place === 1 && placings.at(-1)?.place !== 1 ? "pleased" : null }),
      h("span.name", null, verbatim(name), you && name !== say("You") && h("small", null, say("you"))),
      h("span.final-score", null, score),
    );

  const hasCorner = !hasSeat(state) && capabilities.otherDevices;
  return h(
    "div.results",
    { ...rootProps, classes: { "has-corner": hasCorner, "has-honours": honours.length } },
    h(
      "header.winner",
      { classes: { long: headline.length > LONG_HEADLINE } },
      isHidden(1) && h("p.suspense", { "aria-hidden": true }, suspense),
      h(
        "div.revealed",
        { classes: { "to-come": isHidden(1) } },
        placings.length > 0 && icon("crown"),
        h("h2", { tabindex: -1, mounted: (/** @type {HTMLElement} */ heading) => heading.focus() }, headline),
      ),
    ),
    placings.length > 0 &&
      h(
        "section.places",
        { "aria-label": say("The places") },
        podium.length > 0 && h("ol.podium", null, podium.map(row)),
        placings.length > podium.length &&
          h(
            "ol.other-places",
            { tabindex: 0, "aria-label": say("The other places"), mounted: keepFitted },
            placings.slice(podium.length).map(row),
          ),
        verdict && h("div.revealed", { classes: { "to-come": isHidden(1) } }, verdict),
      ),
    honours.length > 0 &&
      h(
        "div.honours",
        { mounted: keepFitted },
        honours.map((each, n) => h("div.revealed", { classes: { "to-come": isToCome(places.length + n) } }, each)),
      ),
    h("div.results-actions", null, actions),
    hasCorner && h("div.corner", null, qrCorner(state.room)),
    suspense && !isHidden(1) && confetti(),
  );
}
