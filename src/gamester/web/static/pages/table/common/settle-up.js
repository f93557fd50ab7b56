// The way into Settle up, wherever the evening's totals are shown. Its dialog is fetched on the tap.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { button } from "../../../ui/widgets.js";
import { request } from "../core/requests.js";
import { whenLoaded } from "../core/updates.js";

const settling = new Lazy(
  () => import("../../../shared/settlement/settlement-dialog.js"),
  ["shared/settlement/settlement.css"],
);

/** @param {TableContext} context */
export function openSettlement({ state, open }) {
  const saved = `chip-value:${state.room.code}`;

  /** @param {string} value */
  async function load(value) {
    const answer = await request(`settlement?${new URLSearchParams({ value })}`);
    saveValue(saved, value);
    return answer;
  }

  /** @type {SettlementView} */
  const forHost = {
    settle: (mark) => request("settle", { mark }),
    unsettle: (id) => request("unsettle", { id }),
  };

  whenLoaded(settling, ({ settlementDialog }) => {
    const draw = settlementDialog({ value: loadValue(saved) ?? "", load, close: () => open(null) });
    open(({ state: { host, room, status } }) =>
      draw({ ...(host && forHost), version: `${room.finished} ${status}`, warning: warning(status) }),
    );
  });
}

/** @param {TableState["status"]} status */
const warning = (status) =>
  status === "playing" && h("p.field-note", null, say("The unfinished match is not counted here."));

/** Nothing, where there is nothing to settle. @param {TableContext} context @param {Record<string, any>} [props] */
export const settleUpButton = (context, props) =>
  context.state.room.may_settle &&
  button(say("Settle up"), () => openSettlement(context), { "aria-haspopup": "dialog", ...props });
