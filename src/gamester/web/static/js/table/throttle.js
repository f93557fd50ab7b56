// A crowd's bets can come faster than a slow TV draws them. Those that come during a short rest
// after each drawing are joined into one state, with none of their story lost.

const RESTS_PER_DRAWING = 3;
const LONGEST_REST_MS = 500;

/** @param {TableState} state */
const stageOf = ({ match, status, view }) => `${match} ${status} ${view?.deal_number}`;

/** Two states of one deal. @param {TableState} earlier @param {TableState} later @returns {TableState} */
function joined(earlier, later) {
  const chapters = [...earlier.story, ...later.story];
  const lines = chapters.flatMap((chapter) => chapter.lines);
  return {
    ...later,
    story: chapters.length ? [{ ...chapters[0], lines }] : [],
    room: { ...later.room, reactions: [...earlier.room.reactions, ...later.room.reactions] },
  };
}

/** @param {(state: TableState) => void} draw */
export function createBacklog(draw) {
  /** @type {TableState | undefined} */
  let held;
  let stage = "";
  let restEnds = 0;
  let timer = 0;

  /** @param {TableState} state */
  function drawNow(state) {
    const began = performance.now();
    stage = stageOf(state);
    draw(state);
    const now = performance.now();
    restEnds = now + Math.min(LONGEST_REST_MS, RESTS_PER_DRAWING * (now - began));
  }

  function flush() {
    const state = held;
    clearTimeout(timer);
    held = undefined;
    if (state) drawNow(state);
  }

  /** @param {TableState} state */
  function add(state) {
    const rest = restEnds - performance.now();
    if (state.fresh || stageOf(state) !== stage || (!held && rest <= 0)) {
      flush();
      drawNow(state);
    } else if (held) held = joined(held, state);
    else {
      held = state;
      timer = setTimeout(flush, rest);
    }
  }

  return { add, flush };
}
