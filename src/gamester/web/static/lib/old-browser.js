// Tells a browser that is too old for the pages so. It must parse anywhere: ES5, and no module.

// The newest features that the pages need. Each browser gained the rest before these.
if (!("hasOwn" in Object && "at" in Array.prototype && "HTMLDialogElement" in window)) {
  document.documentElement.className += " old-browser";
}
