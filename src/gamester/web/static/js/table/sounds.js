// Sounds, synthesised with Web Audio.

import { loadValue, saveValue } from "../lib/storage.js";

/** @typedef {[pitch: number, start: number, length: number][]} Notes in hertz and seconds */

/** @type {Notes} */
const TAP = [[190, 0, 0.05]];
/** @type {Notes} */
const FANFARE = [
  [392, 0, 0.2],
  [494, 0.12, 0.2],
  [587, 0.24, 0.2],
  [784, 0.36, 0.6],
];
/** @type {Record<string, Notes>} */
const SOUNDS = {
  turn: [
    [659, 0, 0.25],
    [880, 0.14, 0.4],
  ],
  paid: [
    [2100, 0, 0.06],
    [2600, 0.07, 0.06],
    [2300, 0.13, 0.09],
  ],
  stepped: [
    [240, 0, 0.05],
    [200, 0.09, 0.05],
    [260, 0.18, 0.06],
  ],
  bid: [[880, 0, 0.12]],
  void: [
    [233, 0, 0.3],
    [220, 0.25, 0.3],
    [147, 0.5, 0.8],
  ],
  play: TAP,
  drew: TAP,
  turned: TAP,
  shown: TAP,
  tied: TAP,
  won: FANFARE,
  went_out: FANFARE,
  finished: FANFARE,
};
const MIN_GAP_SECONDS = 0.1;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<Notes, number>} */
const lastPlayed = new Map();

export const isMuted = () => Boolean(loadValue("muted"));

/** @param {boolean} muted */
export const setMuted = (muted) => saveValue("muted", muted);

// Browsers allow sound only after a touch or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!isMuted()) (audio ??= new AudioContext()).resume();
  });
}

/** @param {string} name */
export function sound(name) {
  const notes = SOUNDS[name];
  if (!notes || audio?.state !== "running" || isMuted()) return;
  const now = audio.currentTime;
  if (now - (lastPlayed.get(notes) ?? -1) < MIN_GAP_SECONDS) return;
  lastPlayed.set(notes, now);
  for (const [frequency, start, length] of notes) {
    const voice = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(0.14, now + start)
      .exponentialRampToValueAtTime(0.001, now + start + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(now + start);
    voice.stop(now + start + length);
  }
}

/** @param {Line} line */
export const soundOf = (line) => sound(line.kind);
