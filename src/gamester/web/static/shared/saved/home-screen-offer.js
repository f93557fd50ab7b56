// Safari deletes a site's storage after seven days of use without a visit, unless the site is on the
// Home Screen. So that step is offered, once, to someone who has something to lose.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { href } from "../../lib/platform.js";
import { loadValue, saveValue, store } from "../../lib/storage.js";
import { button } from "../../ui/widgets.js";

const WORTH_KEEPING = ["table", "pad", "match", "day", "puzzle-result", "learnt"];

export const isSafariTab = navigator.standalone === false;

let isShown =
  isSafariTab && !loadValue("home-screen-offered") && WORTH_KEEPING.some((kind) => store.ids(kind).length > 0);

/** @param {() => void} redraw */
export function homeScreenOffer(redraw) {
  const close = () => {
    isShown = false;
    redraw();
  };
  return (
    isShown &&
    h(
      "aside.paper.home-screen-offer",
      { mounted: () => saveValue("home-screen-offered", true) },
      h("p", null, say("Safari may erase your games after a week without a visit. On the Home Screen they are safe.")),
      h("div.pair", null, button(say("No, thanks"), close), h("a.button", { href: href("/backup") }, say("Show me how"))),
    )
  );
}
