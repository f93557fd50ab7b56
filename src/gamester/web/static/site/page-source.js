// A page's HTML: from the build if it is there, and otherwise from Python.

import { page } from "../lib/page.js";
import { BUILD, folderOf, isPrebuilt, partsOf, PREFIX } from "./addresses.js";
import { request } from "./backend.js";

/** Resolves to the HTML, and the address of what it shows. @param {SitePlace} place */
export async function loadPage({ address, language }) {
  const { pathname, search, hash } = partsOf(address);
  if (isPrebuilt(pathname) && !(search && page.site.readsQuery[pathname]))
    return { address, html: await prebuiltHtml(pathname, language) };
  const { text } = await request(pathname + search, language, {});
  if (text.trimStart().startsWith("<")) return { address, html: withOurPaths(text) };
  // Python cannot run, and the document says why. The usual rules can still be read.
  const nearest = isPrebuilt(pathname) ? pathname : "/";
  return { address: nearest + hash, html: await prebuiltHtml(nearest, language), isStandIn: true };
}

/** @param {string} path @param {string} language */
async function prebuiltHtml(path, language) {
  const response = await fetch(`${BUILD}pages/${folderOf(path, language)}page.html`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return withOurPaths(await response.text());
}

/** @param {string} html */
function withOurPaths(html) {
  const { placeholder } = page.site;
  const withFiles = html.replaceAll(`${placeholder}/static/`, () => `${BUILD}static/`);
  return withFiles.replaceAll(placeholder, () => PREFIX);
}
