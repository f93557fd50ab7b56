// The end of an evening: its champion, who won each game, a picture of it all, and settling up.

import { h } from "../../../lib/dom.js";
import { formatList, formatSigned, say } from "../../../lib/i18n.js";
import { gameByName } from "../../../lib/page.js";
import { button, mainButton, textButton, verbatim } from "../../../ui/widgets.js";
import { isNameless, isShared, shownName } from "../common/room.js";
import { openSettlement } from "../common/settle-up.js";
import { draw } from "../core/draw.js";
import { table } from "../core/state.js";
import { pictureDialog } from "./picture.js";
import { stage, withPlaces } from "./stage.js";

const REVEAL = "evening";
const MOST_NAMES = 3;

const { results } = table;

/** Call it with every state. @param {TableContext} context @param {TableState} [before] */
export function followEvening({ state: { room }, get }, before) {
  if (!room.evening_ended) return;
  if (!before?.room.evening_ended) {
    results.steps[REVEAL] = before ? 0 : Infinity; // a reload is no news
    Object.assign(results, { matches: [], askedAt: undefined });
  }
  if (results.askedAt === room.finished) return;
  const revision = (results.askedAt = room.finished);
  eveningsMatches(get).then((matches) => {
    if (results.askedAt !== revision) return;
    if (matches) results.matches = matches;
    else results.askedAt = undefined;
    draw();
  });
}

/** @param {TableContext["get"]} get @returns {Promise<FinishedClubMatch[] | undefined>} the earliest first */
async function eveningsMatches(get) {
  const matches = [];
  for (let more = true; more;) {
    const page = await get(`standings?skip=${matches.length}`);
    if (!page) return undefined;
    matches.push(...page.evening.matches);
    more = page.evening.more;
  }
  return matches.filter(({ struck }) => !struck).reverse();
}

/** @param {FinishedClubMatch[]} matches @param {Room} room @returns {GameWinners[]} */
function winnersByGame(matches, room) {
  const label = (/** @type {string} */ name) => shownName(room, name);
  return [...new Set(matches.map(({ game }) => game))].map((game) => {
    const names = matches.flatMap((match) => (match.game === game ? match.winners.map(label) : []));
    const winners = [...new Set(names)]
      .map((name) => ({ name, wins: names.filter((other) => other === name).length }))
      .sort((a, b) => b.wins - a.wins)
      .map(({ name, wins }) => (wins > 1 ? `${name}\u00a0×${wins}` : name));
    return { title: gameByName(game).title, winners: formatList(winners) };
  });
}

/** @param {Placing[]} placings */
function headlineOf(placings) {
  const champions = placings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (champions.length === 1) return say("{name} is the evening's champion!", { name: champions[0] });
  if (champions.length > MOST_NAMES || champions.length === placings.length) return say("The evening is a draw.");
  return say("{names} are the evening's champions!", { names: formatList(champions) });
}

/** @param {TableContext} context */
export function finaleScreen(context) {
  const { state, open, post } = context;
  const { room } = state;
  const placings = withPlaces(room.evening, (a, b) => a.chips === b.chips && a.wins === b.wins).map(
    ({ place, name, avatar, chips, id }) => ({
      place,
      name: shownName(room, name),
      avatar,
      score: formatSigned(chips),
      you: id === room.you && !isShared(room),
    }),
  );
  const isChampion = placings[0]?.you && placings[1]?.place !== 1;
  const headline = isChampion ? say("You are the evening's champion!") : headlineOf(placings);
  const games = winnersByGame(results.matches, room);
  // The picture is for others, so it has its owner's name, if they gave one.
  const caption = isNameless(room, room.your_name ?? "") ? headline : headlineOf(placings);
  const showPicture = async () => open(await pictureDialog({ table: room.name, headline: caption, placings, games }));
  const pictureButton = room.may_settle ? button : mainButton;
  return stage(state, {
    name: REVEAL,
    headline,
    suspense: say("And the evening's champion is…"),
    placings,
    honours: [
      games.length > 0 &&
        h(
          "section.game-winners.paper",
          null,
          h("h3.caption", null, say("Who won what")),
          h(
            "dl",
            null,
            games.map(({ title, winners }) => [h("dt", null, title), h("dd", null, verbatim(winners))]),
          ),
        ),
    ],
    actions: [
      h(
        "div.page-actions",
        null,
        room.may_settle && mainButton(say("Settle up"), () => openSettlement(context), { "aria-haspopup": "dialog" }),
        pictureButton(say("Keep a picture"), showPicture, { "aria-haspopup": "dialog" }),
      ),
      state.host && h("div.more-actions", null, textButton(say("Play on"), () => post("end-evening", { ended: false }))),
    ],
  });
}
