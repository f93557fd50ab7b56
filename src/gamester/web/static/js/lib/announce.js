// Sentences for a screen reader, each said once.

const MOST_KEPT = 40;

const log = document.createElement("div");
log.className = "unseen";
log.id = "announcements";
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");
document.body.append(log);

/** @param {string} sentence */
export function announce(sentence) {
  const line = document.createElement("p");
  line.textContent = sentence;
  log.append(line);
  if (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}
