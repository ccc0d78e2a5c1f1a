import type * as english from "../en/guide-spanish21.ts";

export const spanish21: typeof english.spanish21 = {
  deal: { noTens: "Cada baraja tiene 48 cartas: se quitan los cuatro dieces, pero se quedan las figuras." },
  double: {
    anyCards:
      "Doblar: con menos de 21 y las cartas que sean, doblas lo apostado en la mano y recibes una carta.",
    once: "Una mano solo dobla una vez, y después no puede pedir.",
    again: (most) =>
      `Una mano doblada no puede pedir. Mientras no llegue a 21 puede volver a doblar todo lo que lleva, hasta ${most} veces en total.`,
    againWhy: "Solo algunos casinos dejan redoblar, así que de entrada no se permite.",
    afterSplit: "Una mano separada puede doblar en las mismas condiciones, aunque sea de ases.",
  },
  rescue:
    "Rescate: tras doblar, una mano de menos de 21 puede rendirse por la mitad de todo lo que lleva en vez de plantarse, aunque venga de separar.",
  rescueWhy:
    "Los casinos dicen que se cede la apuesta inicial. Tras doblar una vez es lo mismo, y la mitad sirve también para una mano redoblada.",
  dealer: {
    out: "Una mano está fuera si se ha pasado o se ha rendido.",
    noDraw: "Si solo quedan manos de 21, el crupier descubre su carta y no pide más.",
  },
  payouts: {
    blackjack: "Tu blackjack siempre gana y paga 3 a 2, incluso contra el del crupier.",
    twentyOne:
      "Cualquier otro 21 tuyo también gana siempre. Un blackjack del crupier acaba la ronda antes de que puedas hacerlo.",
    ties: "Si empatas con menos de 21, recuperas la apuesta.",
    manyCards: "Premio: un 21 con cinco cartas paga 3 a 2; con seis, 2 a 1; y con siete o más, 3 a 1.",
    threeCards:
      "Premio: 6-7-8 o 7-7-7, sin más cartas, paga 3 a 2; del mismo palo, 2 a 1; y de picas, 3 a 1.",
    bonusHands: "Una mano separada también cobra estos premios. Una mano doblada, no: su 21 paga 1 a 1.",
    bonusHandsWhy: "No todos los casinos pagan el premio tras separar.",
    noJackpot: "No hay bote por un 7-7-7 del mismo palo contra un 7 del crupier.",
    noJackpotWhy:
      "Los casinos lo pagan con una cantidad fija de dinero, que no guarda proporción con una apuesta en fichas.",
  },
  options: {
    decks: { label: "Barajas", help: "Cuántas barajas de 48 cartas, sin dieces, lleva el sabot." },
    maxDoubles: {
      label: "Veces que se dobla",
      help: "Cuántas veces puede doblar una misma mano.",
      values: { 1: "1 (sin redoblar)" },
    },
  },
  presets: {
    standard: {
      label: "Normal",
      help: "El juego habitual: seis barajas, y el crupier se planta con 17 blando.",
    },
    "hits-soft-17": {
      label: "Pide con 17 blando",
      help: "El crupier pide con 17 blando, lo que favorece a la casa.",
    },
    redoubling: {
      label: "Con redoble",
      help: "El crupier pide con 17 blando, pero cada mano puede doblar tres veces.",
    },
  },
  lesson: {
    opening:
      "Un Blackjack sin dieces en el que tu 21 siempre gana. Prueba dos manos. Tus fichas no están en juego.",
    five: "Aquí las cartas bajas vienen bien: un 21 hecho con cinco o más tiene premio.",
    nine: "9, con tres cartas. Aún podrías doblar, pero una mano doblada no cobra premio.",
    fourCards:
      "En Blackjack te plantarías con 15 contra un 2. Aquí te pasas menos, y un 6 te da 21 con cinco cartas.",
    fiveCardBonus:
      "21 con cinco cartas paga 3 a 2, y el crupier ni pide: no puede empatarlo. 6-7-8 y 7-7-7 también tienen premio.",
    eleven: "Con 11 contra un 8 conviene doblar. Y aquí, si sale mal, hay escapatoria.",
    fifteen:
      "Solo 15, y una mano doblada no puede pedir. Pero tiene rescate: ríndete y salva la mitad de las 20 fichas.",
    rescued: "Pierdes 10. Plantarte era jugarte las 20 a que el crupier se pasara: una vez de cada cuatro.",
  },
};
