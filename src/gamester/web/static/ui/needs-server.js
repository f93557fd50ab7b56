import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";

/** What the static site shows where a server's page would invite other devices. */
export const needsServer = () =>
  h(
    "p.about.needs-server",
    null,
    say("To play from several phones you need a server. Install Gamester on a computer, and run:"),
    " ",
    h("code", { translate: "no" }, "gamester serve --lan"),
  );
