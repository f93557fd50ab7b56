import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { serverLink } from "../lib/platform.js";

/** What the static site shows where a server's page would invite other devices. */
export function needsServer() {
  const url = serverLink("/");
  const advice = url
    ? [say("To play from several phones, open a table at:"), " ", h("a", { href: url, translate: "no" }, new URL(url).host)]
    : [
        say("To play from several phones you need a server. Install Gamester on a computer, and run:"),
        " ",
        h("code", { translate: "no" }, "gamester serve --lan"),
      ];
  return h("p.about.needs-server", null, advice);
}
