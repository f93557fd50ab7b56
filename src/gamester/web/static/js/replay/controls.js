// The slider, buttons and keys that move a replay.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";

/** @typedef {import("./player.js").Projector} Projector */

const PICTURES = {
  move: "M9 5l7 7-7 7",
  choice: "M5 5l7 7-7 7M13 5l7 7-7 7",
  deal: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
};
const MOST_DEALS_RULED = 40;

/** @param {keyof typeof PICTURES} name */
const picture = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PICTURES[name] }));

/** @param {Projector} projector @param {number[]} marks steps at which a marked decision is due */
export function transport(projector, marks) {
  const { timeline, step, playing } = projector;
  const place = timeline.describe(step);
  const captions = { move: say("move"), choice: say("choice"), deal: say("deal") };

  /** @param {"move" | "choice" | "deal"} stride @param {1 | -1} way @param {string} label @param {string} key */
  const stepper = (stride, way, label, key) =>
    h(
      "button.stride",
      {
        type: "button",
        "aria-label": label,
        title: `${label} (${key})`,
        classes: { back: way < 0 },
        "aria-disabled": step === (way < 0 ? 0 : timeline.last),
        onclick: () => projector.stride(stride, way),
      },
      picture(stride),
      h("span", null, captions[stride]),
    );
  /** @param {string} kind @param {number[]} steps */
  const ticks = (kind, steps) =>
    steps.map((each) => h(`i.${kind}`, { vars: { at: each / Math.max(1, timeline.last) } }));

  return h(
    "section.transport",
    { "aria-label": say("Replay controls") },
    h("p.place", null, place),
    h(
      "div.timeline",
      null,
      h(
        "div.ticks",
        { "aria-hidden": true },
        timeline.starts.length <= MOST_DEALS_RULED && ticks("rule", timeline.starts.slice(1)),
        ticks("mark", marks),
      ),
      h("input", {
        type: "range",
        min: 0,
        max: timeline.last,
        value: step,
        "aria-label": say("Place in the match"),
        "aria-valuetext": place,
        oninput: (/** @type {any} */ event) => projector.go(Number(event.target.value)),
      }),
    ),
    h(
      "div.strides",
      null,
      stepper("deal", -1, say("Previous deal"), "Page Up"),
      stepper("choice", -1, say("Previous choice"), "Shift ←"),
      stepper("move", -1, say("Previous move"), "←"),
      h(
        "button.button.main.run-on",
        {
          type: "button",
          "aria-label": playing ? say("Pause the replay") : say("Play the replay"),
          onclick: () => projector.togglePlaying(),
        },
        picture(playing ? "pause" : "play"),
      ),
      stepper("move", 1, say("Next move"), "→"),
      stepper("choice", 1, say("Next choice"), "Shift →"),
      stepper("deal", 1, say("Next deal"), "Page Down"),
    ),
  );
}

/** @param {Projector} projector @param {KeyboardEvent} event */
export function steer(projector, event) {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("select")) return;
  const stride = event.shiftKey ? "choice" : "move";
  /** @type {Record<string, () => void>} */
  const deeds = {
    ArrowLeft: () => projector.stride(stride, -1),
    ArrowRight: () => projector.stride(stride, 1),
    // In the review these keys scroll.
    ...(!target.closest(".findings") && {
      PageUp: () => projector.stride("deal", -1),
      PageDown: () => projector.stride("deal", 1),
      Home: () => projector.go(0),
      End: () => projector.go(projector.timeline.last),
      ...(!target.closest("button, a") && { " ": () => projector.togglePlaying() }),
    }),
  };
  if (!deeds[event.key]) return;
  event.preventDefault();
  deeds[event.key]();
}
