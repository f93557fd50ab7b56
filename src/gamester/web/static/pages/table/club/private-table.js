// What someone sees at a kept table until an invitation or a key has let them in.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { send } from "../../../lib/http.js";
import { say } from "../../../lib/i18n.js";
import { gameByName, page } from "../../../lib/page.js";
import { currentAddress, setAddress } from "../../../lib/platform.js";
import { heading } from "../../../ui/heading.js";
import { button, field, fieldValue, form, languageLink, verbatim } from "../../../ui/widgets.js";
import { codeInput, nameForm } from "../common/join-forms.js";
import { draw } from "../core/draw.js";
import { join } from "../core/session.js";
import { table } from "../core/state.js";

const KEY_LENGTH = 6;

const { code } = table;
const { entrance } = table.club;

/** @param {string} invitation */
async function check(invitation) {
  try {
    const found = await send(`/ui/tables/${code}/join/check`, { body: { invitation } });
    entrance.invited = { ...found, invitation };
    setAddress(`#invite=${invitation}`); // for a reload, or a change of language
    if (page.bigScreen) await joinAsScreen();
  } catch (error) {
    entrance.problem = /** @type {Error} */ (error).message;
  }
  entrance.checking = false;
  draw();
}

/** @param {"join" | "join/screen"} route @param {{name?: string}} [body] */
async function enter(route, body) {
  if (!entrance.invited) return;
  const { invitation, game } = entrance.invited;
  if ((await join(route, { ...body, invitation }, game)) === "not_member") entrance.invited = null;
  draw();
}

const joinAsScreen = () => enter("join/screen");

/** @param {HTMLFormElement} formElement */
function submit(formElement) {
  const typed = fieldValue(formElement, "code").replace(/[\s-]/g, "").replace(/.*=/, "");
  return typed.length === KEY_LENGTH ? join("claim", { key: typed }) : check(typed);
}

const welcome = (/** @type {Invited} */ { name, game }) => [
  emblem(gameByName(game)),
  h(
    "section.paper.panel",
    null,
    h("h2", null, verbatim(name)),
    h("p", null, say("You are invited to play")),
    nameForm((name) => enter("join", { name })),
    button(say("Use this as the big screen"), joinAsScreen, { classes: { wide: true } }),
    h(
      "details",
      null,
      h("summary", null, say("I have played here before")),
      keyAdvice(),
      codeForm(say("Key")),
    ),
  ),
];

const keyAdvice = () =>
  h("p.about", null, say("On a new phone? Ask the host for your key, under “Members who are away”."));

/** @param {string} label */
const codeForm = (label) =>
  form("form.name-form", submit, field(label, codeInput("code")), h("button.button.main.wide", null, say("Come in")));

/** @param {string} why */
const refusal = (why) =>
  h(
    "section.paper.panel",
    null,
    h("h2", null, say("This table is private")),
    why && h("p", { role: "alert" }, why),
    h("p", null, say("Scan the QR code on a member's screen, or type the invitation that is beside it.")),
    codeForm(say("Invitation or key")),
    keyAdvice(),
    entrance.ownersInvitation &&
      button(say("Come in as the server's owner"), () => check(entrance.ownersInvitation), {
        classes: { wide: true },
      }),
  );

/** Tries the invitation in the address, if there is one. */
export async function tryInvitation() {
  const invitation = new URLSearchParams(currentAddress().hash.slice(1)).get("invite");
  entrance.invited = null;
  entrance.problem = "";
  entrance.checking = Boolean(invitation);
  draw();
  if (invitation) await check(invitation);
  if (entrance.invited) return;
  const asOwner = await send(`/ui/tables/${code}/owner-invitation`, { body: {} }).catch(() => null);
  entrance.ownersInvitation = asOwner?.invitation ?? "";
  draw();
}

export const entrancePage = () =>
  !entrance.checking &&
  h(
    "div.table-page",
    { "data-screen": "private" },
    h(
      "header.bar",
      null,
      heading("Gamester", say("Table {code}", { code })),
      languageLink({ hash: currentAddress().hash }),
    ),
    h(
      "main",
      null,
      h(
        "div.join",
        { key: Boolean(entrance.invited) },
        entrance.invited ? welcome(entrance.invited) : refusal(entrance.problem || table.seat.whyLost),
      ),
    ),
  );
