// After a match: the places, the awards, and what to play next.

import { fan } from "../../../art/cards.js";
import { h } from "../../../lib/dom.js";
import { formatList, formatSigned, plural, say } from "../../../lib/i18n.js";
import { button, mainButton, textButton, verbatim } from "../../../ui/widgets.js";
import { tryAgainButton } from "../common/prepared.js";
import { isShared } from "../common/room.js";
import { settleUpButton } from "../common/settle-up.js";
import { challengeScreen } from "./challenge.js";
import { dailyLinks, dailyPanel } from "./daily.js";
import { detailsDialog, ranking, scoreOf } from "./details.js";
import { endEvening, mayEndEvening } from "./end-evening.js";
import { finishReveal } from "./reveal.js";
import { stage, withPlaces } from "./stage.js";
import { verdictCard } from "./verdict.js";

export { fetchVerdict } from "./verdict.js";

/** @param {TableState} state */
const revealName = ({ match }) => `match ${match}`;

/** @param {TableState} state */
export const showAtOnce = (state) => finishReveal(revealName(state));

/** @param {TableContext} context */
export function resultsScreen(context) {
  const { state, open } = context;
  const { scene, room } = state;
  if (!scene) return null;
  const challenge = challengeScreen(context);
  if (challenge) return challenge;
  const played = scene.winners.length > 0; // or else it ended before any deal was finished
  const daily = dailyPanel(context);
  const isCelebrated = played && !state.prepared;
  const ownSeat = isShared(room) ? null : state.seat;
  const wonAlone = scene.winners.length === 1 && scene.winners[0] === ownSeat;
  const ranked = withPlaces(played ? ranking(scene) : [], (a, b) => scoreOf(a) === scoreOf(b));
  return stage(state, {
    name: revealName(state),
    headline: wonAlone ? say("You win the match!") : scene.status,
    suspense: isCelebrated && say("And the winner is…"),
    placings: ranked.map(({ place, name, seat, points, balance }) => ({
      place,
      name,
      avatar: room.seats[seat].avatar,
      you: seat === ownSeat,
      score: points === null ? formatSigned(balance) : plural("{n} point", "{n} points", points),
    })),
    verdict: verdictCard(state),
    honours: daily ? [daily] : isCelebrated ? room.awards.map((award) => awardCard(award, scene)) : [],
    actions: [
      h("div.page-actions", null, room.locked ? dailyLinks() : nextButtons(context)),
      h(
        "div.more-actions",
        null,
        (played || room.evening.length > 0) &&
          textButton(say("Details"), () => open(detailsDialog), { "aria-haspopup": "dialog" }),
        !room.locked && settleUpButton(context),
        mayEndEvening(state) && textButton(say("End the evening"), () => endEvening(context)),
      ),
    ],
  });
}

/** @param {Award} award @param {Scene} scene */
function awardCard({ seats, title, text, cards }, scene) {
  const who = formatList(seats.map((seat) => scene.seats[seat].name));
  return h(
    "section.award.paper",
    null,
    h("div", null, h("h3.caption", null, title), h("b", null, verbatim(who)), h("p", null, text)),
    cards.length > 0 && fan(cards, null),
  );
}

/** @param {TableContext} context */
function nextButtons(context) {
  const { state, post } = context;
  if (!state.host) return h("p", null, say("The host will choose what comes next."));
  const { match } = state;
  const playAgain = async () => (await post("next", { match })) && post("start");
  const again = tryAgainButton(context);
  return [
    again,
    again ? button(say("Shuffle and play"), playAgain) : mainButton(say("Play again"), playAgain),
    button(say("Another game"), () => post("open-vote", { match })),
  ];
}
