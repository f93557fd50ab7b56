// A temporary message, above everything else on the page.

const SHOWN_MS = 6000;

/** @param {string} message */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const note = document.createElement("p");
  note.className = "toast";
  note.setAttribute("role", "alert");
  note.textContent = message;
  // A modal dialog hides everything outside it, from screen readers too.
  const slot = document.querySelector("dialog[open] .toast-slot") ?? document.querySelector(".table-page > .toast-slot");
  (slot ?? document.body).append(note);
  setTimeout(() => note.remove(), SHOWN_MS);
}
