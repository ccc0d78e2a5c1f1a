import type { Lesson } from "../common/lesson-types.ts";

export const lesson: Lesson = {
  opening: {
    en: "Finish closer to 21 than the dealer, without going over. Two practice hands show how. Your own chips are not at stake.",
    es: "Acércate a 21 más que el crupier, sin pasarte. Dos manos de práctica te enseñan cómo. Tus fichas no están en juego.",
  },
  deals: [
    {
      cards: "Ah Tc 5s 9d 8c 6h",
      steps: [
        {
          move: "hit",
          en: "Your ace counts 11, or 1 if that is too much. So this 16 is soft: no card can bust it.",
          es: "Tu as vale 11, o 1 si con 11 te pasarías. Por eso este 16 es blando: ninguna carta te hace pasarte.",
        },
        {
          move: "hit",
          en: "The ace drops to 1: a hard 14. The face-down hole card is often a ten, so that 9 may well be 19.",
          es: "El as baja a 1: un 14 duro. La carta tapada vale diez a menudo, así que ese 9 bien puede ser un 19.",
        },
        {
          move: "stand",
          en: "20 is plenty. Next the dealer turns the hole card over, and must draw until reaching 17.",
          es: "Con 20 basta. Ahora el crupier descubre su carta y debe pedir hasta llegar a 17.",
        },
      ],
      outcome: {
        en: "Your 20 beats 19. A tie would return your bet; an ace and a ten at the deal, a blackjack, pays 3 to 2.",
        es: "Tu 20 gana al 19. Un empate te devuelve la apuesta; un as y un diez de entrada, blackjack, paga 3 a 2.",
      },
    },
    {
      cards: "8h Td 8s 6c 3d Ts Kh Qc",
      steps: [
        {
          move: "split",
          en: "16 is a poor hand, but a pair can become two hands for a second bet. And the dealer’s 6 is weak.",
          es: "16 es mala mano, pero una pareja puede dar dos manos con otra apuesta. Y el 6 del crupier es débil.",
        },
        {
          move: "double",
          en: "11 is a fine start. Doubling makes the stake twice as big, and brings exactly one more card.",
          es: "11 es un gran comienzo. Al doblar, duplicas la apuesta y recibes una sola carta más.",
        },
        {
          move: "stand",
          en: "21! Your second hand has 18. Let the dealer take the risk.",
          es: "¡21! Tu segunda mano suma 18. Deja que se arriesgue el crupier.",
        },
      ],
      outcome: {
        en: "The dealer had to draw on 16, and bust. Had you bust first, you would still have lost: that is the house’s edge.",
        es: "El crupier tuvo que pedir con 16 y se pasó. Si te pasas tú antes, pierdes igual: esa es la ventaja de la banca.",
      },
    },
  ],
};
