// Keeps the screen on while the page is shown. Browsers do not allow this on plain HTTP.

export function keepAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;

  async function request() {
    if (document.hidden || asking || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
  }

  document.addEventListener("visibilitychange", request);
  // Safari grants it only after a tap. A TV's remote control sends keys.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, request, true);
  request();
}
