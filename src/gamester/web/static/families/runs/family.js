/** @type {Family} */
export const runs = {
  emblemCards: { manille: ["7C", "8C", "9D"], comet: ["9D", "10D", "JD", "QD", "KD"] },
};
