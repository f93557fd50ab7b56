// What tells a person that it is their turn, or that something has changed at the table.

import { keepAwake } from "../../../lib/wake-lock.js";
import { viewerOf } from "../common/room.js";
import { table } from "../core/state.js";
import { announceChanges, notices } from "./notices.js";
import { alertOnTurn } from "./turn-alert.js";

table.notices = { wasAwaited: false };

/** @type {TableFeature} */
export const noticesFeature = {
  start: keepAwake,
  afterDraw(context, before) {
    alertOnTurn(context);
    if (before && viewerOf(before) === viewerOf(context.state)) announceChanges(before, context.state);
  },
  slots: { aboveScreen: notices },
};
