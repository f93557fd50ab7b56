// The list of rule pages, which lacks only its emblems.

import { emblem } from "../../families/emblem.js";
import { gameByName } from "../../lib/page.js";
import { childrenOf } from "./html.js";
import { main, show } from "./layout.js";

show(childrenOf(main, { emblem: (_, { game = "" }) => emblem(gameByName(game)) }));
