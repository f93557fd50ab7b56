// Draws the cards that a rule page's HTML names.

import { fan } from "../../art/cards.js";
import { familyOf } from "../../families/index.js";
import { h } from "../../lib/dom.js";

/** @param {GameInfo} game @returns {import("./html.js").Slots} */
export const pictureSlots = (game) => ({
  cards: (_, { faces = "[]" }) => fan(JSON.parse(faces), null),
  picture(figure, { lanes = "[]" }) {
    const own = familyOf(game).rulePicture?.({ lanes: JSON.parse(lanes) });
    const caption = figure.children.at(-1);
    return own ? h("figure.picture", { "data-drawn-by": game.family }, own, caption) : figure;
  },
});
