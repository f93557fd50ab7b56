// What someone sees at a kept table until an invitation or a key has let them in.

import { emblem } from "../art/emblem.js";
import { h } from "../lib/dom.js";
import { heading } from "../lib/heading.js";
import { send } from "../lib/http.js";
import { say } from "../lib/i18n.js";
import { gameByName, page } from "../lib/page.js";
import { currentAddress, setAddress } from "../lib/platform.js";
import { button, field, fieldValue, form, languageLink, verbatim } from "../lib/widgets.js";
import { codeInput, nameForm } from "./join.js";

const KEY_LENGTH = 6;

/** @param {string} code @param {import("./join.js").Join} join @param {() => void} redraw */
export function createEntrance(code, join, redraw) {
  /** @type {{invitation: string, name: string, game: string} | null} */
  let invited = null;
  let ownersInvitation = "";
  let problem = "";
  let checking = false;

  /** @param {string} invitation */
  async function check(invitation) {
    try {
      const table = await send(`/ui/tables/${code}/join/check`, { body: { invitation } });
      invited = { ...table, invitation };
      setAddress(`#invite=${invitation}`); // for a reload, or a change of language
      if (page.bigScreen) await joinAsScreen();
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    checking = false;
    redraw();
  }

  /** @param {"join" | "join/screen"} route @param {{name?: string}} [body] */
  async function enter(route, body) {
    if (!invited) return;
    const { invitation, game } = invited;
    if ((await join(route, { ...body, invitation }, game)) === "not_member") invited = null;
    redraw();
  }

  const joinAsScreen = () => enter("join/screen");

  /** @param {HTMLFormElement} formElement */
  function submit(formElement) {
    const typed = fieldValue(formElement, "code").replace(/[\s-]/g, "").replace(/.*=/, "");
    return typed.length === KEY_LENGTH ? join("claim", { key: typed }) : check(typed);
  }

  const welcome = (/** @type {NonNullable<typeof invited>} */ { name, game }) => [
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
      ownersInvitation &&
        button(say("Come in as the server's owner"), () => check(ownersInvitation), {
          classes: { wide: true },
        }),
    );

  return {
    /** Tries the invitation in the address, if there is one. */
    async open() {
      const invitation = new URLSearchParams(currentAddress().hash.slice(1)).get("invite");
      invited = null;
      problem = "";
      checking = Boolean(invitation);
      redraw();
      if (invitation) await check(invitation);
      if (invited) return;
      const asOwner = await send(`/ui/tables/${code}/owner-invitation`, { body: {} }).catch(() => null);
      ownersInvitation = asOwner?.invitation ?? "";
      redraw();
    },

    /** @param {string} whySeatWasLost */
    screen: (whySeatWasLost) =>
      !checking &&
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
          h("div.join", { key: Boolean(invited) }, invited ? welcome(invited) : refusal(problem || whySeatWasLost)),
        ),
      ),
  };
}
