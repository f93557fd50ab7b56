// Manille and Comet: the run, the card that it needs, and the cards already gone.

import { fan, indexOf } from "../../js/art/cards.js";
import { prose } from "../../js/art/prose.js";
import { isRed, SUITS, suitSign } from "../../js/art/suits.js";
import { h } from "../../js/lib/dom.js";
import { page } from "../../js/lib/page.js";
import { button } from "../../js/lib/widgets.js";
import { plural, say } from "../../js/lib/i18n.js";
import { actionControls } from "../../js/board/controls.js";
import { lastTold, pot, rowCalled } from "../../js/board/pieces.js";

const MOST_BACKS = 13;

/** @type {Family} */
export const runs = {
  centre: (moment) =>
    h(
      "div.running",
      null,
      h(
        "div.run-line",
        null,
        moment.scene.particulars.has_pot && pot(moment.scene.pot),
        run(moment),
        needed(moment),
      ),
      goneCards(moment),
    ),

  seatCards(moment, seat) {
    const count = seat.cards.length;
    return [
      h("span.backs", { "aria-hidden": true }, fan(seat.cards.slice(0, MOST_BACKS), null)),
      count > 0 &&
        h("b.left", { role: "img", "aria-label": plural("{n} card", "{n} cards", count) }, count),
      hasPassed(moment, seat.seat) && h("span.passed", null, say("pass")),
    ];
  },

  controls: (moment) => [actionControls(moment), nine(moment)],
  meanwhile: () => say("The run plays itself…"),
};

/** In the latest round of passes. @param {Moment} moment @param {number} seat */
function hasPassed(moment, seat) {
  const { told, scene } = moment;
  const latest = told.filter((line) => line.kind === "play" || line.kind === "pass").slice(-2);
  const passes = latest.filter((line) => line.kind === "pass").at(-1);
  const played =
    latest.at(-1)?.kind === "play" &&
    (latest.at(-1)?.seat === seat || !rowCalled(moment, "needed"));
  return !scene.bill && !played && passes?.seats.includes(seat);
}

/** @param {Moment} moment */
function run(moment) {
  const row = rowCalled(moment, "run");
  const player = moment.scene.seats[lastTold(moment, "play")?.seat ?? -1];
  const stopped = !rowCalled(moment, "needed") && !lastTold(moment, "went_out");
  return h(
    "div.run.fitted",
    { classes: { stopped } },
    row ? fan(row.cards, "run") : h("span.card.vacant"),
    h(
      "span.caption",
      null,
      !row
        ? say("Any card starts a run")
        : stopped
          ? say("The run has ended")
          : [row.label, player && [" · ", h("bdi", null, player.name)]],
    ),
  );
}

/** @param {Moment} moment */
function needed(moment) {
  const row = rowCalled(moment, "needed");
  return (
    row &&
    h(
      "div.needed.fitted",
      { classes: { dead: row.note } },
      fan(row.cards, null),
      h("span.caption", null, row.note || row.label),
    )
  );
}

/** The whole pack, suit by suit. @param {Moment} moment */
function goneCards(moment) {
  /** @param {CardFace[]} [faces] */
  const names = (faces = []) => new Set(faces.map((face) => face.name));
  const played = rowCalled(moment, "gone")?.cards ?? [];
  const gone = names([...played, ...(rowCalled(moment, "removed")?.cards ?? [])]);
  const mine = names(moment.me?.cards);
  const wanted = names(rowCalled(moment, "needed")?.cards);
  const pack = Object.values(page.faces);
  const label = say("Cards gone: {cards}", {
    cards:
      pack
        .filter((face) => gone.has(face.name))
        .map((face) => face.spoken)
        .join(", ") || "—",
  });
  return h(
    "div.tally",
    null,
    h(
      "div.pack",
      { role: "img", "aria-label": label },
      SUITS.map((suit) => [
        suitSign(suit),
        pack
          .filter((face) => face.name?.endsWith(suit))
          .map((face) =>
            h(
              "span",
              {
                classes: {
                  red: isRed(suit),
                  gone: gone.has(face.name),
                  mine: mine.has(face.name),
                  wanted: wanted.has(face.name),
                },
              },
              indexOf(face),
            ),
          ),
      ]),
    ),
    h(
      "p.key",
      { "aria-hidden": true },
      h("span", null, h("i.gone"), say("gone")),
      moment.me && h("span", null, h("i.mine"), say("yours")),
      h("span", null, h("i"), say("not seen yet")),
    ),
  );
}

/** The 9♦ is armed beforehand: stopping to ask its holder would show who they are. @param {Moment} moment */
function nine({ orders, order, mayArm }) {
  if (!orders || !mayArm) return null;
  /** @type {[Orders["nine"], string][]} */
  const choices = [
    ["auto", say("As my last card")],
    ["play", say("At once")],
    ["hold", say("Not yet")],
  ];
  return h(
    "div.nine",
    { role: "group", "aria-label": say("When to play the nine of diamonds") },
    h("p.about", null, prose(say("Your 9♦ may cut into a run. When?"))),
    choices.map(([when, label]) =>
      button(label, () => order({ nine: when }), {
        key: when,
        "aria-pressed": orders.nine === when,
      }),
    ),
  );
}
