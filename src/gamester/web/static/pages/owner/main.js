// The page that an owner's link opens. With no link, it says whether this browser is the owner's.

import { h, render } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { currentAddress, href, navigate, onHashChange, setAddress } from "../../lib/platform.js";
import { subpageMasthead } from "../../ui/masthead.js";
import { button, mainButton, verbatim } from "../../ui/widgets.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @param {Child[]} children */
const draw = (...children) =>
  render(
    root,
    h(
      "div.home",
      null,
      subpageMasthead(
        say("The server's owner"),
        say("Keeps tables, gets into any kept table, and lets phones in."),
      ),
      h("main", null, h("section.paper.sheet", { "aria-live": "polite" }, children)),
    ),
  );

/** @param {boolean} byLink or else by being on the server's own computer */
const drawOwner = (byLink) =>
  draw(
    h("h2", null, say("This browser is the owner's")),
    byLink && h("p", null, say("It will be remembered at this address.")),
    h("a.button.main", { href: href("/") }, say("Choose a game")),
    byLink && button(say("Forget this browser"), () => attempt(revoke)),
  );

/** @param {string} problem */
const drawGuest = (problem) =>
  draw(
    h("h2", null, say("This browser is not the owner's")),
    problem && h("p", null, problem),
    h("p", null, say("If the server is yours, run this on it, and open its link here:")),
    h("p", null, h("code", null, verbatim("gamester owner"))),
    h("a.button", { href: href("/") }, say("Choose a game")),
  );

async function drawStatus(problem = "") {
  const { owner, by_link } = await send("/ui/owner");
  if (owner) drawOwner(by_link);
  else drawGuest(problem);
}

async function revoke() {
  await send("/ui/owner/revoke", { body: {} });
  await drawStatus();
}

/** @param {string} key */
async function useLink(key) {
  try {
    await send("/ui/owner", { body: { key } });
  } catch (/** @type {any} */ error) {
    if (error.code !== "not_local") throw error;
    return drawStatus(error.message);
  }
  const goesHome = new URLSearchParams(currentAddress().search).get("then") === "home";
  if (goesHome) navigate("/", { replace: true });
  else await drawStatus(say("This browser refuses cookies. Allow them for this site."));
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  draw(h("p", null, say("Asking the server…")));
  try {
    await work();
  } catch (/** @type {any} */ error) {
    draw(
      h("p", null, error.message),
      mainButton(say("Try again"), () => attempt(work)),
    );
  }
}

function start() {
  const { path, search, hash } = currentAddress();
  setAddress(path + search); // so that the key is in no bookmark, and not on the screen
  attempt(hash ? () => useLink(hash.slice(1)) : drawStatus);
}

onHashChange(start);
start();
