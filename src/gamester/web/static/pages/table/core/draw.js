// Draws the page from its state and its features.

import { h, render } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { reload } from "../../../lib/platform.js";
import { button } from "../../../ui/widgets.js";
import { hasFailedLoad, table } from "./state.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * What the features put in one place.
 * @template {keyof Slots} Name
 * @param {Name} name
 * @param {Parameters<Slots[Name]>} given
 * @returns {Child[]}
 */
export const slot = (name, ...given) =>
  table.features.map(({ slots }) => /** @type {any} */ (slots)?.[name]?.(...given)).filter(Boolean);

/** @param {TableContext} context */
function screenFor(context) {
  for (const feature of table.features) {
    const screen = feature.screen?.(context);
    if (screen) return screen;
  }
  throw new Error(`No feature has a screen for "${context.state.status}"`);
}

const failedLoadNotice = () =>
  hasFailedLoad() &&
  h(
    "div.notices",
    { key: "failed", role: "alert" },
    h("p", null, say("Part of this page did not load."), button(say("Try again"), () => reload())),
  );

export function draw() {
  const { context, seat, features } = table;
  if (!context || seat.changing || seat.shutOut) {
    const shutOut = seat.shutOut && features.map((feature) => feature.shutOutPage?.()).find(Boolean);
    const waiting = h("p.connecting", { role: "status" }, say("Connecting…"));
    return render(root, shutOut || failedLoadNotice() || waiting);
  }
  const { name, content } = screenFor(context);
  render(
    root,
    h(
      "div.table-page",
      { "data-screen": name, "data-version": context.state.version },
      slot("aboveScreen", context, name),
      failedLoadNotice(),
      h("div.toast-slot", { opaque: true }),
      h("main", { key: name }, content),
    ),
    table.dialog?.(context),
  );
}

/** @param {Draw | null} dialog */
export function open(dialog) {
  table.dialog = dialog;
  draw();
}
