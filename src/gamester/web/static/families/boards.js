// Each family's board, which a page fetches only for the game that it shows.

import { addBoard } from "../board/family.js";
import { Lazy } from "../lib/lazy.js";

const SCRIPTS = {
  minoru: () => import("./minoru/board.js"),
  speculant: () => import("./speculant/board.js"),
  counting: () => import("./counting/board.js"),
  runs: () => import("./runs/board.js"),
};

/** Besides board.css and effects.css. @type {Record<string, string[]>} */
const MORE_SHEETS = { runs: ["pack"] };

const boards = new Map(
  Object.entries(SCRIPTS).map(([family, script]) => {
    const load = async () => addBoard(family, (await script()).familyBoard);
    const sheets = ["board", "effects", ...(MORE_SHEETS[family] ?? [])].map((name) => `families/${family}/${name}.css`);
    return [family, new Lazy(load, sheets, "board/playback/moments.css")];
  }),
);

/** It must be loaded before a scene is drawn. A game with no family has none. @param {Scene | GameInfo} of */
export const lazyBoard = (of) => boards.get(of.family);
