// The evening beyond one match: settling up in the lobby, people who come back, and a match that was left.

import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { button } from "../../../ui/widgets.js";
import { settleUpButton } from "../common/settle-up.js";
import { whenLoaded } from "../core/updates.js";

const leftMatch = new Lazy(() => import("./left-match.js"), ["pages/table/evening/left-match.css"]);
const samePerson = new Lazy(() => import("./same-person.js"));

/** @type {TableFeature} */
export const eveningFeature = {
  needs: ({ room }) => Boolean(room.left_at) && [leftMatch],
  screen: (context) =>
    Boolean(context.state.room.left_at) && { name: "left-match", content: leftMatch.loaded?.leftMatchScreen(context) },
  slots: {
    // A kept table's lobby has it under the standings.
    belowMembers: (context) => !context.state.room.name && settleUpButton(context),
    menuButtons: (context) => context.state.status !== "playing" && settleUpButton(context),
    memberButtons: (context, member) =>
      context.state.host &&
      !member.bot &&
      context.state.room.finished > 0 &&
      button(say("Has played here before…"), () =>
        whenLoaded(samePerson, ({ askWhoTheyWere }) => askWhoTheyWere(context, member)),
      ),
  },
};
