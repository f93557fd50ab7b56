// Works out the missing play figures. It runs only while My games is open, so never during play.

import { RequestError, send } from "../../lib/http.js";
import { reviewsOf } from "../../shared/records/record.js";
import { keptRecord, loadHistory, saveReview } from "../../shared/saved/history.js";
import { tokenFor } from "../../shared/saved/known-tables.js";

// The record is lost or damaged, so asking again would not help.
const FINAL_ERRORS = ["not_found", "bad_token", "not_member", "bad_request", "too_large"];

/** @param {CountedMatch} match */
async function playFigure(match) {
  const { code, match: number, seat } = match;
  const text =
    keptRecord(match) ??
    (await send(`/ui/tables/${code}/record?match=${number}`, { token: tokenFor(code) })).text;
  let review;
  for await (review of reviewsOf(new Blob([text])));
  const shares = review?.accounts[seat]?.shares;
  const play = shares && shares.own + shares.others;
  if (!review?.reviewed || play === undefined) return {};
  return { play: Math.round((100 * play) / review.reviewed) / 100, inPoints: review.inPoints };
}

export const pendingMatches = () => loadHistory().matches.filter(({ pending }) => pending);

/** The latest first, one at a time. Throws `RequestError`. @param {() => void} onProgress */
export async function reviewPending(onProgress) {
  for (const match of pendingMatches().reverse()) {
    try {
      saveReview(match, await playFigure(match));
    } catch (error) {
      if (!(error instanceof RequestError && FINAL_ERRORS.includes(error.code))) throw error;
      saveReview(match, {});
    }
    onProgress();
  }
}
