// The screens after a match and after an evening. The first is fetched while the last bill is being read.

import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { button } from "../../../ui/widgets.js";
import { table } from "../core/state.js";
import { use } from "../core/updates.js";
import { endEvening, mayEndEvening } from "./end-evening.js";

table.results = { steps: {}, timer: 0, matches: [] };

const SHEET = "pages/table/results/results.css";
const results = new Lazy(() => import("./results.js"), [SHEET, "pages/table/results/chart.css", "shared/daily/comparison.css"]);
const finale = new Lazy(() => import("./finale.js"), [SHEET]);

/** @type {TableFeature} */
export const resultsFeature = {
  needs: ({ status, fresh }) => status === "over" && fresh && [results],
  afterDraw({ state }, before) {
    if (!before && table.play.finished) results.loaded?.showAtOnce(state); // a reload is no news
    results.loaded?.fetchVerdict(state);
  },
  screen(context) {
    const loaded = context.state.status === "over" && use(results);
    return loaded && table.play.finished && { name: "results", content: loaded.resultsScreen(context) };
  },
};

/** It takes the place of the lobby too. @type {TableFeature} */
export const finaleFeature = {
  needs: ({ room }) => room.evening_ended && [finale],
  beforeDraw: (context, before) => finale.loaded?.followEvening(context, before),
  screen(context) {
    const loaded = context.state.room.evening_ended && finale.loaded;
    return loaded && { name: "finale", content: loaded.finaleScreen(context) };
  },
  slots: {
    menuButtons: (context) =>
      context.state.status === "lobby" &&
      mayEndEvening(context.state) &&
      button(say("End the evening"), () => endEvening(context)),
  },
};
