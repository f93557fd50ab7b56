// What can be done with a whole pad. The rare things are under More.

import { h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { capabilities, href, navigate } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { bigScreenLink, invitation } from "../../shared/invitation/invitation.js";
import { queryOf } from "../../shared/rules/rule-choice.js";
import { button, dialog, mainButton, textButton } from "../../ui/widgets.js";
import { askToDeletePad } from "./deleting.js";
import { handOver } from "./handover.js";
import { currentLineup } from "./lineups.js";
import { changePlayers } from "./players-dialog.js";
import { changeRules, makeLonger } from "./rules-dialogs.js";
import { settleUp } from "./settling.js";

/** @param {PadContext} context @param {() => Room | undefined} room */
export function padActions(context, room) {
  const { pad, open } = context;
  return h(
    "div.page-actions.pad-actions",
    null,
    pad.host && button(say("Players"), () => changePlayers(context)),
    pad.host && !pad.end && button(say("Game and rules"), () => changeRules(context)),
    !(pad.host && pad.end) && button(say("Settle up"), () => settleUp(context)),
    button(say("More"), () => open((now) => moreDialog(now, room))),
  );
}

/** @param {PadContext} context @param {() => Room | undefined} room */
function moreDialog(context, room) {
  const { pad, code, open } = context;
  const { rules } = currentLineup(pad);
  const onDeleted = () => navigate("/pad", { replace: true });
  return dialog(
    say("Score pad"),
    () => open(null),
    pad.host &&
      capabilities.otherDevices && [
        button(say("Show on a TV"), () => open(tvDialog(room))),
        button(say("Hand to another phone"), () => handOver(context)),
      ],
    h("a.button", { href: href(`/rules/${rules.game}${queryOf(rules)}`) }, say("Rules")),
    button(say("Export as CSV"), () => exportCsv(code), { classes: { "pad-export": true } }),
    h("a.button", { href: href("/pad") }, say("Your pads")),
    pad.host && textButton(say("Delete this pad"), () => askToDeletePad(code, open, onDeleted)),
  );
}

/** In place of the next deal's form. @param {PadContext} context @param {PadLength | null} length */
export const matchOverPanel = (context, length) =>
  h(
    "section.paper.panel.pad-over",
    null,
    mainButton(say("Settle up"), () => settleUp(context)),
    button(say("Another match or game"), () => changeRules(context)),
    length && button(say("Make the match longer"), () => makeLonger(context, length)),
  );

/** With the same rules. @param {PadState} pad */
export function newPadLink(pad) {
  const { rules } = currentLineup(pad);
  return h("a.button", { href: href(`/pad${queryOf(rules, { game: rules.game })}`) }, say("A new pad"));
}

/** @param {() => Room | undefined} currentRoom */
function tvDialog(currentRoom) {
  /** @param {string} path @param {object} body */
  const post = (path, body = {}) => send(path, { body }).catch((error) => toast(error.message));
  return (/** @type {PadContext} */ { open }) => {
    const room = currentRoom();
    return dialog(
      say("Show on a TV"),
      () => open(null),
      h("p", null, say("Any screen with this link or code follows the pad, but cannot change it.")),
      room && [invitation({ state: { room }, post }), bigScreenLink(room)],
    );
  };
}

/** @param {string} code */
async function exportCsv(code) {
  const file = await send(`/ui/tables/${code}/pad/csv`).catch((error) => toast(error.message));
  if (file) download(file.name, file.text, "text/csv");
}
