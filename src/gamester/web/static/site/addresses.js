// The site's URLs. Each is a real file, so that a host needs no rewriting: a prebuilt page is at
// [ru/]PATH/, and any other at [ru/]?page=PATH.

import { page } from "../lib/page.js";
import { Store } from "../lib/store/store.js";

export const BUILD = new URL("../../", import.meta.url).pathname;
/** The site's folder, with no last slash. */
export const PREFIX = new URL("../../../", import.meta.url).pathname.slice(0, -1);

// Some hosts, such as itch.io, serve no file for a folder. There the first address names it, and so do all.
const INDEX = location.pathname.endsWith("/index.html") ? "index.html" : "";

const { languages, readsQuery } = page.site;
/** The same as the pages' own, which report a failure. */
export const store = new Store(PREFIX, window, () => {});

/** @param {string} address */
export const partsOf = (address) => new URL(`http://page${address}`);

/** @param {string} path */
export const isPrebuilt = (path) => path in readsQuery;

/** Under the site's root, as the builder names it. @param {string} path @param {string} language */
export const folderOf = (path, language) =>
  `${language === languages[0] ? "" : `/${language}`}${path}/`.replace("//", "/").slice(1);

/** A `lang` in the address stays in the URL, where it records a choice. @param {SitePlace} place */
export function urlOf({ address, language }) {
  const inPath = knownLanguage(/^\/(\w+)\//.exec(address)?.[1]); // as a server's rule pages have it
  const bare = inPath ? address.slice(inPath.length + 1) : address;
  const { pathname, search, searchParams, hash } = partsOf(bare);
  const shown = knownLanguage(searchParams.get("lang")) ?? inPath ?? language;
  if (isPrebuilt(pathname)) return `${PREFIX}/${folderOf(pathname, shown)}${INDEX}${search}${hash}`;
  const path = encodeURIComponent(pathname).replaceAll("%2F", "/");
  return `${PREFIX}/${folderOf("/", shown)}${INDEX}?page=${path}${search.replace("?", "&")}${hash}`;
}

/** @param {URL} url */
export const isOnSite = ({ origin, pathname }) =>
  origin === location.origin && pathname.startsWith(`${PREFIX}/`) && !pathname.startsWith(BUILD);

/** Also reads a link as the server writes it. Remembers a choice of language. @param {URL} url @returns {SitePlace} */
export function placeOf(url) {
  const parts = url.pathname.slice(PREFIX.length).split("/");
  const folders = parts.filter((part) => part && part !== "index.html");
  const inFolder = knownLanguage(folders[0]) && folders.shift();
  const chosen = knownLanguage(url.searchParams.get("lang"));
  if (chosen) store.save("language", chosen);

  const named = folders.length ? null : url.searchParams.get("page");
  const path = named?.startsWith("/") ? named : `/${folders.join("/")}`;
  const ours = named ? /^(lang|page)=/ : /^lang=/;
  const query = url.search.slice(1).split("&").filter((each) => each && !ours.test(each));
  return {
    address: path + (query.length ? `?${query.join("&")}` : "") + url.hash,
    language: chosen ?? (inFolder || preferredLanguage()),
  };
}

/** @param {string | null | undefined} language */
const knownLanguage = (language) => languages.find((each) => each === language);

function preferredLanguage() {
  const wanted = [store.load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find(knownLanguage) ?? languages[0];
}
