import { prose } from "../art/prose.js";
import { h } from "../kit/dom.js";
import { unseen } from "../kit/widgets.js";
import { say } from "../kit/words.js";

/** Who paid whom, and why. @param {Bill} paid @param {Child} [foot] */
export function bill({ lines }, foot) {
  return h("section.bill.paper", { "aria-label": say("The bill"), vars: { lines: lines.length } },
    h("h2", null, say("The bill")),
    lines.length
      ? h("ol", { tabindex: 0, "aria-label": say("Payments") },
          lines.map(({ payer, payee, amount, why }) =>
            h("li", null,
              h("span.parties", null, h("bdi", null, payer), h("span", { "aria-hidden": true }, " → "), unseen(` ${say("pays")} `), h("bdi", null, payee)),
              h("span.why", null, prose(why)),
              h("b.amount", null, amount))))
      : h("p", null, say("Nobody pays anything.")),
    foot);
}
