import type * as english from "../en/guide-blackjack.ts";

export const blackjack: typeof english.blackjack = {
  aim: {
    heading: "El objetivo",
    closer: "Acércate a 21 más que el crupier, sin pasarte.",
    values: "Las figuras valen 10. El as vale 11 o 1, según convenga a la mano.",
    bust: "Si pasas de 21 pierdes en el acto, aunque luego se pase también el crupier.",
    bustMayReturn:
      "Si pasas de 21 pierdes, aunque luego se pase también el crupier. Solo un blackjack suyo puede devolverte parte de lo apostado.",
    blackjack:
      "Un blackjack es un as y una carta de valor diez como dos primeras cartas. Tras separar, esas dos son un 21 corriente.",
  },
  deal: {
    heading: "El reparto",
    shoe: (decks) => `El sabot lleva ${decks}.`,
    shoeWhy:
      "Las reglas siguen las mesas electrónicas de Club99. A su descripción le falta la lista de ajustes, así que los valores iniciales son de Upcard.",
    order:
      "Se dan dos vueltas, carta a carta, en el sentido del reloj. La primera del crupier queda tapada, y la segunda a la vista.",
    dealerLast: "En cada vuelta, el crupier recibe el último.",
  },
  offers: {
    heading: "Seguro y pago a la par",
    insuranceHeading: "El seguro",
    neither: "Esta mesa no ofrece seguro ni pago a la par.",
    order:
      "Si el crupier muestra un as, se pregunta una vez a cada puesto, por orden, antes de que mire su carta tapada.",
    insuranceWithoutBlackjack: "Un puesto sin blackjack puede asegurarse por la mitad exacta de su apuesta.",
    insuranceForAll:
      "Cualquier puesto, aun con blackjack, puede asegurarse por la mitad exacta de su apuesta.",
    insurancePays: "El seguro paga 2 a 1 si el crupier tiene blackjack.",
    noInsurance: "Esta mesa no ofrece seguro.",
    evenMoney:
      "Un puesto con blackjack puede cobrar a la par, en el acto. Si así no queda nadie en juego, el crupier no mira.",
    evenMoneyPays: "El pago a la par es de 1 a 1.",
    noEvenMoney: "Esta mesa no ofrece pago a la par.",
  },
  moves: {
    heading: "Tus jugadas",
    hitOrStand: "Puedes pedir carta o plantarte. Se pide hasta llegar a 21, pasarse o tener once cartas.",
    hitWithoutCap:
      "Puedes pedir carta o plantarte. Se pide hasta llegar a 21 o pasarse, sin límite de cartas.",
    standsAt21: "Una mano se planta sola con 21, blando o duro, y siempre que no le quede otra jugada.",
    elevenCards:
      "Una mano de once cartas, contando las dos primeras, también se planta sola, y no gana nada más.",
    elevenCardsWhy: "Once cartas son un tope, no un premio.",
  },
  double: {
    anyTwo: "Doblar: con dos cartas cualesquiera, doblas la apuesta y recibes una sola carta más.",
    onTotals: (low, high) =>
      `Doblar: con dos cartas que sumen de ${low} a ${high} duros, doblas la apuesta y recibes una sola carta más.`,
    forLess:
      "Puedes doblar por menos: añades las fichas enteras que quieras, desde 1 hasta la apuesta de la mano.",
    afterSplit: "Una mano separada puede doblar en las mismas condiciones.",
    notAfterSplit: "Una mano separada no puede doblar.",
  },
  split: {
    byRank: (maxHands) =>
      `Separar: dos cartas iguales (dos reyes, pero no rey y dama) forman dos manos, hasta ${maxHands} en total.`,
    byValue: (maxHands) =>
      `Separar: dos cartas del mismo valor (sirven rey y dama) forman dos manos, hasta ${maxHands} en total.`,
    inTurn:
      "Al separar, tu segunda carta abre otra mano junto a la primera, con igual apuesta. La primera recibe carta y se juega entera. Las demás no reciben la suya hasta que les toca.",
    acesAgain: "Los ases se pueden volver a separar.",
    acesAgainCount:
      "Los ases separados de nuevo cuentan para el máximo de manos, y se pueden volver a separar aunque no puedan pedir.",
    acesOnce: "Los ases solo se separan una vez.",
    acesPlayOn: "Los ases separados se juegan como cualquier otra mano separada.",
    acesOneCard: "Los ases separados reciben una carta cada uno.",
    acesFinished: "Un as separado no puede pedir ni doblar.",
  },
  surrender: {
    none: "Esta mesa no permite rendirse.",
    allowed: "Rendirse: como primera jugada, y nunca tras separar, abandonas por la mitad de tu apuesta.",
    timing: {
      "ace-and-ten": "Llega después de que el crupier mire: es rendición tardía.",
      ace: "Es tardía con un as a la vista, porque el crupier ya ha mirado, y temprana con una carta de valor diez: ahí salvas la mitad aunque tenga blackjack.",
      none: "Como el crupier no mira, es rendición temprana: salvas la mitad aunque tenga blackjack.",
    },
    earlyAgainstTen:
      "Contra una carta de valor diez es rendición temprana: salvas la mitad aunque el crupier tenga blackjack.",
    beaten: "Si resulta que el crupier tiene blackjack, pierdes la apuesta entera: es rendición tardía.",
    notAgainstAce: "No puedes rendirte si el crupier muestra un as.",
  },
  dealer: {
    heading: "El crupier",
    peek: {
      "ace-and-ten":
        "Con un as o una carta de valor diez a la vista, el crupier mira su carta tapada. Si tiene blackjack, la ronda acaba ahí.",
      ace: "Solo con un as a la vista, el crupier mira su carta tapada. Si tiene blackjack, la ronda acaba ahí.",
      none: "El crupier no mira si tiene blackjack antes de que juegues.",
    },
    unpeekedBlackjack: {
      all: "Un blackjack que el crupier no había mirado se lleva todo lo apostado, también lo doblado y lo separado.",
      original:
        "Un blackjack que el crupier no había mirado solo se lleva tu apuesta inicial, la de tu primera mano. Recuperas lo que añadiste al doblar o separar, incluso de una mano que se haya pasado.",
      "original-and-busted":
        "Un blackjack que el crupier no había mirado se lleva una apuesta inicial de cada mano que siga en juego, y recuperas lo que añadiste al doblarla. Una mano que se ha pasado lo pierde todo.",
    },
    holeCard: "La carta tapada se descubre cuando han jugado todos. Si todos están fuera, no se enseña.",
    out: "Una mano está fuera si se ha pasado, se ha rendido o ha cobrado a la par.",
    holeCardTurned: "La carta tapada se descubre cuando han jugado todos, salvo que todos estén fuera.",
    holeCardChecked:
      "Si todos están fuera pero algún resultado depende aún de la carta tapada, el crupier la mira, y solo la enseña si hace blackjack. Hasta entonces, esa apuesta sigue en la mesa.",
    holeCardCheckedWhy: "Hay que resolver todas las apuestas, también los seguros y las laterales.",
    hitsSoft17: "El crupier pide hasta llegar a 17, y con 17 blando pide.",
    standsOnSoft17: "El crupier pide hasta llegar a 17, y con 17 blando se planta.",
    noDraw: "Si solo quedan blackjacks, el crupier descubre su carta y no pide más.",
    noDrawWithCharlies: "Si solo quedan blackjacks y Charlies, el crupier descubre su carta y no pide más.",
    noDrawWhy: "Ninguna carta cambiaría el resultado.",
  },
  payouts: {
    heading: "Los pagos",
    win: "Una mano ganada paga 1 a 1.",
    blackjack: (won, staked) => `Un blackjack paga ${won} a ${staked}, y gana a cualquier otro 21.`,
    blackjackWhy: "La descripción deja en blanco el pago del blackjack.",
    tiesPush: "Si hay empate, recuperas la apuesta.",
    blackjacksPush: "Dos blackjacks empatan.",
    tiesLose: "El crupier gana los empates.",
    blackjacksLose: "Dos blackjacks empatan, así que también ahí gana el crupier.",
    blackjacksLoseWhy: "La descripción no hace ninguna excepción.",
    charlie: (charlie) =>
      `${charlie} cartas sin pasarse son un Charlie. Se planta solo, y únicamente le gana un blackjack del crupier.`,
    charlieWhy: "Así un Charlie corre la misma suerte mire o no mire el crupier.",
    charliePays: "Un Charlie paga 1 a 1.",
    noCharlie: "En esta mesa no hay Charlie.",
    noCharlieWhy:
      "La descripción da su pago pero no el número de cartas, así que no rige hasta que se fije uno.",
  },
  options: {
    blackjackPays: { label: "El blackjack paga", help: "Lo que cobra un blackjack ganador." },
    dealerHitsSoft17: {
      label: "El crupier pide con 17 blando",
      help: "El crupier pide con un 17 en el que un as vale 11.",
    },
    peek: {
      label: "El crupier mira",
      help: "Con qué cartas a la vista comprueba si tiene blackjack antes de que juegues.",
      values: { "ace-and-ten": "Con as o diez", ace: "Solo con as", none: "Nunca" },
    },
    splitBy: {
      label: "Se separan cartas",
      help: "Un rey hace pareja solo con otro rey, o bien con cualquier carta de valor diez.",
      values: { rank: "Iguales", value: "Del mismo valor" },
    },
    resplitAces: {
      label: "Volver a separar ases",
      help: "Un as separado que recibe otro as puede separarse de nuevo.",
    },
    hitSplitAces: {
      label: "Pedir con ases separados",
      help: "Los ases separados siguen jugando, en vez de recibir una sola carta.",
    },
    doubleAfterSplit: { label: "Doblar tras separar", help: "Una mano separada puede doblar." },
    doubleOn: {
      label: "Se dobla con",
      help: "Las manos de dos cartas que pueden doblar, también tras separar.",
      values: { any: "Dos cartas cualesquiera", "9-11": "De 9 a 11 duros", "10-11": "10 u 11 duros" },
    },
    surrender: {
      label: "Rendición",
      help: "Puedes abandonar tus dos primeras cartas por la mitad de la apuesta.",
    },
    charlie: {
      label: "Charlie",
      help: "Tantas cartas sin pasarse ganan a todo, salvo a un blackjack del crupier.",
      values: { 0: "No" },
    },
    tiesLose: {
      label: "El crupier gana los empates",
      help: "Un empate pierde la apuesta en vez de devolverla.",
    },
    insurance: {
      label: "Seguro",
      help: "Ante un as, puedes apostar la mitad a que el crupier tiene blackjack.",
    },
    evenMoney: { label: "Pago a la par", help: "Ante un as, tu blackjack puede cobrar 1 a 1 en el acto." },
    blackjackTakes: {
      label: "El blackjack del crupier cobra",
      help: "Lo que pierdes, tras doblar o separar, ante un blackjack que el crupier no había mirado.",
      values: {
        all: "Todo lo apostado",
        original: "Solo la inicial",
        "original-and-busted": "Iniciales y pasadas",
      },
    },
    surrenderAgainst: {
      label: "Rendirse contra",
      help: "Contra qué cartas del crupier puedes rendirte, si la mesa lo permite.",
      values: { any: "Cualquier carta", "not-ace": "Todas menos el as" },
    },
    blackjackBeatsSurrender: {
      label: "El blackjack anula la rendición",
      help: "Una mano rendida pierde toda su apuesta ante un blackjack que el crupier no había mirado.",
    },
    doubleForLess: {
      label: "Doblar por menos",
      help: "Al doblar puedes añadir menos que la apuesta entera.",
    },
    splitCards: {
      label: "Cartas al separar",
      help: "Si las dos manos reciben su segunda carta a la vez, o cada una cuando le toca.",
      values: { together: "A la vez", "in-turn": "Por turno" },
    },
  },
  presets: {
    club99: { label: "Club99", help: "El juego habitual: seis barajas, y el blackjack paga 3 a 2." },
    "vegas-strip": {
      label: "Vegas Strip",
      help: "Cuatro barajas, y se separan dos cartas cualesquiera de valor diez.",
    },
    european: {
      label: "Europeo",
      help: "El crupier no mira, se separa una vez y se dobla de 9 a 11. Una carta tapada que nadie ve equivale a no tenerla.",
    },
    "single-deck": {
      label: "Una baraja",
      help: "Una baraja, pero el blackjack paga 6 a 5 y el crupier pide con 17 blando.",
    },
    charlie: { label: "Charlie de cinco", help: "Cinco cartas sin pasarse ganan." },
    "vegas-shoe": {
      label: "Sabot de Las Vegas",
      help: "Seis barajas, rendición tardía y ases que se vuelven a separar, pero el crupier pide con 17 blando.",
    },
    "double-deck": { label: "Dos barajas", help: "Dos barajas, y el crupier pide con 17 blando." },
    uk: {
      label: "Británico",
      help: "El crupier no mira, y su blackjack se lleva también lo doblado y lo separado. Se dobla con dos cartas cualesquiera.",
    },
    "european-surrender": {
      label: "Europeo con rendición",
      help: "El crupier no mira, y hay rendición temprana salvo contra un as.",
    },
    australian: {
      label: "Australiano",
      help: "Ocho barajas, y se dobla de 9 a 11. El crupier no mira, pero su blackjack solo cobra apuestas iniciales y manos pasadas.",
    },
  },
  lesson: {
    opening:
      "Acércate a 21 más que el crupier, sin pasarte. Dos manos de práctica te enseñan cómo. Tus fichas no están en juego.",
    soft16:
      "Tu as vale 11, o 1 si con 11 te pasarías. Por eso este 16 es blando: ninguna carta te hace pasarte.",
    hard14:
      "El as baja a 1: un 14 duro. La carta tapada vale diez a menudo, así que ese 9 bien puede ser un 19.",
    twenty: "Con 20 basta. Ahora el crupier descubre su carta y debe pedir hasta llegar a 17.",
    beats19:
      "Tu 20 gana al 19. Un empate te devuelve la apuesta; un as y un diez de entrada, blackjack, paga 3 a 2.",
    eights:
      "16 es mala mano, pero una pareja puede dar dos manos con otra apuesta. Y el 6 del crupier es débil.",
    eleven: "11 es un gran comienzo. Al doblar, duplicas la apuesta y recibes una sola carta más.",
    eighteen: "¡21! Tu segunda mano suma 18. Deja que se arriesgue el crupier.",
    dealerBusts:
      "El crupier tuvo que pedir con 16 y se pasó. Si te pasas tú antes, pierdes igual: esa es la ventaja de la banca.",
  },
};
