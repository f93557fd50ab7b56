// A table's page. `core/` keeps the state and the connection, and features.js lists what draws them.

import { draw } from "./core/draw.js";
import { openSocket } from "./core/session.js";
import { table } from "./core/state.js";
import { FEATURES } from "./features.js";

table.features = FEATURES;
draw();
openSocket();
for (const feature of FEATURES) feature.start?.();
