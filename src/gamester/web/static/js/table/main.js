// A table's page: it keeps the latest state, and draws the screen that suits it.

import { h, render } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { say } from "../lib/i18n.js";
import { gameByName, page } from "../lib/page.js";
import { forgetTable, rememberTable, saveValue, tokenFor } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { topBar } from "./bar.js";
import { cutForDeal } from "./cut.js";
import { joinScreen } from "./join.js";
import { lobby } from "./lobby.js";
import { announceChanges, notices } from "./notices.js";
import { createPlay } from "./play.js";
import { showReactions } from "./reactions.js";
import { requestsTo } from "./requests.js";
import { results } from "./results.js";
import { connect } from "./socket.js";
import { alertOnTurn, keepAwake } from "./turn-alert.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const code = page.code ?? "";
let token = page.bigScreen ? undefined : tokenFor(code);
let watching = Boolean(page.bigScreen);
let connected = true;
/** @type {ReturnType<typeof connect> | undefined} */
let socket;
/** @type {TableContext | undefined} */
let context;
/** @type {((context: TableContext) => Child) | null} */
let dialog = null;
let briefingKey = "";

const requests = requestsTo(code, () => token);
const play = createPlay((moves, state) => socket?.play(moves, state), draw);

function draw() {
  if (!context) return;
  const { state } = context;
  const screen =
    !token && !watching
      ? "join"
      : state.status === "lobby"
        ? "lobby"
        : state.status === "over" && play.finished
          ? "results"
          : "play";
  const content = {
    join: (/** @type {TableContext} */ at) => joinScreen(at, join, watch),
    lobby,
    results,
    play: (/** @type {TableContext} */ at) => cutForDeal(at) ?? play.vnode,
  }[screen](context);
  render(
    root,
    h(
      "div.table-page",
      { "data-screen": screen, "data-version": state.version },
      topBar(context, play),
      notices(context, connected, screen === "join" ? null : join),
      h("main", { key: screen }, content),
    ),
    dialog?.(context),
  );
  alertOnTurn(context);
}

/** @param {TableState} state */
function onState(state) {
  const before = context?.state;
  connected = true;
  context = {
    state,
    game: gameByName(state.game),
    me: [...state.room.seats, ...state.room.watchers].find(({ id }) => id === state.room.you),
    briefing: before?.game === state.game ? (context?.briefing ?? null) : null,
    arrived: performance.now(),
    post: requests.post,
    downloadRecord: () => requests.downloadRecord(state),
    open(next) {
      dialog = next;
      draw();
    },
  };
  if (token && (before?.game !== state.game || before.match !== state.match))
    rememberTable(code, token, state.game);
  if (before && before.status !== "playing" && state.status === "playing") dialog = null;
  // The board must be in the page before it can measure where cards go.
  if (state.status === "playing") draw();
  play.update(context);
  draw();
  if (before) announceChanges(before, state);
  showReactions(state.room.reactions);
  fetchBriefing(state);
}

/** @param {TableState} state */
async function fetchBriefing({ game, reading, options, room }) {
  const rules = JSON.stringify([game, reading, options, room.seats.length]);
  if (rules === briefingKey) return;
  briefingKey = rules;
  const briefing = await send(`/ui/tables/${code}/briefing`).catch(() => null);
  if (rules !== briefingKey || !context) return;
  if (!briefing) briefingKey = "";
  context.briefing = briefing;
  play.refresh(context);
  draw();
}

function reconnect() {
  socket?.close();
  socket = connect(code, token, {
    onState,
    onDown() {
      connected = false;
      draw();
    },
    onRefused(error) {
      if (error.code === "not_found") return location.reload();
      toast(error.message);
      if (error.code !== "bad_token") return;
      forgetTable(code);
      token = undefined;
      reconnect();
    },
  });
}

let joining = false;

/** @param {"join" | "claim"} route @param {{name?: string, key?: string}} body */
async function join(route, body) {
  if (joining) return;
  joining = true;
  const seat = await requests.post(route, body);
  joining = false;
  if (!seat) return;
  if (body.name) saveValue("name", body.name);
  token = seat.token;
  dialog = null;
  rememberTable(code, seat.token, context?.state.game ?? "");
  reconnect();
}

function watch() {
  watching = true;
  draw();
}

/** A seat that is being moved to this device comes as `#key=…`. */
async function claimSeat() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  await join("claim", { key });
}

render(root, h("p.connecting", { role: "status" }, say("Connecting…")));
addEventListener("hashchange", claimSeat);
keepAwake();
reconnect();
claimSeat();
