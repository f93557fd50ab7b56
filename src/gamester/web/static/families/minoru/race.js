// A race's playback: its rows, and the cards of a row that could end it. The server times the
// same steps in families/minoru/race.py.

const BRIEF_CARD_BEATS = 0.08;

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
    const card = delays.row * (delays.brief ? BRIEF_CARD_BEATS : scene.particulars.card_beats);
    if (isCard(line)) return card;
    if (isCard(next) || isRow(next)) {
      if (!delays.brief) return delays.beforeRow ?? delays.row;
      // Turning a row card by card is part of the wait for it, and the first comes in half the time.
      const wait = (delays.beforeRow ?? delays.row) - (isRow(line) ? 0 : delays.row / 2);
      return Math.max(0, wait - (isCard(next) ? card * scene.track.length : 0));
    }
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
