// One page in a frame of its own. Removing the frame ends all that its scripts began.

import { page } from "../lib/page.js";
import { BUILD, isOnSite, partsOf, urlOf } from "./addresses.js";
import { request, WorkerSocket } from "./backend.js";

/** @typedef {Pick<Platform, "navigate" | "setAddress" | "reload">} Navigation */

export class PageFrame {
  element = document.createElement("iframe");
  /** False once another page is on its way: from then on this one can neither ask nor navigate. */
  isCurrent = true;
  /** @type {WorkerSocket[]} */
  #sockets = [];
  #navigation;

  /** @param {SitePlace} place @param {string} html @param {Navigation} navigation */
  constructor(place, html, navigation) {
    this.place = place;
    this.#navigation = navigation;
    const { element } = this;
    element.className = "site-page";
    element.title = "Gamester";
    element.dataset.lasting = "";
    element.pageHtml = html;
    element.platform = this.#platform();
    element.src = `${BUILD}frame.html`;
    this.loaded = new Promise((done) => element.addEventListener("load", done, { once: true }));
    document.body.prepend(element);
  }

  get window() {
    return /** @type {Window & typeof globalThis} */ (this.element.contentWindow);
  }

  /** @param {number | undefined} scrollY where this entry in the history was left */
  show(scrollY) {
    const { window, element } = this;
    const copyTitle = () => (document.title = element.title = window.document.title);
    const changes = { childList: true, characterData: true, subtree: true };
    new window.MutationObserver(copyTitle).observe(window.document.head, changes);
    copyTitle();
    window.addEventListener("click", (event) => this.#followLink(event));
    element.classList.add("shown");
    window.focus();
    this.scrollTo(scrollY);
  }

  /** To a position, or else to the element that the hash names. @param {number | undefined} scrollY */
  scrollTo(scrollY) {
    if (scrollY !== undefined) return this.window.scrollTo({ top: scrollY, behavior: "instant" });
    const target = this.window.document.getElementById(partsOf(this.place.address).hash.slice(1));
    if (!target) return;
    target.scrollIntoView();
    // As a browser does, so that Tab goes on from there.
    if (target.tabIndex < 0) {
      target.tabIndex = -1;
      target.style.outline = "none";
    }
    target.focus({ preventScroll: true });
  }

  remove() {
    this.isCurrent = false;
    for (const socket of this.#sockets) socket.close();
    this.element.remove();
  }

  /** The frame itself must never navigate. @param {MouseEvent} event */
  #followLink(event) {
    const link = /** @type {Element} */ (event.target).closest?.("a[href]:not([download])");
    if (!link || event.defaultPrevented) return;
    const url = new URL(link.getAttribute("href") ?? "", location.href);
    const opensTab = link.getAttribute("target") === "_blank";
    if (opensTab || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isOnSite(url)) location.assign(url);
    else if (this.isCurrent) this.#navigation.navigate(url.href, false);
  }

  /** @returns {Platform} */
  #platform() {
    const { language } = this.place;
    const navigation = this.#navigation;
    return {
      serverUrl: page.site.serverUrl,
      href: (address) => urlOf({ address, language }),
      address: () => this.place.address,
      navigate: (url, replace) => this.isCurrent && navigation.navigate(url, replace),
      setAddress: (url, push) => this.isCurrent && navigation.setAddress(url, push),
      reload: () => this.isCurrent && navigation.reload(),
      request: async (path, options) => {
        const answer = this.isCurrent && (await request(path, language, options));
        return answer && this.isCurrent ? answer : new Promise(() => {}); // the page is leaving
      },
      openSocket: (path) => {
        const socket = new WorkerSocket(path, language);
        this.#sockets.push(socket);
        return socket;
      },
    };
  }
}
