// A page that is left open must notice that the day has changed.

import { today } from "../saved/attempts.js";

const CHECK_MS = 30_000; // a computer that wakes with the page in view sends no event

/** @param {() => void} listener */
export function onNewDay(listener) {
  let day = today();
  const check = () => {
    if (day === today()) return;
    day = today();
    listener();
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
  setInterval(check, CHECK_MS);
}
