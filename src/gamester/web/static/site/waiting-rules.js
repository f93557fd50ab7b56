// A game's short rules, to read while Python loads. They are drawn as the home page draws them, from its data.

import { h } from "../lib/dom.js";
import { gameByName, page } from "../lib/page.js";
import { shortRules } from "../shared/short-rules/short-rules.js";

/** @param {string} homeHtml @param {string} name a game's */
export async function waitingRules(homeHtml, name) {
  const home = new DOMParser().parseFromString(homeHtml, "text/html");
  const { games, faces } = JSON.parse(home.getElementById("page-data")?.textContent ?? "{}");
  Object.assign(page, { games, faces });
  const sheets = [...home.querySelectorAll("link[rel=stylesheet]")].map((link) => link.getAttribute("href") ?? "");
  await Promise.all(sheets.filter((href) => !/\/static\/(ui|pages)\//.test(href)).map(addSheet));
  const game = gameByName(name);
  return () => [h("h2", null, game.title), shortRules(game, { reading: game.readings[0].name, options: {} }, () => {})];
}

/** @param {string} href */
function addSheet(href) {
  if (document.querySelector(`link[data-lasting][href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.dataset.lasting = "";
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}
