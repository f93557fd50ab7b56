// At Manille and Comet a seat has no room for its cards, so open hands are set out in rows.

import { indexOf, suitOf } from "../art/cards.js";
import { isRed, suitSign } from "../art/suits.js";
import { h } from "../kit/dom.js";

/** @param {Scene} scene */
export const openHands = (scene) =>
  scene.family === "runs" &&
  h(
    "ul.open-hands",
    { classes: { short: scene.seats.length > 5 } },
    scene.seats.map((seat) =>
      h(
        "li",
        { classes: { due: seat.to_act } },
        h("bdi", null, seat.name),
        h(
          "span.tiles",
          null,
          seat.cards.map((face) =>
            h(
              "span.tile",
              {
                key: face.name,
                role: "img",
                "aria-label": face.spoken,
                classes: { red: isRed(suitOf(face)) },
              },
              indexOf(face),
              suitSign(suitOf(face)),
            ),
          ),
        ),
      ),
    ),
  );
