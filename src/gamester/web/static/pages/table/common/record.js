import { download } from "../../../lib/download.js";
import { say } from "../../../lib/i18n.js";
import { button } from "../../../ui/widgets.js";

/** @param {TableContext} context */
export function downloadButton({ state: { match, game, room }, get }) {
  return button(say("Download the record"), async () => {
    const record = await get(`record?match=${match}`);
    if (record) download(`gamester-${game}-${room.code}-${match}.toml`, record.text, "application/toml");
  });
}
