// What a page asks for its own seat: quick bots when alone, and to lay its own cards.

import { say } from "../lib/i18n.js";
import { loadValue, saveValue } from "../lib/storage.js";
import { toggle } from "../lib/widgets.js";

const KEY = "play-cards-for-me";
let asking = false;

/** Call it with every state. @param {TableContext} context */
export async function askForPacing({ state, me, post }) {
  const { orders, pace, device } = state.room;
  const lay = !loadValue(KEY) && !device?.passing;
  if (asking || !me || me.gone || !orders || pace === "instant") return;
  if (orders.lively && orders.lay === lay) return;
  asking = true;
  await post("orders", { lively: true, lay });
  asking = false;
}

/** @param {TableContext} context */
export const playCardsForMe = (context) =>
  toggle(say("Play my cards for me"), Boolean(loadValue(KEY)), (on) => {
    saveValue(KEY, on);
    context.post("orders", { lay: !on });
  });
