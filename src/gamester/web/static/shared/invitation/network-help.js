// For the server's own computer: what to do when guests cannot reach it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { button, dialog, field, select, verbatim } from "../../ui/widgets.js";

const TUNNEL_ARGUMENTS = "serve --open --public-url https://…";

/** @param {Room["invite"]} invite @param {TableContext["post"]} post */
export const addressChoice = ({ url, addresses, address }, post) =>
  url &&
  addresses.length > 1 &&
  field(
    say("This computer's address"),
    select(
      addresses.map((value) => ({ value, label: value })),
      address ?? "",
      (chosen) => post("/ui/network", { address: chosen }),
    ),
  );

/** @param {TableContext["open"]} open */
export const networkHelpButton = (open) =>
  button(say("Guests cannot get in?"), () => open(networkHelp));

/** @param {TableContext} context */
function networkHelp({ state, post, open }) {
  const findNetwork = async () => {
    if (await post("/ui/network")) toast(say("The link and the QR code are up to date."));
  };
  return dialog(
    say("Guests cannot get in?"),
    () => open(null),
    h("p", null, say("They need this computer's Wi-Fi, and its firewall must allow Python.")),
    addressChoice(state.room.invite, post),
    h("h3", null, say("No router")),
    h(
      "p",
      null,
      say("Turn on one phone's hotspot, and connect this computer and the other phones to it."),
      " ",
      say("No internet is needed."),
    ),
    button(say("Let phones in on the new network"), findNetwork),
    h("h3", null, say("Friends in another city")),
    h(
      "p",
      null,
      say("Point a tunnel, such as cloudflared, at this computer's Gamester."),
      " ",
      say("Then start Gamester again, adding this with the tunnel's address:"),
    ),
    h("p", null, h("code", null, verbatim(TUNNEL_ARGUMENTS))),
    h("p.about", null, say("The table will still be here. The steps are in docs/hosting.md.")),
  );
}
