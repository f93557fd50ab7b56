import { h } from "../lib/dom.js";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9c2 2 2 4 0 6M19 6c3 4 3 8 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  bot: "M5 9h14v10H5zM12 9V5M11 4h2M9 13v2M15 13v2M2 13v3M22 13v3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  undo: "M9 4L4 9l5 5M4 9h10a5 5 0 010 10h-3",
  back: "M19 12H5M11 6l-6 6 6 6",
  again: "M5 9a8 8 0 11-.7 5M4 4v5h5",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
