// The form for a short line to the table, and the choice of who on this device is speaking.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { field, form, select, verbatim } from "../../../ui/widgets.js";
import { isOnDevice } from "../common/room.js";
import { table } from "../core/state.js";

const LONGEST_LINE = 100;
const LINES_KEPT = 5;

const { chat } = table;

/** @param {ChatLine[]} lines */
export function rememberLines(lines) {
  chat.recent = [...chat.recent, ...lines].slice(-LINES_KEPT);
}

/** @param {Room} room */
const peopleHere = (room) =>
  [...room.seats, ...room.watchers].filter(({ id, gone }) => !gone && isOnDevice(room, id));

/** @param {Room} room */
export function speakerAt(room) {
  const member = chat.speaker?.holder === room.you ? chat.speaker.member : room.you;
  return peopleHere(room).some(({ id }) => id === member) ? member : room.you;
}

/** @param {Room} room */
export function speakerField(room) {
  const people = peopleHere(room).map(({ id, name }) => ({ value: id, label: name }));
  // Another's turn with the device must not put a half-typed line in their mouth.
  if (chat.unsent && chat.speaker) chat.speaker.holder = room.you;
  chat.speaker = { member: speakerAt(room) ?? 0, holder: room.you };
  return (
    people.length > 1 &&
    field(
      say("Who is speaking"),
      select(people, chat.speaker.member, (member) => (chat.speaker = { member, holder: room.you })),
    )
  );
}

/** @param {ChatLine} line */
export const lineText = ({ name, text }) => [h("b", null, verbatim(name), ":"), " ", verbatim(text)];

/** @param {TableContext} context */
export function chatForm({ state: { room }, post, open }) {
  /** @param {HTMLFormElement} formElement */
  async function send(formElement) {
    if (chat.sending) return;
    const text = chat.unsent;
    chat.sending = true;
    const sent = await post("say", { text, member: speakerAt(room) });
    chat.sending = false;
    if (!sent) return;
    if (chat.unsent.startsWith(text)) chat.unsent = chat.unsent.slice(text.length).trimStart();
    const input = /** @type {HTMLInputElement | null} */ (document.querySelector(".chat input"));
    if (input) input.value = chat.unsent;
    if (!chat.unsent && formElement.isConnected) open(null);
  }
  if (!room.chat) return h("p.about", null, say("The host has switched messages off."));
  return [
    form(
      "form.with-friends.chat",
      send,
      field(
        say("A line, up to {most} characters", { most: LONGEST_LINE }),
        h("input", {
          name: "text",
          required: true,
          maxlength: LONGEST_LINE,
          autocomplete: "off",
          enterkeyhint: "send",
          dir: "auto",
          mounted: (/** @type {HTMLInputElement} */ input) => (input.value = chat.unsent),
          oninput: (/** @type {any} */ event) => (chat.unsent = event.target.value),
        }),
      ),
      h("button.button", null, say("Say it")),
    ),
    chat.recent.length > 0 &&
      h(
        "ul.recent-lines",
        { "aria-label": say("The latest messages") },
        chat.recent.map((line) => h("li", { key: line.id }, lineText(line))),
      ),
  ];
}
