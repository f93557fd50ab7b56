// The HTML that the builder has rendered.

import { page } from "../lib/page.js";
import { BUILD, folderOf, PREFIX } from "./addresses.js";

/** @param {string} path @param {string} language */
export const prebuiltHtml = (path, language) => fetchHtml(`pages/${folderOf(path, language)}page.html`);

/** With "~name~" for each of its blanks. @param {string} template @param {string} language */
export const blankHtml = (template, language) => fetchHtml(`blank/${language}/${template}`);

/** @param {string} name */
async function fetchHtml(name) {
  const response = await fetch(BUILD + name);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return withOurPaths(await response.text());
}

/** @param {string} html */
export function withOurPaths(html) {
  const { placeholder } = page.site;
  const withFiles = html.replaceAll(`${placeholder}/static/`, () => `${BUILD}static/`);
  return withFiles.replaceAll(placeholder, () => PREFIX);
}
