// The menu dialog.

import { hasFourColours, setFourColours } from "../../../art/four-colours.js";
import { icon } from "../../../art/icons.js";
import { SUITS, suitSign } from "../../../art/suits.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { navigate } from "../../../lib/platform.js";
import { toast } from "../../../lib/toast.js";
import { bigScreenLink, invitation } from "../../../shared/invitation/invitation.js";
import { deleteTable } from "../../../shared/saved/delete-table.js";
import { confirm } from "../../../ui/confirm.js";
import { button, dialog, languageLink, toggle } from "../../../ui/widgets.js";
import { confirmLeaving, memberList } from "../common/members.js";
import { tryAgainButton } from "../common/prepared.js";
import { downloadButton } from "../common/record.js";
import { isShared } from "../common/room.js";
import { otherSeatButtons, transferSeat } from "../common/seat-transfer.js";
import { tableSettings } from "../common/settings.js";
import { isMuted, setMuted } from "../common/sounds.js";
import { slot } from "../core/draw.js";
import { table } from "../core/state.js";

/** @param {TableContext} context */
export function menu(context) {
  const { state, me, open } = context;
  const { locked } = state.room;
  const close = () => open(null);
  const switchSound = () => {
    setMuted(!isMuted());
    open(menu);
  };
  return dialog(
    say("Menu"),
    close,
    state.host && state.scene && !table.play.finished && matchControls(context),
    state.status === "playing" && tryAgainButton(context),
    h(
      "div.pair",
      null,
      button([icon(isMuted() ? "muted" : "sound"), say("Sound")], switchSound, {
        "aria-pressed": !isMuted(),
      }),
      languageLink(),
    ),
    fourColoursToggle(() => open(menu)),
    slot("menuSettings", context),
    h(
      "div.stack",
      null,
      slot("menuButtons", context),
      state.scene &&
        !locked &&
        button(say("Invite friends"), () =>
          open((now) => dialog(say("Invite friends"), close, invitation(now))),
        ),
      bigScreenLink(state.room),
      document.fullscreenEnabled &&
        state.seat === null &&
        button(say("Full screen"), () => {
          close();
          document.documentElement.requestFullscreen();
        }),
      state.scene && state.room.you !== null && downloadButton(context),
      otherSeatButtons(context),
      slot("menuSeatButtons", context),
      me &&
        !locked &&
        !isShared(state.room) && // each person's row then has these
        !me.gone && [
          button(say("Move my seat"), () => transferSeat(context, me.id)),
          button(say("Leave the table"), () => confirmLeaving(context, me.id)),
        ],
      state.room.is_maker && !state.room.name && deleteButton(context),
    ),
    state.host &&
      !locked && [h("h3", null, say("For the host")), tableSettings(context), slot("menuForHost", context)],
    state.scene && !locked && [h("h3", null, say("At the table")), memberList(context)],
  );
}

/** With the suits beside it, to show what it does. @param {() => void} redraw */
const fourColoursToggle = (redraw) =>
  h(
    "div.four-colours",
    null,
    toggle(say("Four suit colours"), hasFourColours(), (chosen) => {
      setFourColours(chosen);
      redraw();
    }),
    SUITS.map(suitSign),
  );

/** @param {TableContext} context */
function deleteButton(context) {
  const label = say("Delete this table");
  async function erase() {
    table.connection.deleting = true;
    try {
      await deleteTable(context.state.room.code);
      navigate("/", { replace: true });
    } catch (error) {
      table.connection.deleting = false;
      toast(/** @type {Error} */ (error).message);
    }
  }
  const outcome = say("The table and all its matches are deleted, for everyone. This cannot be undone.");
  return button(label, () => confirm(context, label, outcome, erase));
}

/** @param {TableContext} context */
function matchControls(context) {
  const { state, post, open } = context;
  const { paused } = state.room;
  const switchPause = () => {
    open(null);
    post("settings", { paused: !paused });
  };
  const end = () =>
    confirm(
      context,
      say("End the match now"),
      state.room.locked
        ? say("This attempt will have no score, and a later one will not count.")
        : say("An unfinished deal is undone. The finished ones count."),
      () => post("close", { match: state.match }),
    );
  return h(
    "div.pair",
    null,
    !state.room.left_at && button(paused ? say("Resume") : say("Pause"), switchPause),
    state.status === "playing" && button(say("End the match now"), end),
  );
}
