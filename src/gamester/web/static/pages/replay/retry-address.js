// Try it again is the replay's page with `try=SEAT` in the hash.

import { currentAddress } from "../../lib/platform.js";

export function seatToRetry() {
  const seat = /[#&]try=(\d+)/.exec(currentAddress().hash)?.[1];
  return seat === undefined ? null : Number(seat);
}
