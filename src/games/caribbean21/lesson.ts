import type { Lesson } from "../lesson.ts";

export const lesson: Lesson = {
  opening: {
    en: "It looks like Blackjack, but you are freer and the dealer wins ties. Try two practice hands. Your own chips are not at stake.",
    es: "Parece Blackjack, pero tienes más libertad y la banca gana los empates. Prueba dos manos. Tus fichas no están en juego.",
  },
  deals: [
    {
      cards: "6h 4s 6d Ac 9h Ts 2c",
      steps: [
        {
          move: "double",
          en: "You have 10 against a weak 6, and there is no hole card. Here a double does not end your turn.",
          es: "Tienes 10 contra un 6 débil, y no hay carta tapada. Aquí doblar no termina tu turno.",
        },
        {
          move: "double",
          en: "An ace is only ever 1, so you have 11, not 21. But you may redouble: the stake goes from 20 to 40.",
          es: "El as solo vale 1: tienes 11, no 21. Pero puedes volver a doblar: la apuesta pasa de 20 a 40.",
        },
        {
          move: "stand",
          en: "You could still hit, double or surrender, even now. With 20 there is no need.",
          es: "Aún podrías pedir, doblar o rendirte. Con 20 no hace falta.",
        },
      ],
      outcome: {
        en: "A bet of 10 won 40. The top hand, an ace and two ten-value cards, is a Caribbean 21 and pays 3 to 2.",
        es: "Apostaste 10 y ganas 40. La mejor mano, un as y dos cartas de diez, es un Caribbean 21 y paga 3 a 2.",
      },
    },
    {
      cards: "Kd 9c 7s 2h Qh",
      steps: [
        {
          move: "stand",
          en: "Any two cards may be split here, not just a pair. But 19 against a 7 is worth keeping.",
          es: "Aquí puedes separar dos cartas cualesquiera, no solo parejas. Pero un 19 contra un 7 se conserva.",
        },
      ],
      outcome: {
        en: "19 each, and you lose: ties go to the dealer. That is the price of all the freedom.",
        es: "19 cada uno, y pierdes: los empates son de la banca. Es el precio de tanta libertad.",
      },
    },
  ],
};
