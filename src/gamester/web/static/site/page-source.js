// A page's HTML: from the build if it is there, and otherwise from Python.

import { page } from "../lib/page.js";
import { isPrebuilt, partsOf } from "./addresses.js";
import { request } from "./backend.js";
import { fillBlanks } from "./fill-blanks.js";
import { blankHtml, prebuiltHtml, withOurPaths } from "./prebuilt-pages.js";

/** Resolves to the HTML, and the address of what it shows. @param {SitePlace} place */
export async function loadPage({ address, language }) {
  const { pathname, search, hash } = partsOf(address);
  if (isPrebuilt(pathname) && !(search && page.site.readsQuery[pathname]))
    return { address, html: await prebuiltHtml(pathname, language) };
  const { text } = await request(pathname + search, language, {});
  if (text.trimStart().startsWith("<")) return { address, html: withOurPaths(text) };
  const values = JSON.parse(text);
  if (values.template) return { address, html: fillBlanks(await blankHtml(values.template, language), values) };
  // Python cannot run, and the document says why. The usual rules can still be read.
  const nearest = isPrebuilt(pathname) ? pathname : "/";
  return { address: nearest + hash, html: await prebuiltHtml(nearest, language), isStandIn: true };
}
