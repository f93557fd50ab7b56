// The slider, buttons and keys that move a replay.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";

/** @typedef {import("./player.js").Player} Player */

const ICONS = {
  move: "M9 5l7 7-7 7",
  choice: "M5 5l7 7-7 7M13 5l7 7-7 7",
  deal: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
};
const MAX_DEAL_TICKS = 40;

/** @param {keyof typeof ICONS} name */
const controlIcon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/**
 * @param {Player} player
 * @param {number[]} marks steps at which a marked decision is due
 * @param {Child} buttons what can be done with this position
 */
export function replayControls(player, marks, buttons) {
  const { timeline, step, playing } = player;
  const place = timeline.describe(step);
  const captions = { move: say("move"), choice: say("choice"), deal: say("deal") };

  /** @param {"move" | "choice" | "deal"} unit @param {1 | -1} direction @param {string} label @param {string} key */
  const stepButton = (unit, direction, label, key) =>
    h(
      "button.step-button",
      {
        type: "button",
        "aria-label": label,
        title: `${label} (${key})`,
        classes: { back: direction < 0 },
        "aria-disabled": step === (direction < 0 ? 0 : timeline.last),
        onclick: () => player.skip(unit, direction),
      },
      controlIcon(unit),
      h("span", null, captions[unit]),
    );
  /** @param {string} kind @param {number[]} steps */
  const ticks = (kind, steps) =>
    steps.map((each) => h(`i.${kind}`, { vars: { at: each / Math.max(1, timeline.last) } }));

  return h(
    "section.replay-controls",
    { "aria-label": say("Replay controls") },
    h("div.position", null, h("p.place", null, place), buttons),
    h(
      "div.timeline",
      null,
      h(
        "div.ticks",
        { "aria-hidden": true },
        timeline.starts.length <= MAX_DEAL_TICKS && ticks("rule", timeline.starts.slice(1)),
        ticks("mark", marks),
      ),
      h("input", {
        type: "range",
        min: 0,
        max: timeline.last,
        value: step,
        "aria-label": say("Place in the match"),
        "aria-valuetext": place,
        oninput: (/** @type {any} */ event) => player.go(Number(event.target.value)),
      }),
    ),
    h(
      "div.step-buttons",
      null,
      stepButton("deal", -1, say("Previous deal"), "Page Up"),
      stepButton("choice", -1, say("Previous choice"), "Shift ←"),
      stepButton("move", -1, say("Previous move"), "←"),
      h(
        "button.button.main.play-button",
        {
          type: "button",
          "aria-label": playing ? say("Pause the replay") : say("Play the replay"),
          onclick: () => player.togglePlaying(),
        },
        controlIcon(playing ? "pause" : "play"),
      ),
      stepButton("move", 1, say("Next move"), "→"),
      stepButton("choice", 1, say("Next choice"), "Shift →"),
      stepButton("deal", 1, say("Next deal"), "Page Down"),
    ),
  );
}

/** @param {Player} player @param {KeyboardEvent} event */
export function handleKey(player, event) {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("select, dialog")) return;
  const unit = event.shiftKey ? "choice" : "move";
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => player.skip(unit, -1),
    ArrowRight: () => player.skip(unit, 1),
    // In the review these keys scroll.
    ...(!target.closest(".review") && {
      PageUp: () => player.skip("deal", -1),
      PageDown: () => player.skip("deal", 1),
      Home: () => player.go(0),
      End: () => player.go(player.timeline.last),
      ...(!target.closest("button, a") && { " ": () => player.togglePlaying() }),
    }),
  };
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
}
