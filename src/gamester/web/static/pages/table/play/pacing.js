// What a page asks for its own seat: quick bots when alone, and to lay its own cards.

import { say } from "../../../lib/i18n.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { toggle } from "../../../ui/widgets.js";
import { table } from "../core/state.js";

const KEY = "play-cards-for-me";

/** Call it with every state. @param {TableContext} context */
export async function askForPacing({ state, me, post }) {
  const { orders, pace, device } = state.room;
  const lay = !loadValue(KEY) && !device?.passing;
  if (table.play.askingForPacing || !me || me.gone || !orders || pace === "instant") return;
  if (orders.lively && orders.lay === lay) return;
  table.play.askingForPacing = true;
  await post("orders", { lively: true, lay });
  table.play.askingForPacing = false;
}

/** @param {TableContext} context */
export const playCardsForMe = (context) =>
  toggle(say("Play my cards for me"), Boolean(loadValue(KEY)), (on) => {
    saveValue(KEY, on);
    context.post("orders", { lay: !on });
  });
