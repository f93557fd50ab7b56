// Whether the person is working the page by keys, or by a finger or a mouse.

let keys = false;

export const usesKeys = () => keys;

// Typing in a box says nothing: a phone's own keyboard sends keys too.
addEventListener("keydown", ({ target }) => (keys ||= !(target instanceof HTMLInputElement)), true);
addEventListener("pointerdown", () => (keys = false), true);
