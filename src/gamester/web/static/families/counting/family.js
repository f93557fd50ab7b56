/** @type {Family} */
export const counting = {
  emblemCards: {
    "one-and-thirty": ["AC", "10H", "QS", "KD"],
    "bone-ace": ["", "", "AD"],
    hannikin: ["5S", "JH"],
  },
};
