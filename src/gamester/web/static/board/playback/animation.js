// Animates cards and chips from their old positions to their new ones.

import { globallyKeyedIn } from "../../lib/dom.js";
import { effectOf } from "./effects.js";

const EASE = "cubic-bezier(0.2, 0.7, 0.2, 1)";
const MAX_CHIPS = 36;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} board */
export function cardPositions(board) {
  return new Map(
    [...globallyKeyedIn(board)].map(([name, card]) => [name, card.getBoundingClientRect()]),
  );
}

/** @param {Element} board @param {string} name */
const anchor = (board, name) =>
  board.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();

/** @param {DOMRect} box */
const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** @param {Element} board @param {Map<string, DOMRect>} before @param {Scene} scene @param {Line[]} lines */
export function animateCards(board, before, scene, lines) {
  if (reducedMotion.matches) return;
  const pack = anchor(board, "pack") ?? anchor(board, "centre");
  const cards = globallyKeyedIn(board);
  for (const card of cards.values()) card.getAnimations().forEach((each) => each.cancel());
  const after = cardPositions(board);
  const laid = lines
    .filter((line) => effectOf(scene, line).cards === "from-seat")
    .flatMap((line) => line.cards.map((face) => face.name));
  // Some cards lie at an angle, which they keep while they move.
  const resting = new Map(
    [...cards].map(([name, card]) => [name, getComputedStyle(card).transform.replace("none", "")]),
  );
  let entering = 0;
  for (const [name, card] of cards) {
    /** @param {string} start */
    const transformFrom = (start) => [`${start} ${resting.get(name)}`, resting.get(name) || "none"];
    const was = before.get(name);
    const line = lines.find(({ cards }) => cards.some((face) => face.name === name));
    const motion = line && effectOf(scene, line).cards;
    if (motion === "turned") {
      const timing = { duration: 240, delay: Math.min(entering++, 6) * 50 };
      card.animate({ transform: transformFrom("scaleX(0)") }, { ...timing, fill: "backwards" });
      continue;
    }
    const from = was ?? (motion === "from-seat" ? anchor(board, `seat-${line?.seat}`) : pack);
    const to = after.get(name);
    if (!from || !to?.width) continue;
    const [x, y] = [centreOf(from).x - centreOf(to).x, centreOf(from).y - centreOf(to).y];
    if (Math.hypot(x, y) < 2) continue;
    const start = `translate(${x}px, ${y}px) scale(${was ? was.width / to.width : 0.6})`;
    card.animate(
      { transform: transformFrom(start), opacity: was ? [1, 1] : [0, 1, 1, 1] },
      {
        duration: 420,
        delay: Math.min(laid.includes(name) ? laid.indexOf(name) * 110 : was ? 0 : entering++ * 25, 500),
        easing: EASE,
        fill: "backwards",
      },
    );
  }
}

/** Puts every card, chip and piece where it is going. @param {Element} board */
export function finishAnimations(board) {
  for (const chip of document.querySelectorAll(".chip.flying")) chip.remove();
  for (const animation of board.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** @param {Element} board @param {Transfer[]} transfers */
export function animateChips(board, transfers) {
  if (reducedMotion.matches) return;
  /** @param {number | null} seat */
  const anchorOf = (seat) => anchor(board, seat === null ? "pot" : `seat-${seat}`);
  const each = Math.max(1, Math.min(6, Math.floor(MAX_CHIPS / transfers.length)));
  for (const { payer, payee, amount } of transfers.slice(0, MAX_CHIPS)) {
    const ends = [anchorOf(payer), anchorOf(payee)].flatMap((box) => (box ? [centreOf(box)] : []));
    if (ends.length < 2) continue;
    for (let n = 0; n < Math.min(amount, each); n++) {
      const chip = document.createElement("span");
      chip.className = "chip flying";
      document.body.append(chip);
      const flight = chip.animate(
        {
          transform: ends.map(({ x, y }) => `translate(${x}px, ${y}px)`),
          opacity: [0, 1, 1, 1, 0],
        },
        { duration: 800, delay: n * 70, easing: "ease-in-out", fill: "both" },
      );
      flight.onfinish = () => chip.remove();
    }
  }
}
