// A race's playback: its rows, and the cards of a row that could end it. The server times the
// same steps in families/minoru/race.py.

/** @param {Line | undefined} line */
export const isRow = (line) => line?.kind === "stepped" || line?.kind === "tied";

/** @param {Line | undefined} line */
const isCard = (line) => line?.kind === "card";

/** The place in the log of the row that turns next, or null while none waits. @param {Line[]} pendingLines */
export function waitingRow(pendingLines) {
  const [next] = pendingLines;
  if (isCard(next)) return next.row?.length === 1 ? next.start : null;
  return isRow(next) && !next.row ? next.start - 1 : null;
}

/** @type {Partial<FamilyBoard>} */
export const racePlayback = {
  splitLine(line, { particulars }) {
    const start = line.start - 1;
    if (!isRow(line) || !particulars.card_by_card.includes(start)) return [line];
    const silent = { ...line, kind: "card", text: "", spoken: "", start, end: line.start };
    return [
      ...line.cards.map((face, n) => ({ ...silent, cards: [face], row: line.cards.slice(0, n + 1) })),
      { ...line, cards: [], row: line.cards },
    ];
  },

  lineDelay(line, delays, next, scene) {
    if (isCard(line)) return delays.card ?? delays.row * scene.particulars.card_beats;
    if (isCard(next) || isRow(next)) return delays.beforeRow ?? delays.row;
    return next?.kind === "finished" ? delays.row : 0;
  },

  rewind(scene, shownLines, pendingLines) {
    const [next] = pendingLines;
    const last = shownLines.filter(isRow).at(-1);
    const isTurning = next?.row && waitingRow(pendingLines) === null;
    const cards = isTurning ? next.row?.slice(0, isCard(next) ? -1 : undefined) : (last?.row ?? last?.cards);
    const stepped = shownLines.filter((line) => line.kind === "stepped").at(-1);
    const running = pendingLines.some((line) => line.kind === "finished");
    const track = scene.track.map((each, n) => ({
      ...each,
      card: cards?.[n] ?? null,
      position: stepped?.positions[n] ?? 0,
      won: each.won && !running,
    }));
    return { ...scene, track, particulars: { ...scene.particulars, isTurning } };
  },
};
