// A score pad. One browser keeps it, and any other follows it.

import { bill } from "../../board/bill.js";
import { h } from "../../lib/dom.js";
import { newToken, RequestError, send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { capabilities, currentAddress, onHashChange, reload, setAddress } from "../../lib/platform.js";
import { requireStorage } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { keepAwake } from "../../lib/wake-lock.js";
import { connect } from "../../shared/connection/socket.js";
import { bigCode } from "../../shared/invitation/invitation.js";
import { readingOf } from "../../shared/rules/rule-choice.js";
import { knownPad, markPadGone, rememberPad } from "../../shared/saved/stored-pads.js";
import { textButton } from "../../ui/widgets.js";
import { matchOverPanel, newPadLink, padActions } from "./actions.js";
import { correction, openDeal } from "./deal-dialog.js";
import { isDeleting } from "./deleting.js";
import { askForKey } from "./handover.js";
import { show } from "./layout.js";
import { currentLineup } from "./lineups.js";
import { nextDealPanel } from "./next-deal.js";
import { dealsSoFar, totals, uncountedNotice } from "./scores.js";
import { settlementPanel } from "./settling.js";

const code = page.code ?? "";
let token = page.bigScreen ? undefined : knownPad(code)?.token;
/** The same for every try, so that a key can be sent again after a lost reply. */
let claimingToken = newToken();
/** @type {PadState | undefined} */
let pad;
/** @type {Room | undefined} */
let room;
/** @type {PadDialog} */
let dialog = null;
/** @type {ReturnType<typeof connect> | undefined} */
let connection;
let connectionProblem = "";

/** For the list of this browser's pads. @param {PadState} state */
const summaryOf = (state) => ({
  game: currentLineup(state).rules.game,
  players: state.chairs.map((person) => state.names[person]),
});

/** An answer and the socket may bring versions in either order. @param {PadState} next */
function update(next) {
  const first = !pad;
  if (!pad || next.version >= pad.version) pad = next;
  const [known, { game, players }] = [knownPad(code), summaryOf(pad)];
  const isListed = known?.game === game && !known.gone && String(known.players) === String(players);
  if (pad.host && !isListed) rememberPad(code, { game, players });
  const begun = first && pad.host && correction(code);
  if (begun) openDeal(contextOf(pad), begun);
  else draw();
  if (first) useKeyInAddress();
  return pad;
}

/** @param {string} action @param {object} body */
const post = (action, body) => send(`/ui/tables/${code}/pad/${action}`, { body, token });

/** With no reply, the change may have been made. If so, the socket will show it. @param {RequestError} error @returns {never} */
function explainSilence(error) {
  if (error.code !== "unreachable") throw error;
  throw new RequestError(error.code, say("No answer yet. If this was saved, it will appear by itself. Saving again cannot count it twice."));
}

/** @param {PadState} state @returns {PadContext} */
const contextOf = (state) => ({
  pad: state,
  code,
  post,
  change: (action, body) => post(action, body).then(update, explainSilence),
  open(next) {
    dialog = next;
    draw();
  },
  openUntilChanged(next) {
    dialog = (now) => now.pad.version === state.version && next();
    draw();
  },
  shown: () => dialog,
  redraw: draw,
});

/** The token is stored first, and the socket then shows whether it is the keeper's. @param {string} key */
async function claim(key) {
  requireStorage();
  if (pad) rememberPad(code, { token: claimingToken, draft: undefined, ...summaryOf(pad) });
  try {
    await post("claim", { key, token: claimingToken });
  } finally {
    token = claimingToken;
    listen();
  }
}

/** A pad that is being handed to this phone comes as `#key=…`. */
function useKeyInAddress() {
  const key = new URLSearchParams(currentAddress().hash.slice(1)).get("key");
  if (!key || !pad) return;
  setAddress(currentAddress().path);
  if (!pad.host && !page.bigScreen) claim(key).catch((error) => toast(error.message));
}

/** @param {PadContext} context */
function whatComesNext(context) {
  const { next, full, end, host } = context.pad;
  if (next) return nextDealPanel(context, next);
  if (!host) return null;
  if (end) return matchOverPanel(context, end.length);
  return full && h("div.paper.notice.stack", null, h("p", null, full), newPadLink(context.pad));
}

/** @param {PadContext} context */
const followerNote = (context) =>
  h(
    "p.pad-code",
    null,
    say("This screen only follows the pad."),
    " ",
    !page.bigScreen && capabilities.otherDevices && textButton(say("Take over the pad"), () => askForKey(context, claim)),
    bigCode(code),
  );

function draw() {
  const offline =
    connectionProblem &&
    h("div.notices", { role: "status" }, h("p.offline", null, connectionProblem));
  if (!pad) {
    show(say("Score pad"), "", offline, h("main.connecting", null, say("Connecting…")));
    return;
  }
  const [context, { rules }] = [contextOf(pad), currentLineup(pad)];
  const game = gameByName(rules.game);
  const lastBill = pad.bill && bill(pad.bill);
  show(
    game.title,
    `${say("Score pad")} · ${readingOf(game, rules.reading).title}`,
    offline,
    h(
      "main.pad.in-columns",
      { classes: { following: !pad.host } },
      h("div.pad-column", null, uncountedNotice(context), totals(pad), pad.host && lastBill),
      h(
        "div.pad-column",
        null,
        whatComesNext(context),
        !pad.host && [lastBill, settlementPanel(pad)],
        !page.bigScreen && [padActions(context, () => room), dealsSoFar(context)],
        !pad.host && followerNote(context),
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
  connection?.close();
  connection = connect(code, token, {
    onState(state) {
      [room, connectionProblem] = [state.room, ""];
      if (state.pad) update(state.pad);
    },
    onDown: () => showConnection(say("The connection is lost. Trying again…")),
    onRefused(error) {
      if (error.code === "not_found") return isDeleting || reload();
      if (error.code !== "bad_token") return showConnection(error.message);
      // The pad has been handed on, or the token was for an earlier pad with the same code.
      if (knownPad(code)?.token === token) markPadGone(code);
      if (pad?.host) [pad, dialog, claimingToken] = [{ ...pad, host: false }, null, newToken()];
      token = undefined;
      listen();
    },
  });
}

addEventListener("storage", draw); // another tab has changed the deal being entered
onHashChange(useKeyInAddress);
keepAwake();
draw();
listen();
