import { type GameGuide, given, type RuleText, ruling } from "../../core/words.ts";
import type { presets, SevenAndAHalfRules } from "../../games/seven-and-a-half/options.ts";
import { chipsSection, clockSection } from "./guides.ts";

type Chapter = (rules: SevenAndAHalfRules) => RuleText[];

const deck: Chapter = ({ cards }) => [
  given("Acércate a siete y media más que la banca, sin pasarte. Todas las cartas se dan boca arriba."),
  given("Se juega con baraja española. Las cartas del 1 al 7 valen su número, y las demás, medio punto."),
  ruling(
    cards === 40
      ? "La baraja tiene 40 cartas: del 1 al 7, sota, caballo y rey de cada palo."
      : "La baraja tiene 48 cartas: entran los ochos y los nueves, que valen medio punto como la sota, el caballo y el rey.",
    "La descripción habla de cuarenta cartas, pero da valor al 8 y al 9, así que se puede elegir cualquiera de las dos barajas.",
  ),
  ruling("Se baraja antes de cada ronda."),
];

const play: Chapter = () => [
  ruling("Un jugador se enfrenta a la banca."),
  ruling(
    "Cada uno recibe su primera carta al empezar su turno, sin pedirla.",
    "Plantarse sin cartas solo podría perder.",
  ),
  given(
    "Empieza el jugador, que pide cartas de una en una o se planta. Si se pasa de siete y media, gana la banca en el acto.",
  ),
  ruling("Con siete y media justas la mano se planta sola, y no hay premio."),
  given("Después juega la banca. Gana si iguala o supera al jugador, y pierde si se pasa de siete y media."),
];

const banking: Chapter = ({ bank, nextBank }) =>
  bank === "house"
    ? [
        given("La casa lleva la banca, y siempre juega a ganarte."),
        ruling("La casa deja de pedir en cuanto te iguala o te supera.", "En ese momento ya ha ganado."),
      ]
    : [
        given(
          "Juegan dos personas, una contra otra. La banca se sortea, juega primero la otra persona, y luego la banca pide o se planta a su gusto.",
        ),
        ruling(
          nextBank === "random"
            ? "La banca se sortea de nuevo en cada ronda."
            : "Tras el primer sorteo, la banca cambia de manos en cada ronda.",
        ),
        ruling(
          "La banca pierde si se planta por detrás. Si va por delante aún puede pedir, y puede pasarse.",
        ),
        ruling(
          "Quien lleva la banca paga y cobra de sus propias fichas, así que la apuesta no puede superarlas.",
        ),
      ];

const scoring: Chapter = () => [
  ruling(
    "La mesa lleva la cuenta de las victorias. Si hay apuesta, se paga 1 a 1.",
    "En la descripción no se apuesta.",
  ),
];

export const guide: GameGuide<SevenAndAHalfRules, keyof typeof presets> = {
  options: {
    cards: {
      label: "Baraja",
      help: "La baraja grande añade ochos y nueves, que valen medio punto.",
      values: { 40: "40 cartas", 48: "48 cartas" },
    },
    bank: {
      label: "La banca es",
      help: "Juega contra la casa, o contra otra persona.",
      values: { house: "La casa", player: "Otro jugador" },
    },
    nextBank: {
      label: "La siguiente banca",
      help: "Con dos jugadores, quién la lleva tras la primera ronda.",
      values: { random: "Se sortea cada ronda", alternate: "Por turnos" },
    },
  },
  presets: {
    standard: { label: "Contra la banca", help: "Juegas contra la casa, con cuarenta cartas." },
    "two-players": { label: "Dos jugadores", help: "Dos personas, y la banca se sortea." },
  },
  sections: (rules, table) => [
    { heading: "Las cartas", rules: deck(rules) },
    { heading: "El juego", rules: play(rules) },
    { heading: "La banca", rules: banking(rules) },
    { heading: "El marcador", rules: scoring(rules) },
    chipsSection(table),
    clockSection("ruling", table),
  ],
};
