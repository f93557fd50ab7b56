/** @param {TableState} state */
export const mayEndEvening = ({ host, room }) =>
  host && !room.evening_ended && room.evening.some(({ matches }) => matches);

/** @param {TableContext} context */
export function endEvening({ open, post }) {
  open(null);
  post("end-evening");
}
