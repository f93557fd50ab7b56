// Several people on one device. A secret hand is only in `device.turn`, which nothing but the
// cover unpacks, and a shared device's state waits until the cover has loaded.

import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { capabilities } from "../../../lib/platform.js";
import { button } from "../../../ui/widgets.js";
import { isOnDevice } from "../common/room.js";
import { table } from "../core/state.js";
import { addPlayerForm, addPlayerOffer, mayAddPlayer, renameDialog } from "./players.js";

table.device = {
  formWasAskedFor: false,
  uncovered: null,
  finished: null,
  listPressedAt: -Infinity,
  fetching: new Map(),
};

const cover = new Lazy(() => import("./hand-cover.js"), ["pages/table/device/hand-cover.css"]);
const requests = new Lazy(() => import("./requests.js"));

/** @type {TableFeature} */
export const deviceFeature = {
  needs: ({ room }) => Boolean(room.device) && [cover, requests],
  visiblePart: (state) => cover.loaded?.visiblePart(state) ?? state,
  sender: (state) => (state.room.device ? requests.loaded?.senderFor(state) : undefined),
  afterDraw: ({ state }) => requests.loaded?.onState(state),
  // Or a move that seems to be made would leave the hand in view.
  onInterrupted: () => cover.loaded?.cover(),
  slots: {
    aboveScreen: (context, screen) =>
      screen === "play" && !context.deadline("cut") && cover.loaded?.panel(context),
    underControls: (context) => cover.loaded?.doneButton(context),
    menuButtons: (context) => cover.loaded?.pickButtons(context),
    aboveInvitation: (context) => !capabilities.otherDevices && mayAddPlayer(context) && addPlayerForm(context),
    // Above the list, so that it stays under the thumb as the list grows.
    aboveMembers: (context) => capabilities.otherDevices && mayAddPlayer(context) && addPlayerOffer(context),
    memberButtons: ({ state, open }, member) =>
      isOnDevice(state.room, member.id) &&
      state.status === "lobby" &&
      button(say("Rename"), () => open((now) => renameDialog(now, member))),
  },
};
