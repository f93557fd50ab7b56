// Reactions and short lines. The rest is fetched when someone first sends one, or means to.

import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { capabilities } from "../../../lib/platform.js";
import { button, iconButton, toggle } from "../../../ui/widgets.js";
import { table } from "../core/state.js";
import { use, whenLoaded } from "../core/updates.js";

table.chat = { unsent: "", sending: false, recent: [], speaker: null, shown: [] };

const reactions = new Lazy(() => import("./reactions.js"), ["pages/table/chat/chat.css"]);

/** @param {TableContext} context */
const picker = (context) => use(reactions)?.reactionPicker(context);

/** @type {TableFeature} */
export const chatFeature = {
  onMessage({ room }) {
    if (room.reactions.length || room.lines.length) whenLoaded(reactions, (each) => each.showMessages(room));
  },
  slots: {
    barButtons: ({ state, me, open }) =>
      me && !me.gone && state.scene && iconButton("smile", say("React"), () => open(picker)),
    menuButtons: ({ state, me, open }) =>
      !state.scene && me && capabilities.otherDevices && button(say("React"), () => open(picker)),
    menuForHost: ({ state, post }) =>
      capabilities.otherDevices &&
      toggle(say("Allow messages"), state.room.chat, (chat) => post("settings", { chat })),
  },
};
