import type * as english from "../en/guide-caribbean21.ts";

export const caribbean21: typeof english.caribbean21 = {
  aim: {
    heading: "El objetivo",
    closer: "Acércate a 21 más que el crupier, sin pasarte. Las figuras valen 10, y el as vale siempre 1.",
    caribbean21:
      "Un as con dos cartas de valor diez es un Caribbean 21. Supera a cualquier otro 21, incluso tras separar.",
    threeCards:
      "Un Caribbean 21 son esas tres cartas y ninguna más, en cualquier orden. El crupier también puede hacerlo, y gana a cualquier otro 21.",
    bust: "Si pasas de 21 pierdes en el acto, aunque luego se pase también el crupier.",
  },
  deal: {
    heading: "El reparto",
    shoe: (decks) => `El sabot lleva ${decks} de 52 cartas.`,
    faceUp: "Recibes dos cartas y el crupier una, todas a la vista. No hay carta tapada.",
    order: "Se da una carta a cada puesto, luego una segunda, y por último la del crupier.",
  },
  moves: {
    heading: "Tus jugadas",
    hitOrStand: "Puedes pedir carta o plantarte.",
    double:
      "Puedes doblar en cualquier momento con dos cartas o más: tras pedir, tras separar e incluso tras doblar. Después aún puedes pedir.",
    doubleOnce:
      "Cada mano puede doblar una vez, en cualquier momento y con dos cartas o más: también tras pedir o separar. Después aún puedes pedir.",
    mostDoubles: (count) => `Una mano puede doblar ${count} veces como máximo.`,
    mostDoublesWhy: "La descripción no pone límite, y sin él una apuesta de 10 puede llegar a millones.",
    doubleStake: "Cada vez se dobla todo lo que lleva la mano y se recibe una carta. Luego la mano sigue.",
    surrender:
      "Puedes rendirte en cualquier momento, por la mitad de todo lo apostado en la mano. Las manos separadas se rinden una a una.",
    anyTime:
      "«En cualquier momento» es siempre que te toque decidir. Una mano que se ha pasado o plantado ha terminado.",
    standsAt21: "Una mano de 21 se planta sola.",
    insuresAt21:
      "Una mano de 21 se planta sola, salvo que aún puedas asegurarte. Entonces eliges entre plantarte, rendirte o asegurarte.",
  },
  split: {
    anyTwo:
      "Separar: dos cartas cualesquiera, iguales o no, forman dos manos, y cada una recibe otra carta. Los ases no son excepción.",
    twoCardsOnly: "Solo se separa una mano de exactamente dos cartas.",
    once: "Puedes separar una vez.",
    upTo: (maxHands) => `Puedes separar hasta tener ${maxHands} manos.`,
    limitWhy:
      "La descripción no pone límite, pero habla de separar las dos cartas iniciales, y con una tercera mano el mejor juego gana a la casa cerca de un 8 %. Por eso lo habitual es una sola vez.",
  },
  insurance: {
    heading: "El seguro",
    offered:
      "Si el crupier muestra un as, puedes asegurarte cuando quieras y por lo que quieras, y añadir más después, hasta la mitad de tu apuesta total.",
    pays: "El seguro se resuelve al final. Paga 9 a 1 si las dos cartas siguientes del crupier valen diez.",
    cap: "El tope es la mitad de lo que tu puesto tiene aún en juego, en el momento de comprarlo. El seguro nunca se devuelve.",
    turnGoesOn: "Tras asegurarte sigue siendo tu turno, y el reloj no se detiene.",
    none: "Esta mesa no ofrece seguro.",
  },
  dealer: {
    heading: "El crupier",
    draws:
      "El crupier pide con 16 o menos y se planta con 17, aunque todas las manos que queden sean Caribbean 21.",
    drawsWhy: "La descripción no dice cuándo pide; otras versiones del juego dan esta regla.",
    noDraw: "Si no queda ninguna mano en juego, el crupier no pide.",
    noDrawButForInsurance:
      "Si no queda ninguna mano en juego, el crupier no pide, salvo dos cartas justas para resolver el seguro.",
  },
  payouts: {
    heading: "Los pagos",
    win: "Una mano ganada paga 1 a 1.",
    bonusAfterSplit: "Un Caribbean 21 paga 3 a 2, también tras separar.",
    bonusOnInitialHand: "Un Caribbean 21 paga 3 a 2, pero solo en la mano inicial.",
    initialHand: "La mano inicial es la que no se ha separado. Tras separar, un Caribbean 21 paga 1 a 1.",
    bonusOn: {
      stake: "El 3 a 2 se paga sobre todo lo apostado en la mano, también lo doblado.",
      bet: "El 3 a 2 se paga sobre la apuesta inicial, y lo doblado se paga 1 a 1.",
    },
    bonusOnWhy:
      "Lo habitual es pagarlo sobre todo lo apostado en una mano sin separar, lo que deja a la casa un 0,112 % frente al mejor juego. Las descripciones del juego en línea difieren, y citan un 0,19 %. La variante «En línea» las interpreta de un modo que da un 0,1906 %. No es la habitual, porque rompe la regla de que el crupier gana todos los empates y puede coincidir por azar.",
    topTieWins: "El crupier gana todos los empates menos uno: tu Caribbean 21 gana al suyo.",
    tiesLose: "El crupier gana todos los empates.",
    topTieLoses: "El empate entre dos Caribbean 21 también es del crupier.",
  },
  options: {
    bonusOn: {
      label: "El 3 a 2 se paga sobre",
      help: "Si un Caribbean 21 cobra 3 a 2 también por lo doblado, o solo por la apuesta inicial.",
      values: { stake: "Todo lo apostado", bet: "La apuesta inicial" },
    },
    maxDoubles: {
      label: "Veces que se dobla",
      help: "Cuántas veces puede doblar una misma mano.",
      values: { 0: "Sin límite" },
    },
    bonusAfterSplit: {
      label: "Premio tras separar",
      help: "Un Caribbean 21 en una mano separada también paga 3 a 2.",
    },
    playerWinsTopTie: {
      label: "El jugador gana el empate mayor",
      help: "Tu Caribbean 21 gana al del crupier.",
    },
    insurance: {
      label: "Seguro",
      help: "Ante un as, puedes apostar a que el crupier hace Caribbean 21, a 9 a 1.",
    },
  },
  presets: {
    standard: {
      label: "Normal",
      help: "El juego habitual: ocho barajas, y el crupier gana todos los empates.",
    },
    online: {
      label: "En línea",
      help: "3 a 2 solo sobre la apuesta inicial, también tras separar, y tu Caribbean 21 gana al del crupier.",
    },
  },
  lesson: {
    opening:
      "Parece Blackjack, pero tienes más libertad y la banca gana los empates. Prueba dos manos. Tus fichas no están en juego.",
    ten: "Tienes 10 contra un 6 débil, y no hay carta tapada. Aquí doblar no termina tu turno.",
    eleven: "El as solo vale 1: tienes 11, no 21. Pero puedes volver a doblar: la apuesta pasa de 20 a 40.",
    twenty: "Aún podrías pedir, doblar o rendirte. Con 20 no hace falta.",
    redoubledWin:
      "Apostaste 10 y ganas 40. La mejor mano, un as y dos cartas de diez, es un Caribbean 21 y paga 3 a 2.",
    fourteen:
      "Aquí puedes separar dos cartas cualesquiera, no solo parejas. 14 es poco contra un 9: que el rey empiece de nuevo.",
    nineteen: "Al rey le ha tocado un 9, y con 19 conviene quedarse.",
    twelve: "La segunda mano suma 12, y así solo gana si el crupier se pasa.",
    secondTwenty: "20. Ahora pide el crupier, hasta llegar a 17.",
    tieLoses:
      "Tu 20 gana, pero tu 19 pierde con 19: los empates son de la banca. Es el precio de tanta libertad.",
  },
};
