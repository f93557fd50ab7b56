// Reviews the matches whose results were left before their verdicts came, and those that 1.1.0 counted.

import { RequestError, send } from "../../lib/http.js";
import { wholeReview } from "../../shared/records/record.js";
import { keptRecord, levelBeaten, loadHistory, needsReview, saveReview, wasHelped } from "../../shared/saved/history.js";
import { knownTable, tokenFor } from "../../shared/saved/known-tables.js";
import { MAX_CHARTED } from "./trend.js";

// The record is lost or damaged, so asking again would not help.
const FINAL_ERRORS = ["not_found", "bad_token", "not_member", "bad_request", "too_large"];

/** @template T @param {Promise<T>} request */
const unlessLost = (request) =>
  request.catch((error) => {
    if (error instanceof RequestError && FINAL_ERRORS.includes(error.code)) return undefined;
    throw error;
  });

/** One that is known to be gone is not asked, which would count as a guess at a code. @param {string} code */
function hasTable(code) {
  const table = knownTable(code);
  return Boolean(table && !table.gone);
}

/** @param {string} code @param {string} route */
const askTable = async (code, route) =>
  hasTable(code) ? unlessLost(send(`/ui/tables/${code}/${route}`, { token: tokenFor(code) })) : undefined;

/** Version 1.1.0 did not note the bots. @param {CountedMatch} match */
async function botsBeaten(match) {
  if (!match.won || match.beat) return {};
  /** @type {FinishedMatch[] | undefined} */
  const finished = await askTable(match.code, "finished");
  return { beat: levelBeaten(finished?.[match.match - 1]?.bots ?? [], wasHelped(match)) };
}

/** Of each game's latest matches, as many as its chart shows. One that is not at hand may yet come with a backup. */
export function pendingMatches() {
  const { matches } = loadHistory();
  const games = [...new Set(matches.map(({ game }) => game))];
  const latest = games.flatMap((name) => matches.filter(({ game }) => game === name).slice(-MAX_CHARTED));
  return latest.filter((each) => needsReview(each) && (hasTable(each.code) || keptRecord(each))).sort((a, b) => b.at - a.at);
}

/** The latest first, one at a time. Throws `RequestError`. @param {() => void} onProgress */
export async function reviewPending(onProgress) {
  for (const match of pendingMatches()) {
    const text = keptRecord(match) ?? (await askTable(match.code, `record?match=${match.match}`))?.text;
    saveReview(match, text && (await unlessLost(wholeReview(text))), await botsBeaten(match));
    onProgress();
  }
}
