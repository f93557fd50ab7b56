// The dialog in which someone chooses their colour and token.

import { avatar } from "../../../art/avatars.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { dialog, form, verbatim } from "../../../ui/widgets.js";
import { isShared, shownName } from "../common/room.js";
import { draw, open } from "../core/draw.js";
import { request } from "../core/requests.js";
import { table } from "../core/state.js";

const NAMES = {
  colour: {
    red: say("Scarlet"),
    orange: say("Orange"),
    yellow: say("Yellow"),
    lime: say("Lime"),
    green: say("Green"),
    teal: say("Turquoise"),
    sky: say("Sky blue"),
    blue: say("Blue"),
    purple: say("Purple"),
    pink: say("Pink"),
    brown: say("Brown"),
    slate: say("Grey"),
  },
  emblem: {
    anchor: say("Anchor"),
    star: say("Star"),
    moon: say("Moon"),
    key: say("Door key"),
    bell: say("Bell"),
    fish: say("Fish"),
    tower: say("Tower"),
    bolt: say("Lightning"),
    boat: say("Boat"),
    flower: say("Flower"),
    cup: say("Goblet"),
    fir: say("Fir tree"),
    hat: say("Top hat"),
    sun: say("Sun"),
    mushroom: say("Mushroom"),
    hourglass: say("Hourglass"),
    umbrella: say("Umbrella"),
    acorn: say("Acorn"),
  },
};

/** It follows what the others choose meanwhile. @param {Member} member */
export function openPicker({ id, name, avatar: own }) {
  const chosen = { colour: own.colour, emblem: own.emblem };
  /** @type {Record<"colour" | "emblem", string[]>} */
  let taken = { colour: [], emblem: [] };
  let askedFor = "";

  /** @param {Room} room */
  async function askWhatIsTaken({ seats, watchers }) {
    const others = JSON.stringify([...seats, ...watchers].map((each) => each.avatar));
    if (others === askedFor) return;
    askedFor = others;
    const answer = await request(`taken-avatars?member=${id}`).catch(() => null); // a clash is refused anyway
    if (!answer || others !== askedFor) return;
    taken = { colour: answer.colours, emblem: answer.emblems };
    draw();
  }

  /** @param {TableContext} context */
  async function save({ state: { room }, post }) {
    const sent = { ...chosen };
    if (!(await post("avatar", { member: id, ...sent }))) return;
    if (!isShared(room) || loadValue("name") === name) saveValue("avatar", sent); // for the next table
    if (table.dialog === picker) open(null);
  }

  /** @param {"colour" | "emblem"} part @param {string} legend */
  const choices = (part, legend) =>
    h(
      "fieldset.avatar-choices",
      null,
      h("legend.caption", null, legend),
      Object.entries(NAMES[part]).map(([value, label]) =>
        h(
          "label",
          { key: value, title: label },
          h("input", {
            type: "radio",
            name: part,
            "aria-label": label,
            checked: chosen[part] === value,
            disabled: taken[part].includes(value),
            onchange() {
              chosen[part] = value;
              draw();
            },
          }),
          avatar({ ...chosen, [part]: value }),
        ),
      ),
    );

  /** @param {TableContext} context */
  function picker(context) {
    const { room } = context.state;
    askWhatIsTaken(room);
    return dialog(
      say("Colour and token"),
      () => open(null),
      form(
        "form.avatar-picker",
        () => save(context),
        h("p.avatar-preview", null, avatar(chosen), verbatim(shownName(room, name))),
        choices("colour", say("Colour")),
        choices("emblem", say("Token")),
        h("button.button.main.wide", null, say("Save")),
      ),
    );
  }

  open(picker);
}
