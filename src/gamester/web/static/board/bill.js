import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { keepFitted } from "../ui/fit.js";
import { richText } from "../ui/rich-text.js";
import { verbatim, visuallyHidden } from "../ui/widgets.js";

/** A long bill scrolls on a phone, so one's own lines go first. @param {Bill | null} paid */
export const isLong = (paid) => (paid?.lines.length ?? 0) > 6;

/** A wide screen sets it in two columns. @param {Bill | null} paid */
export const isHuge = (paid) => (paid?.lines.length ?? 0) > 22;

/** So that Tab reaches Next deal first, unless the player is busy off the board. @param {HTMLElement} footer */
function takeFocus(footer) {
  const focused = document.activeElement;
  if (focused === document.body || focused?.closest(".board")) footer.focus({ preventScroll: true });
}

/** Who paid whom, and why. @param {Bill} paid @param {Seat} [me] @param {Child} [footer] */
export function bill(paid, me, footer) {
  /** @param {Bill["lines"][number]} line */
  const yours = ({ payer, payee }) => me && [payer, payee].includes(me.name);
  const lines = [...paid.lines];
  if (isLong(paid)) lines.sort((a, b) => Number(Boolean(yours(b))) - Number(Boolean(yours(a))));
  return h(
    "section.bill.paper",
    { "aria-label": say("The bill") },
    h("h2", null, say("The bill")),
    lines.length
      ? h(
          "ol",
          { tabindex: 0, "aria-label": say("Payments"), mounted: keepFitted },
          lines.map((line) =>
            h(
              "li",
              { classes: { yours: yours(line) } },
              h(
                "span",
                null,
                h(
                  "span.parties",
                  null,
                  verbatim(line.payer),
                  h("span", { "aria-hidden": true }, " → "),
                  visuallyHidden(` ${say("pays")} `),
                  verbatim(line.payee),
                ),
                " ",
                h("span.why", null, richText(line.why)),
              ),
              h("b", null, line.amount),
            ),
          ),
        )
      : h("p", null, say("Nobody pays anything.")),
    footer && h("div.bill-footer", { tabindex: -1, mounted: takeFocus }, footer),
  );
}
