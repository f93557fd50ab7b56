// Coming to a table: by name, by a key that moves a seat here, or through another tab.

import { page } from "../../../lib/page.js";
import { currentAddress, onHashChange, setAddress } from "../../../lib/platform.js";
import { askBeforeSecondSeat } from "../common/seat-transfer.js";
import { unansweredRequest } from "../core/seat-request.js";
import { adoptSeat, join, shutOut } from "../core/session.js";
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
  if (seat.token && context) askBeforeSecondSeat(context, claim);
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
  afterDraw: useKey,
  onShutOut: useKey,
  screen: (context) =>
    !table.seat.token &&
    !table.seat.watching &&
    !context.state.room.locked && { name: "join", content: joinScreen(context) },
};
