// Everything that is not a move.

import { icon } from "../art/icons.js";
import { storyList } from "../board/story.js";
import { h } from "../lib/dom.js";
import { button, languageLink, mainButton, sheet } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { handOver } from "./seat-transfer.js";
import { bigScreenLink, invitation } from "./invitation.js";
import { tableSettings } from "./lobby.js";
import { people } from "./members.js";
import { isMuted, setMuted } from "./sounds.js";

/** @param {Visit} visit @param {Line[]} told */
export function menu(visit, told) {
  const { state, me, open, ask } = visit;
  const close = () => open(null);
  const switchSound = () => {
    setMuted(!isMuted());
    open((now) => menu(now, told));
  };
  return sheet(
    say("Menu"),
    close,
    state.host && state.status === "playing" && matchControls(visit),
    h(
      "div.pair",
      null,
      button([icon(isMuted() ? "muted" : "sound"), say("Sound")], switchSound, {
        "aria-pressed": !isMuted(),
      }),
      languageLink(),
    ),
    h(
      "div.stack",
      null,
      state.scene &&
        button(say("This deal so far"), () =>
          open(() => sheet(say("This deal so far"), close, storyList(told))),
        ),
      state.scene &&
        button(say("Invite friends"), () =>
          open((now) => sheet(say("Invite friends"), close, invitation(now))),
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
        button(say("Download the record"), visit.downloadRecord),
      me && button(say("Move my seat"), () => handOver(visit, me.id)),
      me &&
        button(say("Leave the table"), () =>
          confirm(
            visit,
            say("Leave the table"),
            say("If a match is under way, a bot finishes it for you."),
            () => ask("remove", { member: me.id }),
          ),
        ),
    ),
    state.host && [h("h3", null, say("For the host")), tableSettings(visit)],
    state.scene && [h("h3", null, say("At the table")), people(visit)],
  );
}

/** @param {Visit} visit */
function matchControls(visit) {
  const { state, ask, open } = visit;
  const { paused } = state.room;
  const switchPause = () => {
    open(null);
    ask("settings", { paused: !paused });
  };
  const end = () =>
    confirm(
      visit,
      say("End the match now"),
      say("An unfinished deal is undone. The finished ones count."),
      () => ask("close", { match: state.match }),
    );
  return h(
    "div.pair",
    null,
    button(paused ? say("Resume") : say("Pause"), switchPause),
    button(say("End the match now"), end),
  );
}

/** @param {Visit} visit @param {string} deed @param {string} outcome @param {() => unknown} act */
function confirm({ open }, deed, outcome, act) {
  const close = () => open(null);
  open(() =>
    sheet(
      deed,
      close,
      h("p", null, outcome),
      h(
        "div.pair",
        null,
        button(say("Cancel"), close),
        mainButton(deed, () => {
          close();
          act();
        }),
      ),
    ),
  );
}
