// Another try at a prepared deal.

import { say } from "../../../lib/i18n.js";
import { mainButton } from "../../../ui/widgets.js";

/** @param {TableContext} context */
export function tryAgainButton({ state, post, open }) {
  const again = () => {
    open(null);
    post("again", { match: state.match });
  };
  const allowed = state.host && state.prepared && state.room.allows_help;
  return allowed && mainButton(say("Try this deal again"), again);
}
