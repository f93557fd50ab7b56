/** @type {Family} */
export const speculant = {
  emblemCards: { speculant: ["QH", "AD", "KS"] },
};
