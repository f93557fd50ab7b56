// A crowd's bets can arrive faster than a slow TV draws them. States that arrive in a short gap
// after each draw are merged into one, keeping all their story lines.

const GAP_PER_DRAW_TIME = 3;
const MAX_GAP_MS = 500;

/** @param {TableState} state */
const dealKey = ({ match, status, view }) => `${match} ${status} ${view?.deal_number}`;

/** Two states of one deal. @param {TableState} earlier @param {TableState} later @returns {TableState} */
function merge(earlier, later) {
  const chapters = [...earlier.story, ...later.story];
  const lines = chapters.flatMap((chapter) => chapter.lines);
  return {
    ...later,
    story: chapters.length ? [{ ...chapters[0], lines }] : [],
    room: {
      ...later.room,
      reactions: [...earlier.room.reactions, ...later.room.reactions],
      lines: [...earlier.room.lines, ...later.room.lines],
    },
  };
}

/** @param {(state: TableState) => void} draw */
export function createThrottle(draw) {
  /** @type {TableState | undefined} */
  let pending;
  let deal = "";
  let nextDrawAt = 0;
  let timer = 0;

  /** @param {TableState} state */
  function drawNow(state) {
    const began = performance.now();
    deal = dealKey(state);
    draw(state);
    const now = performance.now();
    nextDrawAt = now + Math.min(MAX_GAP_MS, GAP_PER_DRAW_TIME * (now - began));
  }

  function flush() {
    const state = pending;
    clearTimeout(timer);
    pending = undefined;
    if (state) drawNow(state);
  }

  /** @param {TableState} state */
  function add(state) {
    const wait = nextDrawAt - performance.now();
    if (state.fresh || dealKey(state) !== deal || (!pending && wait <= 0)) {
      flush();
      drawNow(state);
    } else if (pending) pending = merge(pending, state);
    else {
      pending = state;
      timer = setTimeout(flush, wait);
    }
  }

  return { add, flush };
}
