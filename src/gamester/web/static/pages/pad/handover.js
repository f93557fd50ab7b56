// Handing a pad to another phone, by a key that works once.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { keyCard } from "../../shared/invitation/key-card.js";
import { dialog, field, fieldValue, form } from "../../ui/widgets.js";
import { Submission } from "./submission.js";

/** Only the latest key works, so two must not be asked for at once. */
let isAsking = false;

/** @param {PadContext} context */
export async function handOver({ post, open }) {
  if (isAsking) return;
  isAsking = true;
  const made = await post("handover", {}).catch((error) => toast(error.message));
  isAsking = false;
  const close = () => open(null);
  const how = say("Scan this on the other phone, or open the pad there and type this key. This phone will then only follow the pad.");
  if (made) open(() => dialog(say("Hand to another phone"), close, keyCard(made, how, close)));
}

/** @param {PadContext} context @param {(key: string) => Promise<unknown>} claim */
export function askForKey({ open, redraw }, claim) {
  const sent = new Submission(redraw);
  const close = () => open(null);
  open(() =>
    dialog(
      say("Take over the pad"),
      close,
      form(
        "form.stack",
        (typed) => sent.run(() => claim(fieldValue(typed, "key")).then(close)),
        field(
          say("Key"),
          h("input", { name: "key", required: true, autocomplete: "off", autocapitalize: "characters", maxlength: 20 }),
          say("The phone that keeps the pad shows one under More, Hand to another phone."),
        ),
        sent.button(say("Take over the pad")),
      ),
    ),
  );
}
