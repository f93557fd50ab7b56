// The move that this page has sent and the server has not yet acknowledged. Its id makes it safe
// to send again: the server plays an id only once.

import { noAnswer, randomId } from "../../lib/http.js";
import { toast } from "../../lib/toast.js";

const TIMEOUT_MS = 10_000;

/**
 * Changes when this seat moves. The version also changes when others bet or bid.
 * @param {TableState} state
 */
export function ownProgress({ match, seat, view }) {
  const moves = view?.events.filter((event) => event.move && event.seat === seat);
  return `${match} ${view?.deal_number} ${seat} ${moves?.length}`;
}

/** @param {(message: object) => void} send does nothing while the socket is down */
export function createMoveSender(send) {
  /** @type {{id: string, body: object} | undefined} */
  let unanswered;
  /** Set while the controls are disabled. @type {{progress: string, resolve(): void} | undefined} */
  let waiting;
  let timer = 0;

  function release() {
    clearTimeout(timer);
    waiting?.resolve();
    waiting = undefined;
  }

  function resend() {
    if (unanswered) send({ id: unanswered.id, ...unanswered.body });
  }

  return {
    resend,

    /**
     * Resolves when the move is refused, is drawn, or times out; not on the ack, which may come
     * before the state. A move that times out is still sent again, until another replaces it.
     * @param {string[]} moves one move, or a betting slip
     * @param {TableState} state the one that the player was looking at
     * @returns {Promise<void>}
     */
    play(moves, state) {
      const body = {
        version: state.version,
        ...(moves.length > 1 ? { moves } : { move: moves[0] }),
      };
      if (JSON.stringify(body) !== JSON.stringify(unanswered?.body)) {
        unanswered = { id: randomId(), body };
      }
      resend();
      timer = setTimeout(() => {
        if (unanswered) toast(noAnswer().message);
        release();
      }, TIMEOUT_MS);
      return new Promise((resolve) => (waiting = { progress: ownProgress(state), resolve }));
    },

    /** @param {{ack: string, error?: {message: string}}} reply */
    onAck({ ack, error }) {
      if (ack !== unanswered?.id) return;
      unanswered = undefined;
      if (!error) return;
      toast(error.message);
      release();
    },

    /** @param {TableState} state just drawn */
    onState(state) {
      if (waiting && ownProgress(state) !== waiting.progress) release();
    },

    cancel() {
      unanswered = undefined;
      release();
    },
  };
}
