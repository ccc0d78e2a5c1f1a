import type { Lesson } from "../common/lesson-types.ts";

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
        en: "A bet of 10 won 40. The best hand, an ace and two ten-value cards, is a Caribbean 21 and pays 3 to 2.",
        es: "Apostaste 10 y ganas 40. La mejor mano, un as y dos cartas de diez, es un Caribbean 21 y paga 3 a 2.",
      },
    },
    {
      cards: "Kd 4c 9s 9h 8d 8c Qh",
      steps: [
        {
          move: "split",
          en: "Any two cards may be split here, not just a pair. 14 is poor against a 9, so let the king start afresh.",
          es: "Aquí puedes separar dos cartas cualesquiera, no solo parejas. 14 es poco contra un 9: que el rey empiece de nuevo.",
        },
        {
          move: "stand",
          en: "The king drew a 9, and 19 is worth keeping.",
          es: "Al rey le ha tocado un 9, y con 19 conviene quedarse.",
        },
        {
          move: "hit",
          en: "The second hand has 12, which wins only if the dealer busts.",
          es: "La segunda mano suma 12, y así solo gana si el crupier se pasa.",
        },
        {
          move: "stand",
          en: "20. Now the dealer draws, until reaching 17.",
          es: "20. Ahora pide el crupier, hasta llegar a 17.",
        },
      ],
      outcome: {
        en: "Your 20 wins, but your 19 loses to 19: ties go to the dealer. That is the price of all the freedom.",
        es: "Tu 20 gana, pero tu 19 pierde con 19: los empates son de la banca. Es el precio de tanta libertad.",
      },
    },
  ],
};
