import { type GameGuide, given, type RuleText, ruling } from "../../core/words.ts";
import type { BlackjackRules, presets } from "../../games/blackjack/options.ts";
import { decksText } from "../../games/common/twenty-one-words.es.ts";
import {
  chipsSection,
  clockSection,
  DECKS_WORDS,
  MAX_HANDS_WORDS,
  NO_SPLITTING,
  PENETRATION_WORDS,
  SEAT_ORDER,
  SPLIT_ORDER,
  shoeRules,
} from "./guides.ts";

type Chapter = (rules: BlackjackRules) => RuleText[];

const aim: Chapter = () => [
  given("Acércate a 21 más que el crupier, sin pasarte."),
  given("Las figuras valen 10. El as vale 11 o 1, según convenga a la mano."),
  given("Si pasas de 21 pierdes en el acto, aunque luego se pase también el crupier."),
  given(
    "Un blackjack es un as y una carta de valor diez como dos primeras cartas. Tras separar, esas dos son un 21 corriente.",
  ),
];

const deal: Chapter = (rules) => [
  ruling(
    `El sabot lleva ${decksText(rules.decks)}.`,
    "Las reglas siguen las mesas electrónicas de Club99. A su descripción le falta la lista de ajustes, así que los valores iniciales son de Upcard.",
  ),
  given(
    "Se dan dos vueltas, carta a carta, en el sentido del reloj. La primera del crupier queda tapada, y la segunda a la vista.",
  ),
  ruling("En cada vuelta, el crupier recibe el último."),
  SEAT_ORDER,
  ...shoeRules(rules.penetration),
];

const offers: Chapter = ({ insurance, evenMoney }) => {
  if (!insurance && !evenMoney) return [ruling("Esta mesa no ofrece seguro ni pago a la par.")];
  const insurers = evenMoney ? "Un puesto sin blackjack" : "Cualquier puesto, aun con blackjack,";
  return [
    ruling(
      "Si el crupier muestra un as, se pregunta una vez a cada puesto, por orden, antes de que mire su carta tapada.",
    ),
    ...(insurance
      ? [
          ruling(`${insurers} puede asegurarse por la mitad exacta de su apuesta.`),
          given("El seguro paga 2 a 1 si el crupier tiene blackjack."),
        ]
      : [ruling("Esta mesa no ofrece seguro.")]),
    ...(evenMoney
      ? [
          ruling(
            "Un puesto con blackjack puede cobrar a la par, en el acto. Si así no queda nadie en juego, el crupier no mira.",
          ),
          given("El pago a la par es de 1 a 1."),
        ]
      : [ruling("Esta mesa no ofrece pago a la par.")]),
  ];
};

const doubling: Chapter = ({ doubleOn, doubleAfterSplit, maxHands }) => [
  doubleOn === "any"
    ? given("Doblar: con dos cartas cualesquiera, doblas la apuesta y recibes una sola carta más.")
    : ruling(
        `Doblar: con dos cartas que sumen de ${doubleOn.replace("-", " a ")} duros, doblas la apuesta y recibes una sola carta más.`,
      ),
  ...(maxHands === 1
    ? []
    : [
        ruling(
          doubleAfterSplit
            ? "Una mano separada puede doblar en las mismas condiciones."
            : "Una mano separada no puede doblar.",
        ),
      ]),
];

const splitting: Chapter = ({ maxHands, splitBy, resplitAces, hitSplitAces }) =>
  maxHands === 1
    ? [NO_SPLITTING]
    : [
        splitBy === "rank"
          ? given(
              `Separar: dos cartas iguales (dos reyes, pero no rey y dama) forman dos manos, hasta ${maxHands} en total.`,
            )
          : ruling(
              `Separar: dos cartas del mismo valor (sirven rey y dama) forman dos manos, hasta ${maxHands} en total.`,
            ),
        SPLIT_ORDER,
        given(resplitAces ? "Los ases se pueden volver a separar." : "Los ases solo se separan una vez."),
        ...(resplitAces
          ? [
              ruling(
                "Los ases separados de nuevo cuentan para el máximo de manos, y se pueden volver a separar aunque no puedan pedir.",
              ),
            ]
          : []),
        ...(hitSplitAces
          ? [given("Los ases separados se juegan como cualquier otra mano separada.")]
          : [
              given("Los ases separados reciben una carta cada uno."),
              ruling("Un as separado no puede pedir ni doblar."),
            ]),
      ];

const surrendering: Chapter = ({ surrender, peek }) => {
  if (!surrender) return [ruling("Esta mesa no permite rendirse.")];
  const timing = {
    "ace-and-ten": "Llega después de que el crupier mire: es rendición tardía.",
    ace: "Es tardía con un as a la vista, porque el crupier ya ha mirado, y temprana con una carta de valor diez.",
    none: "Como el crupier no mira, es rendición temprana.",
  };
  return [
    ruling(
      `Rendirse: como primera jugada, y nunca tras separar, abandonas por la mitad de tu apuesta, tenga lo que tenga el crupier. ${timing[peek]}`,
    ),
  ];
};

const moves: Chapter = (rules) => [
  given("Puedes pedir carta o plantarte. Se pide hasta llegar a 21, pasarse o tener once cartas."),
  ruling("Una mano se planta sola con 21, blando o duro, y siempre que no le quede otra jugada."),
  ruling(
    "Una mano de once cartas, contando las dos primeras, también se planta sola, y no gana nada más.",
    "Once cartas son un tope, no un premio.",
  ),
  ...doubling(rules),
  ...splitting(rules),
  ...surrendering(rules),
];

const PEEKS = {
  "ace-and-ten":
    "Con un as o una carta de valor diez a la vista, el crupier mira su carta tapada. Si tiene blackjack, la ronda acaba ahí.",
  ace: "Solo con un as a la vista, el crupier mira su carta tapada. Si tiene blackjack, la ronda acaba ahí.",
  none: "El crupier no mira si tiene blackjack antes de que juegues.",
};

const dealer: Chapter = ({ peek, dealerHitsSoft17, insurance, charlie }) => [
  given(PEEKS[peek]),
  ...(peek === "ace-and-ten"
    ? []
    : [
        ruling(
          "Un blackjack que el crupier no había mirado se lleva todo lo apostado, también lo doblado y lo separado.",
        ),
      ]),
  given("La carta tapada se descubre cuando han jugado todos. Si todos están fuera, no se enseña."),
  ruling("Una mano está fuera si se ha pasado, se ha rendido o ha cobrado a la par."),
  ...(insurance && peek === "none"
    ? [
        ruling(
          "Si todos están fuera y queda algún seguro, el crupier mira la carta tapada, y solo la enseña si hace blackjack.",
          "Hay que resolver el seguro.",
        ),
      ]
    : []),
  given(`El crupier pide hasta llegar a 17, y con 17 blando ${dealerHitsSoft17 ? "pide" : "se planta"}.`),
  ruling(
    `Si solo quedan ${charlie ? "blackjacks y Charlies" : "blackjacks"}, el crupier descubre su carta y no pide más.`,
    "Ninguna carta cambiaría el resultado.",
  ),
];

const payouts: Chapter = ({ blackjackPays, tiesLose, charlie }) => [
  given("Una mano ganada paga 1 a 1."),
  ruling(
    `Un blackjack paga ${blackjackPays.replace(":", " a ")}, y gana a cualquier otro 21.`,
    "La descripción deja en blanco el pago del blackjack.",
  ),
  given(tiesLose ? "El crupier gana los empates." : "Si hay empate, recuperas la apuesta."),
  tiesLose
    ? ruling(
        "Dos blackjacks empatan, así que también ahí gana el crupier.",
        "La descripción no hace ninguna excepción.",
      )
    : ruling("Dos blackjacks empatan."),
  ...(charlie
    ? [
        ruling(
          `${charlie} cartas sin pasarse son un Charlie. Se planta solo, y únicamente le gana un blackjack del crupier.`,
          "Así un Charlie corre la misma suerte mire o no mire el crupier.",
        ),
        given("Un Charlie paga 1 a 1."),
      ]
    : [
        ruling(
          "En esta mesa no hay Charlie.",
          "La descripción da su pago pero no el número de cartas, así que no rige hasta que se fije uno.",
        ),
      ]),
];

export const guide: GameGuide<BlackjackRules, keyof typeof presets> = {
  options: {
    decks: DECKS_WORDS,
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
    maxHands: MAX_HANDS_WORDS,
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
    penetration: PENETRATION_WORDS,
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
  },
  sections: (rules, table) => [
    { heading: "El objetivo", rules: aim(rules) },
    { heading: "El reparto", rules: deal(rules) },
    { heading: "Seguro y pago a la par", rules: offers(rules) },
    { heading: "Tus jugadas", rules: moves(rules) },
    { heading: "El crupier", rules: dealer(rules) },
    { heading: "Los pagos", rules: payouts(rules) },
    chipsSection(table),
    clockSection("given", table),
  ],
};
