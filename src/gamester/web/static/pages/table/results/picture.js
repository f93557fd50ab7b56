// A picture of the evening, to save or to share. It is drawn here, and sent nowhere.

import { COLOURS, EMBLEMS, portraitUrl } from "../../../art/avatars.js";
import { h } from "../../../lib/dom.js";
import { download } from "../../../lib/download.js";
import { say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { toast } from "../../../lib/toast.js";
import { button, dialog, mainButton } from "../../../ui/widgets.js";
import { open } from "../core/draw.js";

const [WIDTH, MARGIN, ROW, AVATAR] = [1080, 110, 76, 64];
const MOST_PLACES = 12;
const LONGEST_LINE = 24; // of the headline
const CROWN = "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z"; // in a square of 24
const TYPE = "image/png";

/** @typedef {{table: string | null, headline: string, placings: Placing[], games: GameWinners[]}} EveningSummary */

/** @param {string} name */
const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** Parted at the space nearest its middle. @param {string} text */
function halves(text) {
  const offMiddle = (/** @type {number} */ at) => Math.abs(at - text.length / 2);
  const [at] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offMiddle(a) - offMiddle(b));
  return [text.slice(0, at), text.slice(at + 1)];
}

/** Without it the picture still has the bot's colour. @param {Avatar} look */
async function loadPortrait(look) {
  const src = portraitUrl(look);
  if (!src) return null;
  const image = Object.assign(new Image(), { src });
  return image.decode().then(() => image, () => null);
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Avatar} look @param {HTMLImageElement | null} portrait
 * @param {number} x @param {number} y of its centre
 */
function paintAvatar(pen, { colour, emblem }, portrait, x, y) {
  pen.save();
  pen.setTransform(AVATAR / 32, 0, 0, AVATAR / 32, x, y);
  pen.beginPath();
  pen.arc(0, 0, 16, 0, 2 * Math.PI);
  pen.clip();
  pen.fillStyle = COLOURS[colour].fill;
  pen.fill();
  if (portrait) pen.drawImage(portrait, -16, -16, 96, 32);
  pen.translate(-12, -12);
  pen.fillStyle = COLOURS[colour].ink;
  pen.fill(new Path2D(EMBLEMS[emblem]), "evenodd");
  pen.restore();
}

/** @param {EveningSummary} evening */
async function paint({ table, headline, placings, games }) {
  const places = placings.slice(0, MOST_PLACES);
  const portraits = await Promise.all(places.map(({ avatar }) => loadPortrait(avatar)));
  const sheetTop = 470;
  const sheetHeight = (places.length + (games.length && games.length + 1)) * ROW + 70;
  const height = sheetTop + sheetHeight + 150;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /**
   * In smaller type if it would be wider than `room`.
   * @param {string} text @param {number} x @param {number} y
   * @param {{size: number, colour: string, align?: CanvasTextAlign, room?: number, weight?: number}} style
   */
  function write(text, x, y, { size, colour, align = "center", room = WIDTH - 2 * MARGIN, weight = 700 }) {
    /** @param {number} px */
    const font = (px) => `${weight} ${px}px ${themed("serif")}`;
    Object.assign(pen, { font: font(size), fillStyle: themed(colour), textAlign: align });
    pen.font = font(size * Math.max(0.5, Math.min(1, room / pen.measureText(text).width)));
    pen.fillText(text, x, y, room);
  }

  const cloth = pen.createRadialGradient(WIDTH / 2, 300, 0, WIDTH / 2, 300, height);
  cloth.addColorStop(0, themed("baize"));
  cloth.addColorStop(1, themed("baize-dark"));
  pen.fillStyle = cloth;
  pen.fillRect(0, 0, WIDTH, height);
  Object.assign(pen, { strokeStyle: themed("brass"), fillStyle: themed("brass"), lineWidth: 4 });
  pen.strokeRect(30, 30, WIDTH - 60, height - 60);
  pen.setTransform(7, 0, 0, 7, WIDTH / 2 - 84, 140);
  pen.fill(new Path2D(CROWN));
  pen.resetTransform();

  const day = new Intl.DateTimeFormat(page.language, { dateStyle: "long" }).format();
  write(table ? `${table} · ${day}` : day, WIDTH / 2, 115, { size: 40, colour: "cream", weight: 400 });
  if (headline.length <= LONGEST_LINE) write(headline, WIDTH / 2, 380, { size: 76, colour: "brass" });
  else halves(headline).forEach((line, n) => write(line, WIDTH / 2, 350 + n * 72, { size: 64, colour: "brass" }));
  write("Gamester", WIDTH / 2, height - 70, { size: 40, colour: "brass" });

  pen.fillStyle = themed("paper");
  pen.fillRect(MARGIN - 30, sheetTop, WIDTH - 2 * MARGIN + 60, sheetHeight);
  const [left, right] = [MARGIN + 10, WIDTH - MARGIN - 10];
  let y = sheetTop + 10;
  for (const [n, { place, name, avatar, score }] of places.entries()) {
    y += ROW;
    const style = { size: 50, colour: place === 1 ? "red" : "ink" };
    write(String(place), left + 20, y, style);
    paintAvatar(pen, avatar, portraits[n], left + 100, y - 17);
    write(name, left + 150, y, { ...style, align: "left", room: 490 });
    write(score, right, y, { ...style, align: "right", room: 180 });
  }
  if (games.length) write(`— ${say("Who won what")} —`, WIDTH / 2, (y += ROW), { size: 36, colour: "brass-dark" });
  for (const { title, winners } of games) {
    y += ROW;
    write(title, left, y, { size: 42, colour: "ink-soft", align: "left", room: 380, weight: 400 });
    write(winners, right, y, { size: 42, colour: "ink", align: "right", room: 440 });
  }
  return canvas.toDataURL(TYPE);
}

/** It is shown, since a phone on plain HTTP can share only a picture that is held down. @param {EveningSummary} evening @returns {Promise<Draw>} */
export async function pictureDialog(evening) {
  const src = await paint(evening);
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (byte) => byte.charCodeAt(0));
  const file = new File([bytes], "gamester-evening.png", { type: TYPE });
  const share = () =>
    navigator.share({ files: [file] }).catch(({ name }) => {
      if (name === "NotAllowedError" || name === "DataError") toast(say("It could not be shared. Save it instead."));
    });
  return () =>
    dialog(
      say("Keep a picture"),
      () => open(null),
      h("img.evening-picture", { src, alt: evening.headline }),
      h(
        "div.page-actions",
        null,
        mainButton(say("Save the picture"), () => download(file.name, file, TYPE)),
        navigator.canShare?.({ files: [file] }) && button(say("Share the picture"), share),
      ),
    );
}
