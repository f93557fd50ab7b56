import { h } from "../../lib/dom.js";

/** What stands for a person on the track: their initial on a counter. @param {Seat} seat */
export const personToken = ({ name, you }) =>
  h(
    "span.person-token",
    { role: "img", "aria-label": name, title: name, translate: "no", classes: { yours: you } },
    [...name][0].toUpperCase(),
  );
