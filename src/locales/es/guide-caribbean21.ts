import { type GameGuide, given, type RuleText, ruling } from "../../core/words.ts";
import { type Caribbean21Rules, options, type presets } from "../../games/caribbean21/options.ts";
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

type Chapter = (rules: Caribbean21Rules) => RuleText[];

const aim: Chapter = () => [
  given("Acércate a 21 más que el crupier, sin pasarte. Las figuras valen 10, y el as vale siempre 1."),
  given(
    "Un as con dos cartas de valor diez es un Caribbean 21. Supera a cualquier otro 21, incluso tras separar.",
  ),
  ruling(
    "Un Caribbean 21 son esas tres cartas y ninguna más, en cualquier orden. El crupier también puede hacerlo, y gana a cualquier otro 21.",
  ),
  ruling("Si pasas de 21 pierdes en el acto, aunque luego se pase también el crupier."),
];

const deal: Chapter = ({ decks, penetration }) => [
  (decks === options.decks.default ? given : ruling)(`El sabot lleva ${decksText(decks)} de 52 cartas.`),
  given("Recibes dos cartas y el crupier una, todas a la vista. No hay carta tapada."),
  ruling("Se da una carta a cada puesto, luego una segunda, y por último la del crupier."),
  SEAT_ORDER,
  ...shoeRules(penetration),
];

const splitting: Chapter = ({ maxHands }) =>
  maxHands === 1
    ? [NO_SPLITTING]
    : [
        given(
          "Separar: dos cartas cualesquiera, iguales o no, forman dos manos, y cada una recibe otra carta. Los ases no son excepción.",
        ),
        ruling("Solo se separa una mano de exactamente dos cartas."),
        SPLIT_ORDER,
        ruling(
          maxHands === 2 ? "Puedes separar una vez." : `Puedes separar hasta tener ${maxHands} manos.`,
          "La descripción no pone límite, pero habla de separar las dos cartas iniciales, y con una tercera mano el mejor juego gana a la casa cerca de un 8 %. Por eso lo habitual es una sola vez.",
        ),
      ];

const moves: Chapter = (rules) => [
  given("Puedes pedir carta o plantarte."),
  given(
    "Puedes doblar en cualquier momento con dos cartas o más: tras pedir, tras separar e incluso tras doblar. Después aún puedes pedir.",
  ),
  ruling("Cada vez se dobla todo lo que lleva la mano y se recibe una carta. Luego la mano sigue."),
  ...splitting(rules),
  given(
    "Puedes rendirte en cualquier momento, por la mitad de todo lo apostado en la mano. Las manos separadas se rinden una a una.",
  ),
  ruling(
    "«En cualquier momento» es siempre que te toque decidir. Una mano que se ha pasado o plantado ha terminado.",
  ),
  ruling(
    rules.insurance
      ? "Una mano de 21 se planta sola, salvo que aún puedas asegurarte. Entonces eliges entre plantarte, rendirte o asegurarte."
      : "Una mano de 21 se planta sola.",
  ),
];

const insuring: Chapter = ({ insurance }) =>
  insurance
    ? [
        given(
          "Si el crupier muestra un as, puedes asegurarte cuando quieras y por lo que quieras, y añadir más después, hasta la mitad de tu apuesta total.",
        ),
        given(
          "El seguro se resuelve al final. Paga 9 a 1 si las dos cartas siguientes del crupier valen diez.",
        ),
        ruling(
          "El tope es la mitad de lo que tu puesto tiene aún en juego, en el momento de comprarlo. El seguro nunca se devuelve.",
        ),
        ruling("Tras asegurarte sigue siendo tu turno, y el reloj no se detiene."),
      ]
    : [ruling("Esta mesa no ofrece seguro.")];

const dealer: Chapter = ({ insurance }) => [
  ruling(
    "El crupier pide con 16 o menos y se planta con 17, aunque todas las manos que queden sean Caribbean 21.",
    "La descripción no dice cuándo pide; otras versiones del juego dan esta regla.",
  ),
  ruling(
    `Si no queda ninguna mano en juego, el crupier no pide${insurance ? ", salvo dos cartas justas para resolver el seguro" : ""}.`,
  ),
];

const payouts: Chapter = ({ bonusOn, bonusAfterSplit, playerWinsTopTie }) => [
  given("Una mano ganada paga 1 a 1."),
  ...(bonusAfterSplit
    ? [ruling("Un Caribbean 21 paga 3 a 2, también tras separar.")]
    : [
        given("Un Caribbean 21 paga 3 a 2, pero solo en la mano inicial."),
        ruling("La mano inicial es la que no se ha separado. Tras separar, un Caribbean 21 paga 1 a 1."),
      ]),
  ruling(
    bonusOn === "stake"
      ? "El 3 a 2 se paga sobre todo lo apostado en la mano, también lo doblado."
      : "El 3 a 2 se paga sobre la apuesta inicial, y lo doblado se paga 1 a 1.",
    "Lo habitual es pagarlo sobre todo lo apostado en una mano sin separar, lo que deja a la casa un 0,112 % frente al mejor juego. Las descripciones del juego en línea difieren, y citan un 0,19 %. La variante «En línea» las interpreta de un modo que da un 0,1906 %. No es la habitual, porque rompe la regla de que el crupier gana todos los empates y puede coincidir por azar.",
  ),
  ...(playerWinsTopTie
    ? [ruling("El crupier gana todos los empates menos uno: tu Caribbean 21 gana al suyo.")]
    : [
        given("El crupier gana todos los empates."),
        ruling("El empate entre dos Caribbean 21 también es del crupier."),
      ]),
];

export const guide: GameGuide<Caribbean21Rules, keyof typeof presets> = {
  options: {
    decks: DECKS_WORDS,
    maxHands: MAX_HANDS_WORDS,
    bonusOn: {
      label: "El 3 a 2 se paga sobre",
      help: "Si un Caribbean 21 cobra 3 a 2 también por lo doblado, o solo por la apuesta inicial.",
      values: { stake: "Todo lo apostado", bet: "La apuesta inicial" },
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
    penetration: PENETRATION_WORDS,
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
  sections: (rules, table) => [
    { heading: "El objetivo", rules: aim(rules) },
    { heading: "El reparto", rules: deal(rules) },
    { heading: "Tus jugadas", rules: moves(rules) },
    { heading: "El seguro", rules: insuring(rules) },
    { heading: "El crupier", rules: dealer(rules) },
    { heading: "Los pagos", rules: payouts(rules) },
    chipsSection(table),
    clockSection("ruling", table),
  ],
};
