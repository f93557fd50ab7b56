// Every request, socket, link and change of address. No other script touches `fetch`, `WebSocket`,
// `location` or `history`, so that the static site can stand in for the server.
//
// An address here is as the routes have it, with no prefix: "/rules/GAME?players=4#odds". One that
// begins with "?" or "#" is on this page.

import { page } from "./page.js";

/** @type {Platform} */
const server = {
  href: (address) => page.prefix + address,
  address: () => location.pathname.slice(page.prefix.length) + location.search + location.hash,
  navigate: (url, replace) => (replace ? location.replace(url) : location.assign(url)),
  setAddress: (url, push) => history[push ? "pushState" : "replaceState"](null, "", url),
  reload: () => location.reload(),

  async request(path, { body, token, timeoutMs }) {
    const headers = new Headers({ "Accept-Language": page.language });
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (typeof body === "string") headers.set("Content-Type", "application/json");
    const aborter = new AbortController();
    const timer = setTimeout(() => aborter.abort(), timeoutMs);
    try {
      const response = await fetch(page.prefix + path, {
        method: body === undefined ? "GET" : "POST",
        headers,
        body,
        signal: aborter.signal,
      });
      return { ok: response.ok, text: await response.text() };
    } finally {
      clearTimeout(timer);
    }
  },

  openSocket(path) {
    const url = new URL(page.prefix + path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    return new WebSocket(url);
  },
};

const hasServer = !window.frameElement?.platform;

/** What a server and the static site do differently. Ask for the one that matters. */
export const capabilities = {
  /** Other devices can join a table or watch it. */
  otherDevices: hasServer,
  /** Tables are across a network, and can go without this browser's knowing. Otherwise it holds them. */
  remoteTables: hasServer,
  /** The pages can be kept for use with no network. */
  offline: !hasServer,
  /** `href` puts the language in every link's path. */
  languageInLinks: !hasServer,
};

const platform = window.frameElement?.platform ?? server;

export const { request, openSocket, reload } = platform;

/** This page's address. `search` and `hash` keep their "?" and "#". */
export function currentAddress() {
  const { pathname, search, hash } = new URL(`http://page${platform.address()}`);
  return { path: pathname, search, hash };
}

/** For a link. @param {string} address */
export function href(address) {
  const { path, search } = currentAddress();
  if (address.startsWith("#")) return platform.href(path + search + address);
  return platform.href(address.startsWith("?") ? path + address : address);
}

/** A link for others, who may not reach the server as this browser does. @param {string} address */
export function guestUrl(address) {
  const own = href(address);
  return page.guestAddress ? page.guestAddress + own.slice(page.prefix.length) : new URL(own, document.baseURI).href;
}

/** On the static site, that address on the server which its builder was given, if any. @param {string} path @param {string} [hash] */
export const serverLink = (path, hash = "") =>
  platform.serverUrl && `${platform.serverUrl}${path}?lang=${page.language}${hash}`;

/** @param {string} hostname */
export const isThisComputer = (hostname) => hasServer && /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

/** Phones may have been let in since this page was opened. A change sends the window "guestaddress". */
export async function renewGuestAddress() {
  if (!isThisComputer(location.hostname)) return;
  const reply = await request("/ui/network", { timeoutMs: 10_000 }).catch(() => null);
  const address = reply?.ok ? JSON.parse(reply.text).guest_address : page.guestAddress;
  if (address === page.guestAddress) return;
  page.guestAddress = address;
  dispatchEvent(new Event("guestaddress"));
}

addEventListener("focus", renewGuestAddress);
addEventListener("pageshow", ({ persisted }) => persisted && renewGuestAddress());

/** @param {string} name a file under `static/` */
export const assetUrl = (name) => new URL(`../${name}`, import.meta.url).pathname;

/** @param {string} address @param {{replace?: boolean}} [how] */
export const navigate = (address, { replace = false } = {}) =>
  platform.navigate(href(address), replace);

/** @param {HTMLAnchorElement} link */
export const follow = (link) => platform.navigate(link.href, false);

/** Changes the address and stays on the page. @param {string} address @param {{push?: boolean}} [how] */
export const setAddress = (address, { push = false } = {}) =>
  platform.setAddress(href(address), push);

/** After Back, Forward or a link that changes only the hash. @param {() => void} listener */
export const onHashChange = (listener) => addEventListener("hashchange", listener);
