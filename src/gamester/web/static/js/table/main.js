// A table's page: it keeps the latest state, and draws the screen that suits it.

import { h, render } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { say } from "../lib/i18n.js";
import { chooseSeat, forgetSeat, rememberSeat, rememberTableName, tokenFor } from "../lib/known-tables.js";
import { gameByName, page } from "../lib/page.js";
import { currentAddress, onHashChange, reload, setAddress } from "../lib/platform.js";
import { saveValue } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { topBar } from "./bar.js";
import { cutForDeal } from "./cut.js";
import { createDevice } from "./device.js";
import { createHandCover } from "./hand-cover.js";
import { joinScreen } from "./join.js";
import { lobby } from "./lobby.js";
import { isDeleting } from "./menu.js";
import { announceChanges, notices } from "./notices.js";
import { askForPacing } from "./pacing.js";
import { createPlay } from "./play.js";
import { createEntrance } from "./private-table.js";
import { showLines, showReactions } from "./reactions.js";
import { rememberProgress } from "./remembering.js";
import { requestsTo } from "./requests.js";
import { results } from "./results.js";
import { requestSeat, unansweredRequest } from "./seat-request.js";
import { askBeforeSecondSeat } from "./seat-transfer.js";
import { connect } from "./socket.js";
import { refreshStandings } from "./standings.js";
import { alertOnTurn, keepAwake } from "./turn-alert.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const code = page.code ?? "";
let token = tokenFor(code);
let shutOut = false; // of a kept table
let watching = Boolean(page.bigScreen);
let connected = true;
let changingSeat = false; // so `context` holds cards that must not be shown
let whySeatWasLost = "";
/** @type {string | null} */
let unusedKey = null;
/** @type {ReturnType<typeof connect> | undefined} */
let socket;
/** @type {TableContext | undefined} */
let context;
/** @type {((context: TableContext) => Child) | null} */
let dialog = null;
let briefingKey = "";
/** As it was sent, with any part that is under the cover. @type {TableState} */
let received;

const requests = requestsTo(code, () => token);
const device = createDevice(code, () => token);
const entrance = createEntrance(code, join, draw);
const play = createPlay(
  (moves, state) => (state.room.device ? device : socket)?.play(moves, state),
  draw,
);
const handCover = createHandCover(() => {
  const room = { ...received.room, reactions: [], lines: [] };
  if (!changingSeat) showState({ ...received, fresh: false, story: [], room }, context?.arrived);
});

/** The member whose token this page connects with. @param {TableState} state */
const viewerOf = ({ room }) => room.device?.connected_as ?? room.you;

function draw() {
  if (!context || changingSeat || shutOut) {
    const waiting = h("p.connecting", { role: "status" }, say("Connecting…"));
    return render(root, (shutOut && entrance.screen(whySeatWasLost)) || waiting);
  }
  const { state } = context;
  const screen =
    !token && !watching && !state.room.locked
      ? "join"
      : state.status === "lobby"
        ? "lobby"
        : state.status === "over" && play.finished
          ? "results"
          : "play";
  const cut = screen === "play" && cutForDeal(context);
  const content = {
    join: (/** @type {TableContext} */ at) => joinScreen(at, join, watch, whySeatWasLost),
    lobby,
    results,
    play: () => cut || play.vnode,
  }[screen](context);
  render(
    root,
    h(
      "div.table-page",
      { "data-screen": screen, "data-version": state.version },
      topBar(context, play),
      notices(context, connected, screen === "join" ? null : join),
      screen === "play" && !cut && handCover.panel(context),
      h("main", { key: screen }, content),
    ),
    dialog?.(context),
  );
  alertOnTurn(context);
}

/** @param {TableState} state */
function onState(state) {
  received = state;
  connected = true;
  changingSeat = false;
  if (currentAddress().hash.startsWith("#invite=")) setAddress(currentAddress().path);
  showState(state);
}

/** @param {TableState} whole @param {number} [arrived] */
function showState(whole, arrived = performance.now()) {
  const state = handCover.visiblePart(whole);
  const before = context?.state;
  const { you, your_name: name, device: shared } = state.room;
  const viewer = viewerOf(state);
  const sameViewer = before !== undefined && viewerOf(before) === viewer;
  context = {
    state,
    game: gameByName(state.game),
    me: [...state.room.seats, ...state.room.watchers].find(({ id }) => id === you),
    briefing: before?.game === state.game ? (context?.briefing ?? null) : null,
    arrived,
    post: shared
      ? (route, body = {}) => device.post(state, route, body).catch(({ message }) => toast(message))
      : requests.post,
    get: requests.get,
    handCover,
    downloadRecord: () => requests.downloadRecord(state),
    switchSeat,
    redraw: draw,
    open(next) {
      dialog = next;
      draw();
    },
  };
  const known = sameViewer && before.game === state.game && before.match === state.match;
  const sameSeat = shared ? before?.room.device : before?.room.your_name === name;
  if (token && viewer !== null && !(known && sameSeat)) {
    rememberSeat(code, state.game, { token, member: viewer, ...(shared ? { shared: true } : { name }) });
  }
  if (token && viewer !== null) rememberProgress(state, token);
  if (!sameViewer || before.room.name !== state.room.name) rememberTableName(code, state.room.name);
  if (before && before.status !== "playing" && state.status === "playing") dialog = null;
  // The board must be in the page before it can measure where cards go.
  if (state.status === "playing") draw();
  play.update(context);
  draw();
  if (sameViewer) announceChanges(before, state);
  showReactions(state.room.reactions);
  showLines(state.room.lines);
  device.onState(state);
  askForPacing(context);
  fetchBriefing(state);
  if (state.status !== "playing") refreshStandings(state.room, token, draw);
  useKey();
}

/** @param {TableState} state */
async function fetchBriefing({ game, reading, options, room }) {
  const rules = JSON.stringify([game, reading, options, room.seats.length]);
  if (rules === briefingKey) return;
  briefingKey = rules;
  const briefing = await send(`/ui/tables/${code}/briefing`, { token }).catch(() => null);
  if (rules !== briefingKey || !context) return;
  if (!briefing) briefingKey = "";
  context.briefing = briefing;
  play.refresh(context);
  draw();
}

function openSocket() {
  socket = connect(code, token, {
    onState,
    onDown() {
      connected = false;
      handCover.cover(); // or a move that seems to be made would leave the hand in view
      draw();
    },
    onRefused(error) {
      if (error.code === "not_found") return isDeleting || reload();
      if (!["bad_token", "not_member"].includes(error.code)) return toast(error.message);
      if (token) return loseSeat(token, error.message);
      shutOut = true;
      changingSeat = false;
      context = undefined;
      if (unusedKey) useKey();
      entrance.open();
    },
  });
}

/** @param {string | undefined} next its token, or none to be an onlooker */
function switchSeat(next) {
  socket?.close(); // first, since it draws any state that it still holds
  handCover.cover();
  changingSeat = Boolean(token) || shutOut;
  shutOut = false;
  token = next;
  chooseSeat(code, next);
  dialog = null;
  whySeatWasLost = "";
  openSocket();
  if (changingSeat) draw();
}

/** @param {string} lostToken @param {string} why */
function loseSeat(lostToken, why) {
  socket?.close();
  forgetSeat(code, lostToken);
  watching = Boolean(page.bigScreen);
  switchSeat(tokenFor(code));
  if (token) toast(why);
  else whySeatWasLost = why;
}

/** Takes up a seat that this device has got in another tab, and says whether there was one. */
function adoptSeat() {
  const stored = token || (page.bigScreen && !shutOut) ? undefined : tokenFor(code);
  if (stored) switchSeat(stored);
  return Boolean(stored);
}

let joining = false;

/** @type {import("./join.js").Join} */
async function join(route, body, game = context?.state.game ?? "") {
  if (joining || (route !== "claim" && adoptSeat())) return;
  joining = true;
  const { token: seat, error } = await requestSeat(code, { route, body });
  joining = false;
  if (!seat || seat === token) return error?.code; // or another tab had the reply first
  if (body.name) saveValue("name", body.name);
  rememberSeat(code, game, { token: seat });
  switchSeat(seat);
}

function watch() {
  watching = true;
  draw();
}

/** A seat that is being moved to this device comes as `#key=…`. */
function readKey() {
  unusedKey = new URLSearchParams(currentAddress().hash.slice(1)).get("key");
  if (unusedKey) setAddress(currentAddress().path);
  else if (shutOut) entrance.open();
  useKey();
}

/** It waits for a state, which shows whether a seat that this device remembers is still its own. */
function useKey() {
  const key = unusedKey;
  if (!key || !(context || shutOut) || changingSeat) return;
  unusedKey = null;
  const claim = () => join("claim", { key });
  if (token && context) askBeforeSecondSeat(context, claim);
  else claim();
}

draw();
onHashChange(readKey);
addEventListener("storage", adoptSeat);
addEventListener("pageshow", adoptSeat);
keepAwake();
openSocket();
readKey();
const unanswered = !unusedKey && unansweredRequest(code);
if (unanswered && (!page.bigScreen || unanswered.route === "join/screen")) join(unanswered.route, unanswered.body);
