// Coming to a table: by name, by a key that moves a seat here, or through another tab.

import { page } from "../../../lib/page.js";
import { currentAddress, onHashChange, setAddress } from "../../../lib/platform.js";
import { tokenFor } from "../../../shared/saved/known-tables.js";
import { askBeforeSecondSeat } from "../common/seat-transfer.js";
import { unansweredRequest } from "../core/seat-request.js";
import { adoptSeat, join, shutOut, switchSeat } from "../core/session.js";
import { table } from "../core/state.js";
import { joinScreen } from "./join.js";

const joining = (table.joining = /** @type {PageState["joining"]} */ ({ unusedKey: null }));

/** A seat that is being moved to this device comes as `#key=…`. */
function readKey() {
  joining.unusedKey = new URLSearchParams(currentAddress().hash.slice(1)).get("key");
  if (joining.unusedKey) setAddress(currentAddress().path);
  else if (table.seat.shutOut) shutOut(); // the address may now have an invitation
  useKey();
}

/** It waits for a state, which shows whether a seat that this device remembers is still its own. */
function useKey() {
  const { context, seat } = table;
  const key = joining.unusedKey;
  if (!key || !(context || seat.shutOut) || seat.changing) return;
  joining.unusedKey = null;
  const claim = () => join("claim", { key });
  if (seat.token && context && !context.state.room.gone) askBeforeSecondSeat(context, claim);
  else claim();
}

/** @type {TableFeature} */
export const joiningFeature = {
  start() {
    onHashChange(readKey);
    addEventListener("storage", adoptSeat);
    addEventListener("pageshow", adoptSeat);
    readKey();
    const unanswered = !joining.unusedKey && unansweredRequest(table.code);
    if (unanswered && (!page.bigScreen || unanswered.route === "join/screen")) {
      join(unanswered.route, unanswered.body);
    }
  },
  afterDraw({ state }) {
    useKey();
    // Only the table can say that the seat which the page opened with has been left.
    const token = state.room.gone && !table.seat.changing && tokenFor(table.code);
    if (token && token !== table.seat.token) queueMicrotask(() => switchSeat(token));
  },
  onShutOut: useKey,
  screen: (context) =>
    !table.seat.token &&
    !table.seat.watching &&
    !context.state.room.locked && { name: "join", content: joinScreen(context) },
};
