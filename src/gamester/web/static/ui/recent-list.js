// A list of this browser's tables or pads. Older ones come when asked for, and Edit shows the buttons
// that remove one.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { textButton } from "./widgets.js";

export const DATES = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });
const OLDER_AT_ONCE = 50;

/** @param {number} at in milliseconds */
export const dateAndTime = (at) => h("time", null, DATES.format(at));

/** @template Item */
export class RecentList {
  /** @type {Item[]} */
  #items = [];
  #isEditing = false;
  #most;
  #load;
  #redraw;

  /** @param {number} most shown at first @param {(most: number) => Item[]} load the latest first, with more if there are more @param {() => void} redraw */
  constructor(most, load, redraw) {
    this.#most = most;
    this.#load = load;
    this.#redraw = redraw;
  }

  get shown() {
    return this.#items.slice(0, this.#most);
  }

  /** Drawing reads no storage, so call this at first and whenever that changes. */
  reload() {
    this.#items = this.#load(this.#most);
    this.#isEditing &&= this.#items.length > 0;
  }

  /** Nothing if it is empty. @param {string} tag @param {string} heading @param {(item: Item, isEditing: boolean) => VNode} row */
  draw(tag, heading, row) {
    const toggleEditing = () => {
      this.#isEditing = !this.#isEditing;
      this.#redraw();
    };
    const showOlder = () => {
      this.#most += OLDER_AT_ONCE;
      this.reload();
      this.#redraw();
    };
    const label = this.#isEditing ? say("Done") : say("Edit");
    return (
      this.#items.length > 0 &&
      h(
        `${tag}.recent-list`,
        null,
        h("header", null, h("h2", null, heading), textButton(label, toggleEditing, { "aria-label": `${label}: ${heading}` })),
        h("ul", null, this.shown.map((item) => row(item, this.#isEditing))),
        this.#items.length > this.#most && textButton(say("Older ones"), showOlder),
      )
    );
  }
}
