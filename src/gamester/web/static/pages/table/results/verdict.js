// A player's own result in a line, from the match's review, with the way to Try it again.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import { wholeReview } from "../../../shared/records/record.js";
import { saveReview } from "../../../shared/saved/history.js";
import { isShared, matchId } from "../common/room.js";
import { draw } from "../core/draw.js";
import { request } from "../core/requests.js";
import { table } from "../core/state.js";

/** Of the latest match that was asked about. @type {{match: number, review?: Review, failed?: boolean} | undefined} */
let asked;

/** Moves in a deal that was set up may be someone else's, and a shared screen has no one "you". @param {TableState} state */
const hasVerdict = ({ status, seat, room, scene, prepared }) =>
  status === "over" && seat !== null && !isShared(room) && Boolean(scene?.winners.length) && (!prepared || room.locked);

/** Begins the review, once for a match. It stops if the table moves on. @param {TableState} state */
export async function fetchVerdict(state) {
  const { match } = state;
  if (!hasVerdict(state) || asked?.match === match) return;
  /** @type {NonNullable<typeof asked>} */
  const own = (asked = { match });
  try {
    const { text } = await request(`record?match=${match}`);
    own.review = await wholeReview(text, () => table.context?.state.match === match);
    if (own.review) saveReview(matchId(state), own.review);
  } catch {
    own.failed = true; // the review's own page says why, and can try again
  }
  draw();
}

/** @param {TableState} state */
export function verdictCard(state) {
  if (!hasVerdict(state)) return null;
  fetchVerdict(state);
  const { seat, match, room } = state;
  const { review, failed } = asked ?? {};
  const replay = `/replay/${room.code}/${match}`;
  const waitText = failed ? say("Was it luck, or play? The review will tell.") : say("Was it luck, or play? Looking…");
  const verdict = review?.accounts[seat ?? 0].verdict;
  const aboutBot = verdict && room.outcome?.bot_played && ` ${say("A bot made some of your moves.")}`;
  return h(
    "section.own-verdict.paper",
    { "aria-label": say("Review") },
    h("p", { role: "status", classes: { about: !review } }, verdict ?? waitText, aboutBot),
    review?.mistakes.some((each) => each.seat === seat)
      ? h("a.button", { key: "try", href: href(`${replay}#try=${seat}`) }, say("Try it again"))
      : h("a.button", { key: "review", href: href(`${replay}#review`) }, say("Review")),
  );
}
