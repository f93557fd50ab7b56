import { h } from "../lib/dom.js";
import { formatSigned, say } from "../lib/i18n.js";
import { keepFitted } from "../ui/fit.js";
import { richText } from "../ui/rich-text.js";
import { verbatim, visuallyHidden } from "../ui/widgets.js";

/** A wide screen gives it the log's room. @param {Bill | null} paid */
export const isLong = (paid) => (paid?.lines.length ?? 0) > 6;

/** A wide screen sets it in two columns. @param {Bill | null} paid */
export const isHuge = (paid) => (paid?.lines.length ?? 0) > 22;

/** So that Tab reaches Next deal first, unless the player is busy off the board. @param {HTMLElement} footer */
function takeFocus(footer) {
  const focused = document.activeElement;
  if (focused === document.body || focused?.closest(".board")) footer.focus({ preventScroll: true });
}

/** A pot is one party. @param {number[]} seats */
const partyCount = (seats) => Math.max(1, seats.length);

/** @param {BillLine} line @param {number} seat */
const gainOf = ({ payers, payees, chips }, seat) =>
  chips * (payees.includes(seat) ? partyCount(payers) : payers.includes(seat) ? -partyCount(payees) : 0);

/** Whether any of its payments is made and taken by others. @param {BillLine} line @param {Seat[]} own */
const isOthers = ({ payers, payees }, own) =>
  [payers, payees].every((side) => !side.length || side.some((each) => !own.some(({ seat }) => seat === each)));

/** @param {Pick<BillLine, "payer" | "payee" | "why" | "amount">} line */
const payment = ({ payer, payee, why, amount }) =>
  h(
    "li",
    null,
    h(
      "span",
      null,
      h(
        "span.parties",
        null,
        verbatim(payer),
        h("span", { "aria-hidden": true }, " → "),
        visuallyHidden(` ${say("pays")} `),
        verbatim(payee),
      ),
      " ",
      h("span.why", null, richText(why)),
    ),
    h("b", null, amount),
  );

/** With what each came to for this seat, so that they add up to its result. @param {Bill} paid @param {number} seat @param {string} name */
const ownPayments = ({ lines }, seat, name) =>
  lines
    .filter((line) => gainOf(line, seat))
    .map((line) =>
      payment({
        ...line,
        [gainOf(line, seat) > 0 ? "payee" : "payer"]: name,
        amount: formatSigned(gainOf(line, seat)),
      }),
    );

/** @param {number} gain */
function yourResult(gain) {
  if (!gain) return say("You broke even");
  return gain > 0 ? say("You won {n}", { n: gain }) : say("You paid {n}", { n: -gain });
}

/** @param {number} gain @param {string} name */
function personsResult(gain, name) {
  if (!gain) return say("{name} broke even", { name });
  return gain > 0 ? say("{name} won {n}", { name, n: gain }) : say("{name} paid {n}", { name, n: -gain });
}

/** Folded, so that everyone round the device sees their result at once. @param {Bill} paid @param {Seat} person */
const personsBill = (paid, { seat, name }) =>
  h(
    "li.own-bill",
    { key: seat },
    h(
      "details",
      null,
      h("summary.own-result", { classes: { won: paid.gains[seat] > 0 } }, personsResult(paid.gains[seat], name)),
      h("ul", null, ownPayments(paid, seat, name)),
    ),
  );

/**
 * The result first, and then who paid whom, and why.
 * @param {Bill} paid
 * @param {Seat[]} [people] who play on this device
 * @param {Child} [footer]
 */
export function bill(paid, people = [], footer) {
  const own = paid.undone ? [] : people;
  const me = own.length === 1 && own[0];
  const rest = paid.lines.filter((line) => isOthers(line, own));
  return h(
    "section.bill.paper",
    { "aria-label": say("The bill") },
    me
      ? h("h2.own-result", { classes: { won: paid.gains[me.seat] > 0 } }, yourResult(paid.gains[me.seat]))
      : !own.length && h("h2.bill-title", null, say("The bill")),
    paid.lines.length
      ? h(
          "ol",
          { tabindex: 0, "aria-label": say("Payments"), mounted: keepFitted },
          me ? ownPayments(paid, me.seat, say("you")) : own.map((person) => personsBill(paid, person)),
          own.length > 0 && rest.length > 0 && h("li.caption", null, say("The rest of the table")),
          rest.map(payment),
        )
      : h("p", null, say("Nobody pays anything.")),
    footer && h("div.bill-footer", { tabindex: -1, mounted: takeFocus }, footer),
  );
}

/** @param {Scene} scene @param {number[]} [sharedSeats] */
export const ownSeats = ({ seats }, sharedSeats = []) =>
  seats.filter(({ seat, you }) => you || sharedSeats.includes(seat));
