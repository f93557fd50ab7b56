/** @type {Family} */
export const runs = {
  emblemCards: { manille: ["7C", "8C", "9D"], comet: ["KD", "QD", "JD", "10D", "9D"] },
};
