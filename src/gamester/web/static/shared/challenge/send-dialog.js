// The dialog that makes a challenge's link, or the link back.

import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { guestUrl } from "../../lib/platform.js";
import { loadValue, saveValue } from "../../lib/storage.js";
import { linkOffer } from "../../ui/link-offer.js";
import { dialog, field, fieldValue, form, mainButton, nameInput } from "../../ui/widgets.js";
import { rivalsAt } from "../saved/challenges.js";

/** Nothing, unless the attempt was played to its end. @param {ChallengeAttempt | undefined} attempt @param {(dialog: OpenDialog) => void} open @param {() => void} redraw */
export function sendButton(attempt, open, redraw) {
  const scores = attempt?.outcome?.by_deal;
  if (!attempt || !scores) return null;
  const title = attempt.against === undefined ? say("Send the challenge") : say("Send your result back");
  const show = () => open(sendDialog(title, attempt, scores, redraw, () => open(null)));
  return mainButton(title, show, { "aria-haspopup": "dialog" });
}

/** @param {string} title @param {ChallengeAttempt} attempt @param {number[]} scores @param {() => void} redraw @param {() => void} close */
function sendDialog(title, { id, player, against }, scores, redraw, close) {
  const answered = rivalsAt(id).filter((rival) => rival.player === against);
  let [name, url, problem] = [loadValue("name") ?? "", "", ""];

  async function makeLink() {
    const asked = name;
    const results = [{ name, player, scores }, ...answered].map((each) => [each.name, each.player, each.scores]);
    try {
      const { code } = await send("/ui/challenge/pack", { body: { challenge: id, results } });
      if (asked !== name) return;
      [url, problem] = [guestUrl(`/challenge#${code}`), ""];
      saveValue("name", name);
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {any} event */
  function oninput({ target }) {
    [name, url, problem] = [fieldValue(target.form, "name"), "", ""];
    redraw();
  }

  if (name) makeLink();
  const about = answered.length
    ? say("The link shows both results, deal by deal.")
    : say("Your friend gets the same cards, seat and bots, and sees your result only after playing.");
  return () =>
    dialog(
      title,
      close,
      form(
        "form.stack",
        makeLink,
        h("p", null, about),
        field(say("Your name"), nameInput(name, { oninput })),
        problem && h("p.refusal", { role: "alert" }, problem),
        url ? linkOffer(url) : h("button.button.main", { key: "make" }, say("Make the link")),
      ),
    );
}
