// Nobody scrolls a TV. A list that is too long for its place is set smaller, and if that is not
// enough it turns its own pages.
//
// The list's style says how small it may get, in `--least-fit`, and multiplies its font size by
// `--fit`. A list with no `--least-fit` is left to be scrolled by hand.

const SMALLER = 0.93;
const PAGE_MS = 3000;
// Fitting lays the page out several times, and a crowd's bets change a list many times a second.
const REFIT_MS = 500;

/** @param {HTMLElement} list */
const overflows = (list) => list.scrollHeight > list.clientHeight + 1;

/** @param {HTMLElement} list */
const leastFit = (list) => Number(getComputedStyle(list).getPropertyValue("--least-fit"));

/** @param {HTMLElement} list */
function shrink(list) {
  const least = leastFit(list);
  const { scrollTop } = list;
  list.style.removeProperty("--fit");
  for (let fit = SMALLER; least && fit >= least && overflows(list); fit *= SMALLER) {
    list.style.setProperty("--fit", String(fit));
  }
  list.scrollTop = scrollTop;
}

/** @param {HTMLElement} list */
function turnPage(list) {
  if (!leastFit(list) || list.matches(":hover, :focus-within")) return;
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
  list.scrollTop = atEnd ? 0 : list.scrollTop + list.clientHeight * 0.9;
}

/** For a sketch's `mounted`. @param {HTMLElement} list */
export function keepFitted(list) {
  let due = 0;
  const refit = () => {
    due ||= setTimeout(() => {
      due = 0;
      shrink(list);
    }, REFIT_MS);
  };
  new MutationObserver(refit).observe(list, { childList: true, subtree: true });
  addEventListener("resize", refit);
  const timer = setInterval(() => {
    if (list.isConnected) return turnPage(list);
    clearInterval(timer);
    removeEventListener("resize", refit);
  }, PAGE_MS);
  shrink(list);
}
