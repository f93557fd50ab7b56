// Each person's colour and token: where they are changed, and bringing one's usual ones to a new table.

import { avatar } from "../../../art/avatars.js";
import { icon } from "../../../art/icons.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { loadValue } from "../../../lib/storage.js";
import { button } from "../../../ui/widgets.js";
import { isOnDevice, isShared } from "../common/room.js";
import { request } from "../core/requests.js";
import { whenLoaded } from "../core/updates.js";

const picker = new Lazy(() => import("./picker.js"), ["pages/table/avatar/picker.css"]);

/** @param {Room} room @param {Member} member */
const mayChange = (room, member) => isOnDevice(room, member.id) && !member.gone;

/** @param {Member} member */
const opener = (member) => () => whenLoaded(picker, ({ openPicker }) => openPicker(member));

/** @param {Member} member */
const pickerButton = (member) => button(say("Colour and token"), opener(member), { "aria-haspopup": "dialog" });

/** @type {TableFeature} */
export const avatarFeature = {
  afterDraw({ state: { room }, me }, before) {
    const hasJustCome = me && !me.gone && !isShared(room) && before?.room.your_name !== me.name;
    const usual = hasJustCome && loadValue("avatar");
    if (!me || !usual || (usual.colour === me.avatar.colour && usual.emblem === me.avatar.emblem)) return;
    request("avatar", { ...usual, member: me.id, usual: true }).catch(() => {}); // they still have one
  },
  slots: {
    memberAvatar({ state: { room } }, member) {
      if (!mayChange(room, member)) return avatar(member.avatar);
      const label = say("Colour and token: {name}", { name: member.name });
      return h(
        "button.own-avatar",
        { type: "button", "aria-label": label, title: label, "aria-haspopup": "dialog", onclick: opener(member) },
        avatar(member.avatar),
        icon("pencil"),
      );
    },
    memberButtons: ({ state: { room } }, member) => mayChange(room, member) && pickerButton(member),
    menuSeatButtons: ({ state: { room }, me }) => me && !isShared(room) && mayChange(room, me) && pickerButton(me),
  },
};
