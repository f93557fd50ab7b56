// Sounds, synthesised with Web Audio.

import { loadValue, saveValue } from "../../../lib/storage.js";

/** The page's own sounds. A board brings those of its game. @type {Record<string, Notes>} */
const SOUNDS = {
  turn: [
    [659, 0, 0.25],
    [880, 0.14, 0.4],
  ],
};
const MIN_GAP_SECONDS = 0.1;

/** @type {AudioContext | undefined} */
let audio;
/** @type {WeakMap<Notes, number>} */
const lastPlayed = new WeakMap();

export const isMuted = () => Boolean(loadValue("muted"));

/** @param {boolean} muted */
export const setMuted = (muted) => saveValue("muted", muted);

// Browsers allow sound only after a touch or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!isMuted()) (audio ??= new AudioContext()).resume();
  });
}

/** @param {Notes} notes */
export function playNotes(notes) {
  if (audio?.state !== "running" || isMuted()) return;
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

/** @param {string} name */
export const sound = (name) => playNotes(SOUNDS[name]);
