// The cover between secret hands on a shared device. While it is up the page is drawn from an
// onlooker's state, so nothing secret is there to hide.

import { avatar } from "../../../art/avatars.js";
import { clearAnnouncements } from "../../../lib/announce.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { DOUBLE_TAP_MS } from "../../../lib/taps.js";
import { button, dialog, mainButton, verbatim } from "../../../ui/widgets.js";
import { table } from "../core/state.js";
import { showAgain } from "../core/updates.js";

// On Android, opening a list takes the focus from the window.
const LIST_OPENING_MS = 1000;

/** Names one person's time with the device. @param {TableState} state */
function turnKey({ match, view, room }) {
  const turn = room.device?.turn;
  return turn ? `${match}/${view?.deal_number}/${turn.room.you}` : null;
}

/** Not even a key or a screen reader may show a hand by a press meant for the last person. @param {HTMLButtonElement} control */
function armLater(control) {
  control.disabled = true;
  setTimeout(() => (control.disabled = false), DOUBLE_TAP_MS);
}

/** Those to whom the device can be given out of turn. @param {TableContext} context */
export function pickButtons({ state: { room, scene, seat }, post, open }) {
  if (!room.device?.passing || !scene || scene.bill) return null;
  return room.seats
    .filter(({ id }, place) => room.device?.members.includes(id) && place !== seat)
    .map(({ id, name }) =>
      button(say("Give the device to: {name}", { name }), () => {
        open(null);
        cover();
        post("pick", { member: id });
      }),
    );
}

/** @param {TableContext} context */
const pickDialog = (context) =>
  dialog(say("Look at a hand"), () => context.open(null), h("div.stack", null, pickButtons(context)));

function forgetHand() {
  table.device.uncovered = null;
  clearAnnouncements();
  document.querySelector(".toast")?.remove();
}

export function cover() {
  if (!table.device.uncovered) return;
  forgetHand();
  showAgain();
}

/** @param {string | null} key */
function uncover(key) {
  table.device.uncovered = key;
  showAgain();
}

addEventListener("pagehide", cover);
document.addEventListener("visibilitychange", () => document.hidden && cover());
// An app switcher takes its picture of a page that has lost the focus, but is not yet hidden.
addEventListener("blur", () => performance.now() - table.device.listPressedAt < LIST_OPENING_MS || cover());
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof HTMLSelectElement) table.device.listPressedAt = performance.now();
});

/** The state to draw: with its turn's part only if that may be seen. @param {TableState} state @returns {TableState} */
export function visiblePart(state) {
  const { device, host } = state.room;
  const key = turnKey(state);
  if (table.device.uncovered && table.device.uncovered !== key) forgetHand();
  if (table.device.finished !== key || device?.turn?.purpose !== "look") table.device.finished = null;
  if (!device) return state;
  const shared = { ...state, host: device.members.includes(host) };
  const { turn } = device;
  if (!turn || (device.secret && !table.device.uncovered)) return shared;
  return { ...shared, seat: turn.seat, scene: turn.scene, room: { ...state.room, ...turn.room } };
}

/** It hides the hand without waiting for the reply. @param {TableContext} context */
export function doneButton({ state, post }) {
  const { device } = state.room;
  if (state.seat === null || device?.turn?.purpose !== "look") return null;
  async function done() {
    table.device.finished = turnKey(state);
    cover();
    if (await post("looked", { match: state.match, deal: state.view?.deal_number })) return;
    table.device.finished = null;
    showAgain();
  }
  return mainButton(device.secret ? say("Done: hide my cards") : say("Done"), done);
}

/** Above the board, far from the controls that the last person was tapping. @param {TableContext} context */
export function panel({ state, open }) {
  const { device } = state.room;
  if (!device?.passing || !device.secret || state.seat !== null || state.scene?.bill) return null;
  const key = turnKey(state);
  if (!device.turn || table.device.finished) {
    return h(
      "section.hand-cover.idle",
      { "aria-label": say("The cards are hidden") },
      h("p", null, say("The cards are hidden")),
      button(say("Look at a hand"), () => open(pickDialog)),
    );
  }
  const name = device.turn.room.your_name;
  const focus = (/** @type {HTMLElement} */ heading) => heading.focus();
  return h(
    "section.hand-cover.paper",
    { key, "aria-label": say("The cards are hidden") },
    avatar(state.room.seats[device.turn.seat].avatar),
    h(
      "h2",
      { tabindex: -1, mounted: focus },
      h("b", null, verbatim(name)),
      " ",
      h("span", null, say("Take the device. Others, look away.")),
    ),
    mainButton(say("Show my cards"), () => uncover(key), { mounted: armLater }),
  );
}
