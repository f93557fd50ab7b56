// A hand is one stop for Tab, and the arrows move among its cards that can be played.

/** @type {Record<string, number>} */
const ALONG = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, number>} */
const ACROSS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {Element} dock @returns {HTMLElement[]} */
const playable = (dock) => [.../** @type {NodeListOf<HTMLElement>} */ (dock.querySelectorAll(".hand button.slot"))];

/** The card where Tab enters the hand. @param {Element} dock */
export const entryCard = (dock) => playable(dock).find((card) => card.tabIndex === 0);

/** In the next row that has one. @param {HTMLElement[]} cards @param {HTMLElement} from @param {number} direction */
function nearestAcross(cards, from, direction) {
  const start = from.getBoundingClientRect();
  return cards
    .map((card) => {
      const { x, y } = card.getBoundingClientRect();
      return { card, rows: Math.round(((y - start.y) * direction) / start.height), aside: Math.abs(x - start.x) };
    })
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => a.rows - b.rows || a.aside - b.aside)[0]?.card;
}

/** @param {Element} dock @param {HTMLElement} from @param {string} key */
function destination(dock, from, key) {
  const cards = playable(dock);
  if (from.matches(".status")) return key in ALONG || key in ACROSS ? entryCard(dock) : undefined;
  if (!cards.includes(from)) return undefined;
  if (key in ALONG) return cards.at((cards.indexOf(from) + ALONG[key]) % cards.length);
  if (key in ACROSS) return nearestAcross(cards, from, ACROSS[key]) ?? from;
  return { Home: cards[0], End: cards.at(-1) }[key];
}

/** The dock's listener. @param {KeyboardEvent} event */
export function moveWithinHand(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const [dock, from] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  const card = destination(dock, from, event.key);
  if (!card) return;
  event.preventDefault();
  card.focus();
}
