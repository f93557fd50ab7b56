import { h } from "../../lib/dom.js";

const BODY =
  "M30 34c6-7 18-4 28-3 8 0 14-3 20-9 5-6 11-10 17-11l1-6 4 6c4 3 10 11 15 17 1 3-2 6-5 5-4-2-9-4-13-6" +
  "-4 5-6 11-8 16l11 5 13 9 3 4-5 1-13-10-13-3 11 9-7 12-5 1 1-5 5-7-13-6c-9 2-21 1-29-2l-7 11-15 10-5 1" +
  " 2-4 13-9 1-8-11 6-15 6-5-1 3-3 15-6 4-9c-1-5-1-8 2-11z";
const TAIL = "M30 35C22 26 12 28 2 37c9-2 15 4 26 2z";
const RIDER = "M63 32l5-6-10-6c2-6 9-8 15-6l3 6 9 3M77 9a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0";

/** Black horses are outlined and red ones solid, so that they differ in grey too. @param {string} colour @param {number | string} number */
export const horse = (colour, number) =>
  h(
    "svg.horse",
    { viewBox: "0 0 120 76", "aria-hidden": true, classes: { [colour]: true } },
    h("path.coat", { d: TAIL }),
    h("path.coat", { d: BODY }),
    h("path.rider", { d: RIDER }),
    h("text", { x: 59, y: 48.5 }, number),
  );
