/** @type {Family} */
export const speculant = {
  notStudied: ["peeking"],
  emblemCards: { speculant: ["QH", "AD", "KS"] },
};
