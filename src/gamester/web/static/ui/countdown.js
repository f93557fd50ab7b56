// A countdown element that updates itself between renders.

import { h } from "../lib/dom.js";

class CountDown extends HTMLElement {
  static observedAttributes = ["until"];
  timer = 0;

  connectedCallback() {
    this.timer = setInterval(() => this.tick(), 200);
    this.tick();
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  attributeChangedCallback() {
    if (this.isConnected) this.tick();
  }

  tick() {
    const left = Math.max(0, Number(this.getAttribute("until")) - performance.now());
    this.style.setProperty("--left", String(left / Number(this.getAttribute("of"))));
    this.textContent = String(Math.ceil(left / 1000));
  }
}

customElements.define("count-down", CountDown);

/** @param {Deadline} deadline */
export const countdown = ({ until, of }) =>
  h("count-down", { of, until, role: "timer", opaque: true });
