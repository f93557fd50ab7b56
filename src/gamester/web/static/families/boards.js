// Each family's board, which a page fetches only for the game that it shows.

import { addBoard } from "../board/family.js";
import { Lazy } from "../lib/lazy.js";

const SCRIPTS = {
  minoru: () => import("./minoru/board.js"),
  speculant: () => import("./speculant/board.js"),
  counting: () => import("./counting/board.js"),
  runs: () => import("./runs/board.js"),
};

const boards = new Map(
  Object.entries(SCRIPTS).map(([family, script]) => {
    const load = async () => addBoard(family, (await script()).familyBoard);
    const sheets = [`families/${family}/board.css`, `families/${family}/effects.css`];
    return [family, new Lazy(load, sheets, "board/playback/moments.css")];
  }),
);

/** It must be loaded before a scene is drawn. A game with no family has none. @param {Scene | GameInfo} of */
export const lazyBoard = (of) => boards.get(of.family);
