// What can be done with a whole pad: settle up, show it on a TV, export it, change its rules.

import { h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { capabilities, href, navigate } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { bigScreenLink, invitation } from "../../shared/invitation/invitation.js";
import { queryOf } from "../../shared/rules/rule-choice.js";
import { settlementDialog, settlementList } from "../../shared/settlement/settlement.js";
import { button, dialog, textButton } from "../../ui/widgets.js";
import { askToDeletePad } from "./deleting.js";
import { SetupForm } from "./setup-form.js";

/** @param {PadState} pad @returns {RuleChoice} */
const rulesOf = ({ game, reading, changes, players }) => ({
  game,
  reading,
  options: changes,
  players: players.length,
});

/** @param {PadContext} context @param {() => Room | undefined} room */
export function padActions(context, room) {
  const { pad, code, open } = context;
  const rulePage = `/rules/${pad.game}${queryOf(rulesOf(pad))}`;
  return h(
    "div.page-actions.pad-actions",
    null,
    !pad.over && button(say("Settle up"), () => settleUp(context)),
    pad.host && capabilities.otherDevices && button(say("Show on a TV"), () => open(tvDialog(room))),
    pad.host && button(say("Players and rules"), () => changeSetup(context)),
    h("a.button", { href: href(rulePage) }, say("Rules")),
    button(say("Export as CSV"), () => exportCsv(code)),
    h("a.button", { href: href("/pad") }, say("Your pads")),
    pad.host &&
      textButton(say("Delete this pad"), () => askToDeletePad(code, open, () => navigate("/pad", { replace: true }))),
  );
}

/** In place of the next deal's form. @param {PadContext} context */
export function matchOverPanel(context) {
  return h(
    "div.stack",
    null,
    button(say("Give a chip a value"), () => settleUp(context)),
    button(say("Make the match longer"), () => changeSetup(context)),
    newPadLink(context.pad),
  );
}

/** With the same rules. @param {PadState} pad */
export function newPadLink(pad) {
  const again = `/pad${queryOf(rulesOf(pad), { game: pad.game })}`;
  return h("a.button", { href: href(again) }, say("A new pad"));
}

/** @param {PadContext} context */
function settleUp({ pad, change, open }) {
  const close = () => open(null);
  /** @param {string} value */
  const load = async (value) => [{ settlement: (await change("chip-value", { value })).settlement }];
  if (pad.host) open(settlementDialog(pad.chip_value, load, close));
  else open((now) => dialog(say("Settling up"), close, settlementList(now.pad.settlement)));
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

/** @param {PadContext} context */
function changeSetup({ pad, change, open, redraw }) {
  const begun = pad.deals.length > 0;
  const initial = { names: pad.players, dealer: pad.first_dealer, rules: rulesOf(pad) };
  const setup = new SetupForm(initial, redraw, { game: true, count: begun });
  const close = () => open(null);
  open(() =>
    dialog(
      say("Players and rules"),
      close,
      begun && h("p.about", null, say("Every deal on the pad is counted again by these rules.")),
      h("p.about", null, say("The match's length is among the house rules.")),
      setup.draw(say("Save"), (body) => change("setup", body).then(close)),
    ),
  );
}

/** @param {string} code */
async function exportCsv(code) {
  const file = await send(`/ui/tables/${code}/pad/csv`).catch((error) => toast(error.message));
  if (file) download(file.name, file.text, "text/csv");
}
