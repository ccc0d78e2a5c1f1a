import type * as english from "../en/guide-free-bet.ts";

export const freeBet: typeof english.freeBet = {
  moves: {
    freeDouble:
      "Con 9, 10 u 11 duros doblas gratis: las fichas las pone la casa. Con cualquier otra mano las pones tú.",
    emptyPurse: "Las jugadas gratis se te ofrecen aunque no te queden fichas.",
    emptyPurseWhy: "No gastan ninguna de las tuyas.",
    noSurrenderWhy: "Las descripciones del juego no coinciden en esto, así que la dejamos fuera.",
  },
  split: {
    free: "Separar es gratis, salvo con cartas de valor diez. La primera mano conserva su apuesta, y la casa pone la de la segunda.",
    doubles:
      "Una mano separada puede doblar en las mismas condiciones. Doblar añade siempre una apuesta inicial, también en una mano que paga la casa.",
    doublesWhy: "En esa mano no hay una apuesta tuya que igualar.",
  },
  dealer: { out: "Una mano está fuera si se ha pasado." },
  payouts: {
    win: "Una mano ganada paga 1 a 1, tanto por tus fichas como por las de la casa.",
    loss: "Si pierdes, solo pierdes tus propias fichas. Ganes o pierdas, la casa retira las que puso.",
    dealer22:
      "Si el crupier suma 22 no ganas: todas las manos que siguen en juego recuperan su apuesta. Solo gana el blackjack.",
  },
  presets: {
    standard: { label: "Normal", help: "El juego habitual: seis barajas, y el crupier pide con 17 blando." },
    "stands-on-17": {
      label: "Se planta con 17",
      help: "El crupier se planta con 17 blando, lo que te favorece.",
    },
  },
  lesson: {
    opening:
      "Un Blackjack en el que doblar y separar suele pagarlo la casa. Prueba tres manos. Tus fichas no están en juego.",
    nine: "En Blackjack, con 9 contra un 8 solo pedirías. Aquí doblar con 9, 10 u 11 duros es gratis.",
    freeWin: "Arriesgaste 10 y ganas 20: las fichas de la casa cobran igual que las tuyas.",
    eights:
      "Toda pareja se separa gratis, salvo los dieces. Tu apuesta sigue en la primera mano, y la casa pone la otra.",
    nineteen: "La mano que lleva tus fichas suma 19, y conviene quedarse.",
    fourteen: "La mano gratis suma 14 contra un 7. Puede darte 10 fichas, y no puede costarte ninguna.",
    freeLoss:
      "La mano gratis se pasó, pero solo llevaba fichas de la casa. Tu 19 gana al 17, así que te llevas 10.",
    strongHand: "19 contra un 6 débil. Es fácil que el crupier se pase, pero fíjate con cuánto.",
    dealer22:
      "El crupier suma 22 justos, y solo recuperas la apuesta. Así se cobra la casa las jugadas gratis.",
  },
};
