// The menu dialog.

import { boardOf } from "../../families/boards.js";
import { icon } from "../art/icons.js";
import { storyList } from "../board/story.js";
import { deleteTable } from "../lib/delete-table.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { isStaticSite, navigate } from "../lib/platform.js";
import { toast } from "../lib/toast.js";
import { button, dialog, languageLink, toggle } from "../lib/widgets.js";
import { confirm } from "../lib/confirm.js";
import { isShared } from "./device.js";
import { pickButtons } from "./hand-cover.js";
import { bigScreenLink, invitation } from "./invitation.js";
import { awayButton, cancelInvitationsButton, keepButton, ownerHostsButton } from "./keeping.js";
import { tableSettings } from "./lobby.js";
import { confirmLeaving, memberList } from "./members.js";
import { playCardsForMe } from "./pacing.js";
import { tryAgainButton } from "./prepared.js";
import { reactionPicker } from "./reactions.js";
import { otherSeatButtons, transferSeat } from "./seat-transfer.js";
import { isMuted, setMuted } from "./sounds.js";
import { standingsButton } from "./standings.js";

/** @param {TableContext} context @param {Line[]} shownLines */
export function menu(context, shownLines) {
  const { state, me, open } = context;
  const { locked } = state.room;
  const close = () => open(null);
  const switchSound = () => {
    setMuted(!isMuted());
    open((now) => menu(now, shownLines));
  };
  return dialog(
    say("Menu"),
    close,
    state.host && state.status === "playing" && matchControls(context),
    state.status === "playing" && tryAgainButton(context),
    h(
      "div.pair",
      null,
      button([icon(isMuted() ? "muted" : "sound"), say("Sound")], switchSound, {
        "aria-pressed": !isMuted(),
      }),
      languageLink(),
    ),
    me && boardOf(context.game).laysCards && !state.room.device?.passing && playCardsForMe(context),
    h(
      "div.stack",
      null,
      pickButtons(context),
      !state.scene && me && !isStaticSite && button(say("React"), () => open(reactionPicker)),
      standingsButton(context),
      state.scene &&
        button(say("This deal so far"), () =>
          open(() => dialog(say("This deal so far"), close, storyList(shownLines))),
        ),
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
      state.scene &&
        state.room.you !== null &&
        button(say("Download the record"), context.downloadRecord),
      otherSeatButtons(context),
      ownerHostsButton(context),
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
      !locked && [h("h3", null, say("For the host")), tableSettings(context), clubControls(context)],
    state.scene && !locked && [h("h3", null, say("At the table")), memberList(context)],
  );
}

/** So that the page does not take the end of its socket for someone else's doing. */
export let isDeleting = false;

/** @param {TableContext} context */
function deleteButton(context) {
  const label = say("Delete this table");
  async function erase() {
    isDeleting = true;
    try {
      await deleteTable(context.state.room.code);
      navigate("/", { replace: true });
    } catch (error) {
      isDeleting = false;
      toast(/** @type {Error} */ (error).message);
    }
  }
  const outcome = say("The table and all its matches are deleted, for everyone. This cannot be undone.");
  return button(label, () => confirm(context, label, outcome, erase));
}

/** @param {TableContext} context */
const clubControls = (context) =>
  !isStaticSite && [
    toggle(say("Allow messages"), context.state.room.chat, (chat) =>
      context.post("settings", { chat }),
    ),
    h("div.stack", null, keepButton(context), awayButton(context), cancelInvitationsButton(context)),
  ];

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
        ? say("This attempt will have no score, and a later one today will not count.")
        : say("An unfinished deal is undone. The finished ones count."),
      () => post("close", { match: state.match }),
    );
  return h(
    "div.pair",
    null,
    button(paused ? say("Resume") : say("Pause"), switchPause),
    button(say("End the match now"), end),
  );
}
