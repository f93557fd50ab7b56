// Minoru's track, to print. Lengths are in millimetres.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { currentAddress, setAddress } from "../../../lib/platform.js";
import { showForPrinting } from "../../../pages/reference/print/print-layout.js";
import { RuleChooser } from "../../../pages/reference/rule-chooser.js";
import { queryOf } from "../../../shared/rules/rule-choice.js";
import { field, select } from "../../../ui/widgets.js";
import { horse } from "../horse.js";

const SHEET = { width: 184, height: 254 };
const CARD_BOX = { width: 92, height: 63.5 }; // a card on its side: two across a sheet, four down
const ACROSS = SHEET.width / CARD_BOX.width;
const DOWN = SHEET.height / CARD_BOX.height;

let horses = new URLSearchParams(currentAddress().search).get("for") === "cards" ? "cards" : "";
const chooser = new RuleChooser(draw, () => ({ for: horses }));

function draw() {
  const { lanes, formValues } = chooser.book;
  const sheets = horses ? forCards(lanes) : [forCounters(lanes)];
  /** @param {string} chosen */
  const choose = (chosen) => {
    horses = chosen;
    setAddress(currentAddress().path + queryOf(formValues, { for: horses }));
    draw();
  };
  const kinds = [
    { value: "", label: say("Counters or coins") },
    { value: "cards", label: say("Real cards") },
  ];
  const advice = horses
    ? say(
        "Sheets of A4 or Letter: {count}. Lay them out as shown, and put a card on its side on each horse.",
        { count: sheets.length },
      )
    : say(
        "One sheet of A4 or Letter. Put a counter on each horse, and turn the cards below the sheet.",
      );
  showForPrinting(
    chooser,
    {
      title: say("A track for Minoru"),
      advice,
      controls: field(say("The horses will be"), select(kinds, horses, choose)),
    },
    h("div.tiles", { classes: { many: Boolean(horses) } }, sheets),
  );
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} [kind] */
const box = (x, y, width, height, kind = "rect.box") => h(kind, { x, y, width, height });

/** @param {number} x @param {number} y @param {number} size @param {string | number} words */
const text = (x, y, size, words) => h("text.writing", { x, y, "font-size": size }, words);

/** @param {number} x of its middle @param {number} y @param {number} width @param {TrackLane} lane */
const runner = (x, y, width, { colour, odds }) =>
  h("svg", { x: x - width / 2, y, width, height: width * 0.64 }, horse(colour, odds));

/** @param {TrackLane} lane */
const price = ({ odds }) => say("pays {odds} to 1", { odds });

/** @param {number} x @param {number} y @param {number} width */
function chequers(x, y, width) {
  const side = width / Math.round(width / 3);
  return Array.from({ length: Math.round(width / 3) }, (_, n) =>
    box(x + n * side, y + (n % 2) * side, side, side, "rect"),
  );
}

/** @param {string} label @param {Child} drawing @param {object} [vars] */
const sheet = (label, drawing, vars) =>
  h(
    "div.printed.tile",
    { vars },
    h(
      "svg",
      { viewBox: `0 0 ${SHEET.width} ${SHEET.height}`, role: "img", "aria-label": label },
      drawing,
    ),
  );

/** @param {TrackLane[]} lanes */
const described = (lanes) =>
  lanes
    .map(({ label, steps }) => say("{horse}, steps: {steps}", { horse: label, steps }))
    .join("; ");

/** One finish for all, and under the horses a place for the bets. @param {TrackLane[]} lanes */
function forCounters(lanes) {
  const width = SHEET.width / lanes.length;
  const [finish, start, bets, colours] = [16, 184, 210, 234];
  const blacks = lanes.filter(({ colour }) => colour === "black").length * width;
  return sheet(described(lanes), [
    text(SHEET.width / 2, 7, 8, chooser.game.title),
    chequers(0, finish - 6, SHEET.width),
    lanes.map((lane, place) => {
      const [x, middle, step] = [
        place * width,
        (place + 0.5) * width,
        (start - finish) / lane.steps,
      ];
      return [
        Array.from({ length: lane.steps }, (_, n) => [
          box(x, finish + n * step, width, step, n ? "rect.box" : "rect.box.bold"),
          text(middle, finish + (n + 0.5) * step + 2, 6, n ? lane.steps - n : say("Finish")),
        ]),
        box(x, start, width, bets - start, "rect.box.bold"),
        runner(middle, start + 3, 31, lane),
        box(x, bets, width, colours - bets),
        text(middle, bets + 6, 4.8, lane.label),
        text(middle, bets + 11, 3.8, price(lane)),
      ];
    }),
    box(0, colours, blacks, SHEET.height - colours),
    text(blacks / 2, colours + 6, 4.8, say("Black pays 1 to 1")),
    box(blacks, colours, SHEET.width - blacks, SHEET.height - colours),
    text((blacks + SHEET.width) / 2, colours + 6, 4.8, say("Red pays 1 to 1")),
  ]);
}

/** Sheets that join into one track, with all the horses along its foot. @param {TrackLane[]} lanes */
function forCards(lanes) {
  /** @param {TrackLane[]} some */
  const sheetsUp = (some) => Math.ceil((Math.max(...some.map(({ steps }) => steps)) + 1) / DOWN);
  return Array.from({ length: Math.ceil(lanes.length / ACROSS) }).flatMap((_, column) => {
    const pair = lanes.slice(column * ACROSS, (column + 1) * ACROSS);
    return Array.from({ length: sheetsUp(pair) }, (_, level) =>
      sheet(
        described(pair),
        pair.map((lane, place) =>
          Array.from({ length: DOWN }, (_, n) =>
            cardBox(
              lane,
              level * DOWN + n,
              place * CARD_BOX.width,
              SHEET.height - (n + 1) * CARD_BOX.height,
            ),
          ),
        ),
        { column: column + 1, row: sheetsUp(lanes) - level },
      ),
    );
  });
}

/** @param {TrackLane} lane @param {number} step @param {number} x @param {number} y */
function cardBox(lane, step, x, y) {
  if (step > lane.steps) return null;
  const middle = x + CARD_BOX.width / 2;
  const last = step === lane.steps;
  return [
    box(x, y, CARD_BOX.width, CARD_BOX.height, step && !last ? "rect.box" : "rect.box.bold"),
    last && chequers(x, y, CARD_BOX.width),
    step ? text(middle, y + 37, 16, last ? say("Finish") : step) : runner(middle, y + 6, 64, lane),
    text(middle, y + 57, 5.5, `${lane.label} · ${price(lane)}`),
  ];
}

draw();
