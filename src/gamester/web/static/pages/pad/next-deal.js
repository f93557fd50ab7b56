// The next deal: its form, and a step away, another dealer or annulling it.

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { dealDraft, rememberPad } from "../../shared/saved/stored-pads.js";
import { button, dialog, textButton, verbatim } from "../../ui/widgets.js";
import { DealForm } from "./deal-form.js";
import { currentLineup } from "./lineups.js";

/** @type {DealForm | undefined} */
let dealForm;
/** @type {PadContext} */
let latest;

/** @param {PadContext} context @param {object} deal */
async function save({ pad, change }, deal) {
  const saved = await change("enter", { ...deal, version: pad.version });
  announce(`${say("The deal is saved.")} ${saved.next?.title ?? saved.full ?? saved.end?.status}`);
  scrollTo(0, 0); // to the totals and the bill
}

/** @param {PadContext} context */
function currentDraft({ code, pad }) {
  const { rules, people } = currentLineup(pad);
  return dealDraft(code, pad.deals, `${rules.game} ${people}`);
}

/** @param {PadContext} context @param {PadForm} next */
export function nextDealPanel(context, next) {
  const { pad, code, redraw } = (latest = context);
  dealForm ??= new DealForm(
    (draft) => rememberPad(code, { draft }),
    ({ id, outcome }) => save(latest, { id, outcome }),
    redraw,
  );
  return h(
    "section.panel.pad-next",
    { classes: { paper: pad.host } },
    h("h2", null, next.title),
    pad.host && [
      dealForm.draw(next, currentDraft(context), say("Save the deal")),
      textButton(say("Another dealer, or annul the deal"), () => openDealOptions(context)),
    ],
  );
}

/** @param {PadContext} context */
function openDealOptions(context) {
  const { pad, change, open } = context;
  const [{ people }, { id }] = [currentLineup(pad), currentDraft(context)];
  const close = () => open(null);
  /** @param {Promise<unknown>} request */
  const closeAfter = (request) => request.then(close, (error) => toast(error.message));
  const seating = { chairs: pad.chairs, sitting_out: pad.chairs.filter((each) => !people.includes(each)) };
  /** @param {number} dealer @param {number} seat */
  const dealerButton = (dealer, seat) =>
    button(
      verbatim(pad.labels[dealer]),
      () => closeAfter(change("players", { ...seating, newcomers: [], dealer, version: pad.version })),
      { "aria-pressed": seat === pad.dealer },
    );
  context.openUntilChanged(() =>
    dialog(
      say("The next deal"),
      close,
      h("fieldset.field", null, h("legend.label", null, say("Who deals")), h("div.pad-choices", null, people.map(dealerButton))),
      button(say("Annul this deal"), () => closeAfter(save(context, { id, annulled: true }))),
      h("p.about", null, say("Nobody pays, and the deal passes on.")),
    ),
  );
}
