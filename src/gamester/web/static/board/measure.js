// Tells the style sheets how much room a board has, since older browsers lack container queries.
//
// The board and its centre get their sizes as `--board-width`, `--centre-height` and so on. The
// flags below become attributes such as `data-wide`; styles wrap them in `:where()`, so that they
// add no specificity. The three measured elements have `contain: size`, so nothing feeds back.

const WIDE_RATIO = 6 / 5;
const PHONE_WIDTH = 480;
const LANDSCAPE_PHONE_HEIGHT = 420;

/** @param {number} width @param {number} height */
function boardFlags(width, height) {
  const wide = width >= height * WIDE_RATIO && height > LANDSCAPE_PHONE_HEIGHT;
  return {
    wide,
    narrow: !wide,
    portrait: width < height * WIDE_RATIO,
    landscape: width >= PHONE_WIDTH && height <= LANDSCAPE_PHONE_HEIGHT,
    short: height <= 700,
    "very-short": height <= 560,
    "small-phone": width < PHONE_WIDTH && height <= 620,
    "smallest-phone": width < PHONE_WIDTH && height <= 600,
  };
}

/** @param {Element} element @param {Record<string, boolean>} flags */
function setFlags(element, flags) {
  for (const [name, on] of Object.entries(flags)) element.toggleAttribute(`data-${name}`, on);
}

/** @param {HTMLElement} element @param {string} name */
function exposeSize(element, name) {
  const { width, height } = element.getBoundingClientRect();
  element.style.setProperty(`--${name}-width`, `${width}px`);
  element.style.setProperty(`--${name}-height`, `${height}px`);
  return { width, height };
}

/** @param {Element} element */
const heightInEm = (element) =>
  element.getBoundingClientRect().height / parseFloat(getComputedStyle(element).fontSize);

/** @param {HTMLElement} board */
function measure(board) {
  const { width, height } = exposeSize(board, "board");
  setFlags(board, boardFlags(width, height));
  const centre = /** @type {HTMLElement | null} */ (board.querySelector(".centre"));
  const story = board.querySelector(".story");
  if (!centre || !story) return [];
  const [centreHeight, storyHeight] = [centre, story].map(heightInEm);
  exposeSize(centre, "centre");
  setFlags(centre, { squeezed: centreHeight <= 7 });
  setFlags(story, { "one-line": storyHeight < 2.2, "no-line": storyHeight < 1.1 });
  return [centre, story];
}

/**
 * Measures the board whenever a part of it is resized.
 * @param {HTMLElement} board
 * @returns {() => void} to call after drawing, so that animations see the final positions
 */
export function keepMeasured(board) {
  const observer = new ResizeObserver(() => measure(board));
  observer.observe(board);
  return () => {
    for (const part of measure(board)) observer.observe(part);
  };
}
