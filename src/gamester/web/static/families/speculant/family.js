/** @type {Family} */
export const speculant = {
  hasLessons: true,
  emblemCards: { speculant: ["QH", "AD", "KS"] },
};
