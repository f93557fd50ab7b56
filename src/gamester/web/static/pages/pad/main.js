// A score pad. The browser that started it keeps it, and any other follows it.

import { bill } from "../../board/bill.js";
import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { reload } from "../../lib/platform.js";
import { connect } from "../../shared/connection/socket.js";
import { bigCode } from "../../shared/invitation/invitation.js";
import { readingOf } from "../../shared/rules/rule-choice.js";
import { dealDraft, knownPad, rememberPad } from "../../shared/saved/stored-pads.js";
import { settlementList } from "../../shared/settlement/settlement.js";
import { keepFitted } from "../../ui/fit.js";
import { matchOverPanel, newPadLink, padActions } from "./actions.js";
import { correction, openDeal } from "./deal-dialog.js";
import { DealForm } from "./deal-form.js";
import { isDeleting } from "./deleting.js";
import { show } from "./layout.js";
import { dealsSoFar, totals, uncountedNotice } from "./scores.js";

const code = page.code ?? "";
let token = page.bigScreen ? undefined : knownPad(code)?.token;
/** @type {PadState | undefined} */
let pad;
/** @type {Room | undefined} */
let room;
/** @type {((context: PadContext) => Child) | null} */
let dialog = null;
let connectionProblem = "";

const nextDeal = new DealForm(
  (draft) => rememberPad(code, { draft }),
  () => {
    announce(`${say("The deal is saved.")} ${pad?.next?.title ?? pad?.full ?? pad?.status}`);
    scrollTo(0, 0); // to the totals and the bill
  },
);

/** An answer and the socket may bring versions in either order. @param {PadState} next */
function update(next) {
  const first = !pad;
  if (!pad || next.version >= pad.version) pad = next;
  const { players, host } = pad;
  const known = knownPad(code);
  if (host && (known?.gone || String(known?.players) !== String(players))) rememberPad(code, { players });
  const begun = first && host && correction(code);
  if (begun) openDeal(contextOf(pad), begun.id);
  else draw();
  return pad;
}

/** @param {PadState} state @returns {PadContext} */
const contextOf = (state) => ({
  pad: state,
  code,
  change: (action, body) => send(`/ui/tables/${code}/pad/${action}`, { body, token }).then(update),
  open(next) {
    dialog = next;
    draw();
  },
  redraw: draw,
});

/** @param {PadContext} context */
function nextDealPanel(context) {
  const { next, full, host, deals } = context.pad;
  if (full && host) {
    return h("div.paper.notice.stack", null, h("p", null, full), newPadLink(context.pad));
  }
  return (
    next &&
    h(
      "section.panel.pad-next",
      { classes: { paper: host } },
      h("h2", null, next.title),
      host && nextDeal.draw(context, next.fields, dealDraft(code, deals), say("Save the deal")),
    )
  );
}

/** @param {PadContext} context */
function settlementPanel(context) {
  const { over, host, chip_value: value, settlement } = context.pad;
  return (
    (over || (value && !host)) &&
    h(
      "section.paper.panel.pad-settlement",
      null,
      h("h2", null, say("Settling up")),
      h("div.pad-table", { tabindex: 0, mounted: keepFitted }, settlementList(settlement)),
      host && matchOverPanel(context),
    )
  );
}

function draw() {
  const offline =
    connectionProblem &&
    h("div.notices", { role: "status" }, h("p.offline", null, connectionProblem));
  if (!pad) {
    show(say("Score pad"), code, offline, h("main.connecting", null, say("Connecting…")));
    return;
  }
  const [context, game] = [contextOf(pad), gameByName(pad.game)];
  show(
    game.title,
    `${say("Score pad")} · ${readingOf(game, pad.reading).title}`,
    offline,
    h(
      "main.pad.in-columns",
      { classes: { following: !pad.host } },
      h("div.pad-column", null, uncountedNotice(context), totals(pad), pad.bill && bill(pad.bill)),
      h(
        "div.pad-column",
        null,
        nextDealPanel(context),
        settlementPanel(context),
        dealsSoFar(context),
        !page.bigScreen && padActions(context, () => room),
        !pad.host &&
          h("p.pad-code", null, say("This screen only follows the pad."), " ", bigCode(code)),
      ),
    ),
    dialog?.(context),
  );
}

/** @param {string} problem */
function showConnection(problem) {
  connectionProblem = problem;
  draw();
}

function listen() {
  connect(code, token, {
    onState(state) {
      [room, connectionProblem] = [state.room, ""];
      if (state.pad) update(state.pad);
    },
    onDown: () => showConnection(say("The connection is lost. Trying again…")),
    onRefused(error) {
      if (error.code === "not_found") return isDeleting || reload();
      showConnection(error.message);
      if (error.code !== "bad_token") return;
      token = undefined; // it was for an earlier pad with the same code
      listen();
    },
  });
}

addEventListener("storage", draw); // another tab has changed the deal being entered
draw();
listen();
