// Choosing the next game. The tiles are fetched when the host first asks for them.

import { Lazy } from "../../../lib/lazy.js";

const tiles = new Lazy(() => import("./tiles.js"), ["pages/table/voting/voting.css"]);

/** @type {TableFeature} */
export const votingFeature = {
  needs: ({ room }) => Boolean(room.voting) && [tiles],
  screen: (context) =>
    Boolean(context.state.room.voting) && { name: "voting", content: tiles.loaded?.votingScreen(context) },
};
