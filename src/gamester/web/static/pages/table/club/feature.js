// A kept table. Any other has only the button that keeps it, and fetches none of the rest.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { capabilities, currentAddress, setAddress } from "../../../lib/platform.js";
import { button } from "../../../ui/widgets.js";
import { table } from "../core/state.js";
import { use, whenLoaded } from "../core/updates.js";

table.club = {
  standings: null,
  askedAt: 0,
  entrance: { invited: null, ownersInvitation: "", problem: "", checking: true },
};

const keeping = new Lazy(() => import("./keeping.js"));
const standings = new Lazy(() => import("./standings.js"), ["pages/table/club/club.css"]);
const entrance = new Lazy(() => import("./private-table.js"));

/** @template T @param {Lazy<T>} part @param {TableContext} context */
const ifKept = (part, { state }) => (state.room.name ? part.loaded : undefined);

/** @param {TableContext} context */
const keepButton = ({ state: { host, room }, open }) =>
  host &&
  capabilities.otherDevices &&
  button(room.name ? say("Rename or let go") : say("Keep this table"), () =>
    open((now) => use(keeping)?.keepDialog(now)),
  );

/** @param {TableContext} context */
const standingsButton = (context) => ifKept(standings, context)?.standingsButton(context);

/** @param {TableContext} context */
const awayButton = (context) => ifKept(keeping, context)?.awayButton(context);

/** @type {TableFeature} */
export const clubFeature = {
  onMessage() {
    if (currentAddress().hash.startsWith("#invite=")) setAddress(currentAddress().path);
  },
  needs: ({ room }) => Boolean(room.name) && [keeping, standings],
  afterDraw(context) {
    if (context.state.status !== "playing") ifKept(standings, context)?.refreshStandings(context.state.room);
  },
  onShutOut() {
    table.club.entrance.checking = true;
    whenLoaded(entrance, ({ tryInvitation }) => table.seat.shutOut && tryInvitation());
  },
  shutOutPage: () => entrance.loaded?.entrancePage(),
  slots: {
    belowInvitation: (context) =>
      !context.state.room.name && context.state.room.invite.may_keep && keepButton(context),
    belowMembers: awayButton,
    lobbyPanel: (context) => ifKept(standings, context)?.lobbyPanel(context),
    resultsPanel: (context) => ifKept(standings, context)?.resultsPanel(),
    resultsButtons: standingsButton,
    menuButtons: standingsButton,
    menuSeatButtons: (context) => ifKept(keeping, context)?.ownerHostsButton(context),
    menuForHost: (context) =>
      capabilities.otherDevices &&
      h(
        "div.stack",
        null,
        keepButton(context),
        awayButton(context),
        ifKept(keeping, context)?.cancelInvitationsButton(context),
      ),
  },
};
