// The screen after a match. It is fetched while the last bill is being read.

import { Lazy } from "../../../lib/lazy.js";
import { table } from "../core/state.js";
import { use } from "../core/updates.js";

const results = new Lazy(
  () => import("./results.js"),
  ["pages/table/results/results.css", "shared/daily/comparison.css", "shared/settlement/settlement.css"],
);

/** @type {TableFeature} */
export const resultsFeature = {
  needs: ({ status, fresh }) => status === "over" && fresh && [results],
  screen(context) {
    const loaded = context.state.status === "over" && use(results);
    return loaded && table.play.finished && { name: "results", content: loaded.resultsScreen(context) };
  },
};
