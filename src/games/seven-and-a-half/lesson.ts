import type { Lesson } from "../common/lesson-types.ts";

export const lesson: Lesson = {
  opening: {
    en: "Get closer to 7½ than the bank, without going over. Two practice hands show how. Your own chips are not at stake.",
    es: "Acércate a 7½ más que la banca, sin pasarte. Dos manos de práctica te enseñan cómo. Tus fichas no están en juego.",
  },
  deals: [
    {
      cards: "12o 6c 4e 5b",
      steps: [
        {
          move: "hit",
          en: "The jack, knight and king (10, 11, 12) are worth a half each. The other cards count their number.",
          es: "La sota, el caballo y el rey (10, 11, 12) valen medio punto. Las demás cartas valen su número.",
        },
        {
          move: "stand",
          en: "6½. Anything above a 1 would bust you, and you would lose before the bank drew a card.",
          es: "6½. Con más de un 1 te pasarías, y perderías sin que la banca sacara una carta.",
        },
      ],
      outcome: {
        en: "The bank sees your total, and draws until it catches you or busts. This time it bust.",
        es: "La banca ve tus puntos y pide hasta alcanzarte o pasarse. Esta vez se pasó.",
      },
    },
    {
      cards: "6e 3o 11b 2c 10e",
      steps: [
        {
          move: "stand",
          en: "6 is worth keeping. Watch how little the bank needs to beat it.",
          es: "Con 6 conviene quedarse. Fíjate en lo poco que necesita la banca para ganarte.",
        },
      ],
      outcome: {
        en: "6 each: the bank wins ties. With that and the last word, its edge is many times Blackjack’s, however well you play.",
        es: "Empate a 6, y gana la banca. Por eso, y porque juega la última, tiene mucha más ventaja que en el Blackjack.",
      },
    },
  ],
};
