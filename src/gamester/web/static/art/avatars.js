// What stands for a player: a counter with an emblem, or a bot's portrait. The names of the
// colours, emblems and animals are those of gamester.tables.avatars.

import { h } from "../lib/dom.js";
import { assetUrl } from "../lib/platform.js";

const [LIGHT, DARK] = ["#fffaf0", "#1f1a14"];

/** The counter, what is drawn on it, and a line on paper. @type {Record<string, {fill: string, ink: string, line?: string}>} */
export const COLOURS = {
  red: { fill: "#c9302c", ink: LIGHT },
  orange: { fill: "#f28c28", ink: DARK, line: "#dd7410" },
  yellow: { fill: "#f3cf4a", ink: DARK, line: "#b8920a" },
  lime: { fill: "#b5d05c", ink: DARK, line: "#7a9e14" },
  green: { fill: "#2c8a42", ink: LIGHT },
  teal: { fill: "#45b8aa", ink: DARK, line: "#0f9488" },
  sky: { fill: "#9fd6f7", ink: DARK, line: "#3f9bd6" },
  blue: { fill: "#2c60b8", ink: LIGHT },
  purple: { fill: "#7f49ae", ink: LIGHT },
  pink: { fill: "#f7a1c4", ink: DARK, line: "#dd5f98" },
  brown: { fill: "#8a5630", ink: LIGHT },
  slate: { fill: "#5f6b78", ink: LIGHT },
};

/** Silhouettes in a square of 24, filled even-odd. @type {Record<string, string>} */
export const EMBLEMS = {
  star: "M12 1l3 7.2 7.8.6-6 5.1 1.9 7.6-6.7-4.1-6.7 4.1 1.9-7.6-6-5.1L9 8.2z",
  moon: "M13 2a10 10 0 108.5 14A8.5 8.5 0 0113 2z",
  anchor: "M12 .5a3.2 3.2 0 00-1.4 6.1V8H7v2.6h3.6v8.2C8.5 18.4 7 17.5 6 16l2-1-6-3v6.5l1.6-1C5.5 20.5 9 21.5 12 23.5c3-2 6.5-3 8.4-6l1.6 1V12l-6 3 2 1c-1 1.5-2.5 2.4-4.6 2.8v-8.2H17V8h-3.6V6.6A3.2 3.2 0 0012 .5zm0 2a1.2 1.2 0 110 2.4 1.2 1.2 0 010-2.4z",
  key: "M12 .5a5.6 5.6 0 00-1.7 10.9V23.5H18v-3h-4.3V19H18v-3h-4.3v-4.6A5.6 5.6 0 0012 .5zm0 3.3a2.3 2.3 0 110 4.6 2.3 2.3 0 010-4.6z",
  bell: "M12 1a2 2 0 00-2 2.3C4 5.5 7 13 2.5 16.5V18h19v-1.5C17 13 20 5.5 14 3.3A2 2 0 0012 1zM9 19.5a3 3 0 006 0z",
  fish: "M.5 12C4 4 13 4 17.5 10L23 6l-1.5 6L23 18l-5.5-4C13 20 4 20 .5 12zm6-2.6a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
  tower: "M5 2h3.4v3h1.9V2h3.4v3h1.9V2H19v6l-2 2 1.5 12H14v-5a2 2 0 00-4 0v5H5.5L7 10 5 8z",
  bolt: "M15.5 .5L4 14h6.5l-2 9.5L20 10h-6.5z",
  boat: "M11 1v14H3zM13 3c4 3 7 7 7 12h-7zM2 17h20l-4 5H6z",
  flower: "M8 6.5a4.3 4.3 0 118 0 4.3 4.3 0 112.5 7.6 4.3 4.3 0 11-6.5 4.7 4.3 4.3 0 11-6.5-4.7A4.3 4.3 0 118 6.5zm4 2.7a2.8 2.8 0 100 5.6 2.8 2.8 0 000-5.6z",
  cup: "M4.5 2.5h15c0 7-2 10.5-6 11.5v4l4 2v2h-11v-2l4-2v-4c-4-1-6-4.5-6-11.5z",
  fir: "M12 .5l5.5 7.5H15l4.5 5.5h-3L21 19h-7.2v4h-3.6v-4H3l4.5-5.5h-3L9 8H6.5z",
  hat: "M5.5 3h13l-1 9.5h-11zM1 15l5.5-.5h11L23 15c-1 6-21 6-22 0z",
  sun: "M12 6.8a5.2 5.2 0 100 10.4 5.2 5.2 0 000-10.4zM12 0l2.2 5.5H9.8zm0 24l2.2-5.5H9.8zM0 12l5.5 2.2V9.8zm24 0l-5.5 2.2V9.8zM3.5 3.5L9 5.8 5.8 9zm17 0L15 5.8 18.2 9zm-17 17L9 18.2 5.8 15zm17 0L15 18.2l3.2-3.2z",
  mushroom: "M1.5 13C2-2 22-2 22.5 13zM9.5 14.5h5L16 22q-4 1.5-8 0zM8 6.5a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6zm7-1.5a2 2 0 100 4 2 2 0 000-4z",
  hourglass: "M4.5 2h15v2.5H18c0 4-2 6-4.5 7.5 2.5 1.5 4.5 3.5 4.5 7.5h1.5V22h-15v-2.5H6c0-4 2-6 4.5-7.5C8 10.5 6 8.5 6 4.5H4.5z",
  umbrella: "M1 12.5C2-2 22-2 23 12.5q-3-2.5-5.5 0-2-2-4.2-.8V19c0 5.5-8 5.5-8 0h2.6c0 2 2.8 2 2.8 0v-7.3q-2.2-1.2-4.2.8Q4 10 1 12.5z",
  acorn: "M11 3.5L12 .5l2.5.8-1 2.2C18 4 21 7 21 10.5H3C3 7 6 4 11 3.5zM5 12h14c0 6-3 9-7 11.5C8 21 5 18 5 12z",
};

/** Its frames are side by side: calm, pleased and dismayed. @param {Avatar} avatar */
export const portraitUrl = ({ emblem, initial }) =>
  initial || emblem in EMBLEMS ? null : assetUrl(`art/portraits/${emblem}.svg`);

/**
 * Its size is the CSS variable `--avatar`.
 * @param {Avatar} look
 * @param {{label?: string, mood?: Mood | null}} [more] with no `label` it is for the eye alone, beside a name
 */
export function avatar(look, { label, mood } = {}) {
  const { colour, emblem, initial, number = 1 } = look;
  const portrait = portraitUrl(look);
  return h(
    "span.avatar",
    {
      ...(label ? { role: "img", "aria-label": label, title: label } : { "aria-hidden": true }),
      translate: "no",
      "data-avatar": `${colour} ${emblem}`,
      "data-mood": portrait && mood,
      "data-initial": initial,
      "data-number": number > 1 && number,
      vars: { fill: COLOURS[colour].fill, mark: COLOURS[colour].ink, portrait: portrait && `url("${portrait}")` },
    },
    emblem in EMBLEMS && h("svg", { viewBox: "0 0 24 24" }, h("path", { d: EMBLEMS[emblem] })),
  );
}
