// How far one's own cards would carry a lead. The scene has worked it out for each.

import { pointedCard } from "../../board/dock/hand.js";
import { plural } from "../../lib/i18n.js";

/** @param {BoardContext} board @returns {Record<string, Lead | undefined>} */
export const leadsOf = ({ scene, actions }) => (actions.length ? scene.particulars.leads : {});

/** @param {BoardContext} board */
export const pointedLead = (board) => leadsOf(board)[pointedCard(board) ?? ""];

/** @param {BoardContext} board @param {Lead} lead */
export function reachText({ scene }, { cards }) {
  return scene.particulars.stops.includes(cards.at(-1))
    ? plural("{n} card, to a stop", "{n} cards, to a stop", cards.length)
    : plural("{n} card of yours", "{n} cards of yours", cards.length);
}
