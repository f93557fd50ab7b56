// Avatars for a board with no table behind it, such as a record's or a lesson's.

import { COLOURS } from "../art/avatars.js";
import { say } from "../lib/i18n.js";

const ANIMALS = [
  ["badger", say("Badger"), "lime"],
  ["magpie", say("Magpie"), "sky"],
  ["fox", say("Fox"), "teal"],
  ["heron", say("Heron"), "purple"],
  ["otter", say("Otter"), "yellow"],
  ["raven", say("Raven"), "orange"],
  ["hare", say("Hare"), "green"],
  ["owl", say("Owl"), "blue"],
  ["lynx", say("Lynx"), "slate"],
  ["mole", say("Mole"), "pink"],
];
const COLOUR_NAMES = Object.keys(COLOURS);
const STRIDE = 7; // round the colours, so that neighbours differ most

/** A bot's name has its portrait, and any other its initial. @param {Seat} seat @returns {Avatar} */
export function avatarByName({ seat, name }) {
  const animal = ANIMALS.find(([emblem, translated]) => name === translated || name.toLowerCase() === emblem);
  if (animal) return { emblem: animal[0], colour: animal[2] };
  const colour = COLOUR_NAMES[(seat * STRIDE) % COLOUR_NAMES.length];
  return { emblem: "", colour, initial: [...name][0].toUpperCase() };
}
