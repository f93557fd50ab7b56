// The host says that a member is someone who played earlier, so that their chips follow them.

import { h } from "../../../lib/dom.js";
import { formatList, formatSigned, say } from "../../../lib/i18n.js";
import { dialog, toggle } from "../../../ui/widgets.js";
import { draw } from "../core/draw.js";
import { table } from "../core/state.js";

/** @param {TableContext} context @param {Member} member */
export async function askWhoTheyWere({ get, post, open }, { id, name }) {
  const askedFrom = table.dialog;
  const load = () => get(`earlier-people?member=${id}`);
  /** @type {EarlierPerson[] | undefined} */
  let people = await load();
  if (!people || table.dialog !== askedFrom) return;
  let changes = 0;
  let sent = Promise.resolve();

  /** The box follows the tap at once, and the table's answer once all taps are sent. @param {EarlierPerson} person @param {boolean} same */
  function choose(person, same) {
    const change = ++changes;
    person.same = same;
    sent = sent.then(async () => {
      if (!(await post("same-person", { member: id, was: person.id, same }))) person.same = !same;
      const now = change === changes && (await load());
      if (now && change === changes) people = now;
      draw();
    });
  }

  /** @param {EarlierPerson} person */
  const row = (person) =>
    toggle(`${formatList([person.name])} · ${formatSigned(person.chips)}`, person.same, (same) =>
      choose(person, same),
    );

  open(() =>
    dialog(
      say("Who is {name}?", { name }),
      () => open(null),
      people?.length
        ? [
            h("p", null, say("Tick who they were before. Those chips and wins become theirs, and the earlier place at the table ends.")),
            h("div", null, people.map(row)),
          ]
        : h("p", null, say("Everyone who has played here is at the table.")),
    ),
  );
}
