// A state's way from the socket to the screen. It waits here for any scripts that it needs.

import { gameByName } from "../../../lib/page.js";
import { reload } from "../../../lib/platform.js";
import { draw, open } from "./draw.js";
import { get, post, request } from "./requests.js";
import { hasFailedLoad, table } from "./state.js";

const { updates } = table;

/**
 * The part's module if it has loaded. Otherwise it is fetched, and the page is then drawn again.
 * @template T
 * @param {Lazy<T>} part
 */
export function use(part) {
  if (!updates.requested.has(part)) {
    updates.requested.add(part);
    part.load().then(showWaiting, draw);
  }
  return part.loaded;
}

/**
 * @template T
 * @param {Lazy<T>} part
 * @param {(module: T) => unknown} action dropped if the part fails, which the page then says
 */
export function whenLoaded(part, action) {
  use(part);
  if (!part.failed) part.load().then(action, () => {});
}

/** @param {TableState} state */
export function receive(state) {
  if (!table.connection.up && hasFailedLoad()) reload();
  table.connection.up = true;
  for (const feature of table.features) feature.onMessage?.(state);
  updates.waiting.push({ state, arrived: performance.now() });
  showWaiting();
}

/** @param {Update} update */
const canBeShown = ({ state }) =>
  table.features
    .flatMap((feature) => feature.needs?.(state) || [])
    .map((part) => !part || use(part))
    .every(Boolean);

function showWaiting() {
  const last = updates.waiting.at(-1);
  if (!last || !canBeShown(last)) return draw();
  table.seat.changing = false;
  for (const update of updates.waiting.splice(0).filter(canBeShown)) show(update);
}

/** For when a feature's `visiblePart` has changed. */
export function showAgain() {
  const { shown } = updates;
  if (shown && !table.seat.changing) show({ ...shown, state: { ...shown.state, fresh: false, story: [] } });
}

/** @param {Update} update */
function show(update) {
  const { features } = table;
  const before = table.context?.state;
  updates.shown = update;
  const state = features.reduce((whole, feature) => feature.visiblePart?.(whole) ?? whole, update.state);
  const context = (table.context = contextOf(state, update.arrived));
  if (before && before.status !== "playing" && state.status === "playing") table.dialog = null;
  for (const feature of features) feature.beforeDraw?.(context, before);
  draw();
  for (const feature of features) feature.afterDraw?.(context, before);
  fetchBriefing(state);
}

/** @param {TableState} state @param {number} arrived @returns {TableContext} */
function contextOf(state, arrived) {
  const { seats, watchers, you, clock } = state.room;
  const before = table.context;
  return {
    state,
    arrived,
    game: gameByName(state.game),
    me: [...seats, ...watchers].find(({ id }) => id === you),
    briefing: before?.state.game === state.game ? before.briefing : null,
    get,
    post,
    play: (moves) => table.connection.socket?.play(moves, state),
    ...table.features.map((feature) => feature.sender?.(state)).find(Boolean),
    open,
    deadline: (kind) => (clock?.kind === kind ? { until: arrived + clock.ms, of: clock.of } : null),
  };
}

/** @param {TableState} state */
async function fetchBriefing({ game, reading, options, room }) {
  const rules = JSON.stringify([game, reading, options, room.seats.length]);
  if (rules === updates.briefingKey) return;
  updates.briefingKey = rules;
  const briefing = await request("briefing").catch(() => null);
  const { context } = table;
  if (rules !== updates.briefingKey || !context) return;
  if (!briefing) updates.briefingKey = "";
  context.briefing = briefing;
  for (const feature of table.features) feature.onBriefing?.(context);
  draw();
}
