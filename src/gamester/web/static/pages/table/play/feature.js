// The match itself: the cut for deal, and then the board.

import { boardOf } from "../../../board/family.js";
import { storyList } from "../../../board/story.js";
import { lazyBoard } from "../../../families/boards.js";
import { say } from "../../../lib/i18n.js";
import { gameByName } from "../../../lib/page.js";
import { knownTable } from "../../../shared/saved/known-tables.js";
import { button, dialog } from "../../../ui/widgets.js";
import { table } from "../core/state.js";
import { use } from "../core/updates.js";
import { cutForDeal } from "./cut.js";
import { askForPacing, playCardsForMe } from "./pacing.js";
import { board, boardSlot, redrawBoard, updateBoard } from "./play.js";

table.play = {
  finished: false,
  hasShown: false,
  lastBillTimer: 0,
  linesDuringCut: [],
  askingForPacing: false,
  skipping: false,
  help: { fetching: false, undoing: false },
};

/** @param {TableContext} context */
const storyDialog = ({ open }) => dialog(say("This deal so far"), () => open(null), storyList(board.shownLines));

/** @type {TableFeature} */
export const playFeature = {
  /** The board of the game last seen here is fetched while the socket opens. */
  start() {
    const game = knownTable(table.code)?.game;
    const likely = game && lazyBoard(gameByName(game));
    if (likely) use(likely);
  },
  needs: ({ game }) => [lazyBoard(gameByName(game))],
  beforeDraw: updateBoard,
  afterDraw: askForPacing,
  onBriefing: redrawBoard,
  screen: (context) => ({ name: "play", content: cutForDeal(context) ?? boardSlot }),
  slots: {
    menuSettings: (context) => [
      context.me &&
        boardOf(context.game).laysCards &&
        !context.state.room.device?.passing &&
        playCardsForMe(context),
      boardOf(context.game).ownSettings?.(context),
    ],
    menuButtons: ({ state, open }) => state.scene && button(say("This deal so far"), () => open(storyDialog)),
  },
};
