// The one place where a feature plugs in. The order is that of their screens, and within each slot.

import { avatarFeature } from "./avatar/feature.js";
import { chatFeature } from "./chat/feature.js";
import { clubFeature } from "./club/feature.js";
import { deviceFeature } from "./device/feature.js";
import { eveningFeature } from "./evening/feature.js";
import { historyFeature } from "./history/feature.js";
import { joiningFeature } from "./joining/feature.js";
import { lobbyFeature } from "./lobby/feature.js";
import { menuFeature } from "./menu/feature.js";
import { noticesFeature } from "./notices/feature.js";
import { playFeature } from "./play/feature.js";
import { finaleFeature, resultsFeature } from "./results/feature.js";
import { teachingFeature } from "./teaching/feature.js";
import { votingFeature } from "./voting/feature.js";

export const FEATURES = [
  menuFeature,
  noticesFeature,
  joiningFeature,
  deviceFeature,
  avatarFeature,
  chatFeature,
  clubFeature,
  eveningFeature,
  finaleFeature,
  teachingFeature,
  votingFeature,
  lobbyFeature,
  resultsFeature,
  playFeature,
  historyFeature,
];
