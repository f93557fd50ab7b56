// A live region for screen readers.

const MAX_ENTRIES = 40;

const log = document.createElement("div");
log.className = "visually-hidden";
log.id = "announcements";
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");
document.body.append(log);

export const clearAnnouncements = () => log.replaceChildren();

/** @param {string} sentence */
export function announce(sentence) {
  const line = document.createElement("p");
  line.textContent = sentence;
  log.append(line);
  if (log.childElementCount > MAX_ENTRIES) log.firstElementChild?.remove();
}
