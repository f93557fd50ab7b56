/** @type {Family} */
export const counting = {
  hasLessons: true,
  emblemCards: {
    "one-and-thirty": ["AC", "10H", "QS", "KD"],
    "bone-ace": ["", "", "AD"],
    hannikin: ["5S", "JH"],
  },
};
