// Nobody scrolls a TV, so a list that overflows is shrunk, and if that is not enough it
// scrolls by itself, a page at a time.
//
// The list's style says how small it may get, in `--min-fit`, and multiplies its font size by
// `--fit`. A list with no `--min-fit` is left to be scrolled by hand.

const SHRINK_FACTOR = 0.93;
const PAGE_MS = 3000;
// Fitting lays the page out several times, and a crowd's bets change a list many times a second.
const REFIT_MS = 500;

/** @param {HTMLElement} list */
const overflows = (list) => list.scrollHeight > list.clientHeight + 1;

/** @param {HTMLElement} list */
const minScale = (list) => Number(getComputedStyle(list).getPropertyValue("--min-fit"));

/** @param {HTMLElement} list */
function shrink(list) {
  const min = minScale(list);
  const { scrollTop } = list;
  list.style.removeProperty("--fit");
  if (!min) return;
  list.classList.add("measuring");
  for (let fit = SHRINK_FACTOR; fit >= min && overflows(list); fit *= SHRINK_FACTOR) {
    list.style.setProperty("--fit", String(fit));
  }
  list.classList.remove("measuring");
  list.scrollTop = scrollTop;
}

/** @param {HTMLElement} list */
function turnPage(list) {
  if (!minScale(list) || list.matches(":hover, :focus-within")) return;
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
  list.scrollTop = atEnd ? 0 : list.scrollTop + list.clientHeight * 0.9;
}

/** For a vnode's `mounted`. @param {HTMLElement} list */
export function keepFitted(list) {
  let pending = 0;
  const refit = () => {
    pending ||= setTimeout(() => {
      pending = 0;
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
