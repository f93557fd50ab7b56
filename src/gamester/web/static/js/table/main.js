// A table's page: it keeps the latest state, and draws the screen that suits it.

import { h, render } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { forgetTable, remember, rememberTable, tokenFor } from "../lib/storage.js";
import { gameCalled, page } from "../lib/page.js";
import { toast } from "../lib/toast.js";
import { say } from "../lib/i18n.js";
import { keepAwake, signalTurn } from "./turn-alert.js";
import { topBar } from "./bar.js";
import { cutForDeal } from "./cut.js";
import { door } from "./join.js";
import { connect } from "./socket.js";
import { lobby } from "./lobby.js";
import { announceChanges, notices } from "./notices.js";
import { createPlay } from "./play.js";
import { showReactions } from "./reactions.js";
import { requestsTo } from "./requests.js";
import { results } from "./results.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const code = page.code ?? "";
let token = page.bigScreen ? undefined : tokenFor(code);
let watching = Boolean(page.bigScreen);
let connected = true;
let hangUp = () => {};
/** @type {Visit | undefined} */
let visit;
/** @type {((visit: Visit) => Child) | null} */
let panel = null;
let briefedOn = "";

const requests = requestsTo(code, () => token);
const play = createPlay(requests.play, draw);

function draw() {
  if (!visit) return;
  const { state } = visit;
  const screen =
    !token && !watching
      ? "door"
      : state.status === "lobby"
        ? "lobby"
        : state.status === "over" && play.finished
          ? "results"
          : "play";
  const content = {
    door: (/** @type {Visit} */ at) => door(at, enter, watch),
    lobby,
    results,
    play: (/** @type {Visit} */ at) => cutForDeal(at) ?? play.sketch,
  }[screen](visit);
  render(
    root,
    h(
      "div.room",
      { "data-screen": screen, "data-version": state.version },
      topBar(visit, play),
      notices(visit, connected, screen === "door" ? null : enter),
      h("main", { key: screen }, content),
    ),
    panel?.(visit),
  );
  signalTurn(visit);
}

/** @param {TableState} state */
function onState(state) {
  const before = visit?.state;
  connected = true;
  visit = {
    state,
    game: gameCalled(state.game),
    me: [...state.room.seats, ...state.room.watchers].find(({ id }) => id === state.room.you),
    briefing: before?.game === state.game ? (visit?.briefing ?? null) : null,
    arrived: performance.now(),
    ask: requests.ask,
    downloadRecord: () => requests.downloadRecord(state),
    open(next) {
      panel = next;
      draw();
    },
  };
  if (token && (before?.game !== state.game || before.match !== state.match))
    rememberTable(code, token, state.game);
  if (before && before.status !== "playing" && state.status === "playing") panel = null;
  // The board must be in the page before it can measure where cards go.
  if (state.status === "playing") draw();
  play.update(visit);
  draw();
  if (before) announceChanges(before, state);
  showReactions(state.room.reactions);
  fetchBriefing(state);
}

/** @param {TableState} state */
async function fetchBriefing({ game, reading, options, room }) {
  const rules = JSON.stringify([game, reading, options, room.seats.length]);
  if (rules === briefedOn) return;
  briefedOn = rules;
  const briefing = await send(`/ui/tables/${code}/briefing`).catch(() => null);
  if (rules !== briefedOn || !visit) return;
  if (!briefing) briefedOn = "";
  visit.briefing = briefing;
  play.refresh(visit);
  draw();
}

function reconnect() {
  hangUp();
  hangUp = connect(code, token, {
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

let entering = false;

/** @param {"join" | "claim"} way @param {{name?: string, key?: string}} body */
async function enter(way, body) {
  if (entering) return;
  entering = true;
  const ticket = await requests.ask(way, body);
  entering = false;
  if (!ticket) return;
  if (body.name) remember("name", body.name);
  token = ticket.token;
  panel = null;
  rememberTable(code, ticket.token, visit?.state.game ?? "");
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
  await enter("claim", { key });
}

render(root, h("p.connecting", { role: "status" }, say("Connecting…")));
addEventListener("hashchange", claimSeat);
keepAwake();
reconnect();
claimSeat();
