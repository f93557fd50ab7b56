// Teaching the table its game, and the practice deal. Their screens are fetched when first needed.

import { say } from "../../../lib/i18n.js";
import { Lazy } from "../../../lib/lazy.js";
import { loadValue } from "../../../lib/storage.js";
import { button } from "../../../ui/widgets.js";
import { hasSeat, isShared } from "../common/room.js";
import { table } from "../core/state.js";
import { showAgain, use, whenLoaded } from "../core/updates.js";
import { ownAnswers, setOwnAnswers, storedLesson } from "./own-lesson.js";

const teaching = (table.teaching = /** @type {PageState["teaching"]} */ ({ alone: null, reported: null }));

const screens = new Lazy(
  () => import("./screens.js"),
  ["shared/lesson/lessons.css", "pages/table/teaching/teaching.css"],
);

/** @param {TableState} state */
const isInUse = (state) => Boolean(state.room.teaching?.lesson || ownAnswers(state) || state.room.purpose === "practice");

/** Nobody waits for this device. @param {TableState} state */
const isFree = (state) => !state.room.teaching?.lesson && (state.status === "lobby" || !hasSeat(state));

/** @param {TableState} state */
const mayTeach = ({ host, room }) => host && room.seats.length >= room.fewest;

/** @param {TableContext} context */
function learnButton({ state, open }) {
  const begin = () => {
    setOwnAnswers(state, []);
    open(null);
    showAgain();
  };
  return state.room.teaching && isFree(state) && button(say("Learn while you wait"), () => whenLoaded(screens, begin));
}

/** @type {TableFeature} */
export const teachingFeature = {
  start: () => void (teaching.alone = storedLesson()),
  needs: (state) => isInUse(state) && [screens],
  beforeDraw(context) {
    const { state, post } = context;
    const { room, game } = state;
    if (teaching.alone && !(ownAnswers(state) && isFree(state))) setOwnAnswers(state, null);
    screens.loaded?.follow(context);
    const isLearnt = room.teaching?.is_new && !room.locked && !isShared(room) && loadValue(`learnt:${game}`);
    if (isLearnt && teaching.reported !== game) {
      teaching.reported = game;
      post("lesson/taken");
    }
  },
  screen: (context) => isInUse(context.state) && use(screens)?.screen(context),
  slots: {
    lobbyActions(context) {
      const { state, post } = context;
      const known = state.room.teaching;
      if (!mayTeach(state)) return known?.is_new && learnButton(context);
      return known && button(say("Teach the table"), () => post("lesson/begin"), { classes: { main: known.newcomers } });
    },
    replacesStart: ({ state }) => Boolean(state.room.teaching?.newcomers),
    underControls: (context) => context.state.room.teaching?.is_new && learnButton(context),
    menuButtons: (context) => context.me && !teaching.alone && !context.state.room.teaching?.lesson && learnButton(context),
  },
};
