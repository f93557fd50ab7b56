// What the server wrote into this page.

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");

/** @param {string} name */
export function gameByName(name) {
  return page.games.find((game) => game.name === name) ?? page.games[0];
}
