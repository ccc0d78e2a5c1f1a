// Spanish is translated into English word by word, so that the rest of the reader needs only English patterns.
import { memoizeByText } from "./sheet.ts";

const WORDS_BY_ENGLISH = {
  hit: "pedir pide pida pido pides robar roba tomar toma",
  stand:
    "plantarse plantarte plantarme plantar planta plantate planto plantas plantese quedarse quedarte quedar quedate quedo parar pararse mantenerse mantener",
  double: "doblar doblarse dobla doble doblo doblas duplicar duplica",
  split: "separar separa separo separas separacion dividir divide divido divides division abrir abre partir",
  surrender:
    "rendirse rendirte rendirme rendir rindete rinde rindo rindes rendicion retirarse retirarme retiro retirar retirate abandonar abandona",
  raise: "subir sube subo",
  wild: "comodin",
  insurance: "seguro asegurar asegurarse",
  hard: "duro dura duros duras",
  soft: "blando blanda blandos blandas suave suaves flexible flexibles",
  pair: "par pareja",
  pairs: "pares parejas",
  hand: "mano manos jugadas",
  totals: "totales",
  total: "suma puntos puntuacion",
  player: "jugador",
  dealer: "crupier banca repartidor",
  move: "jugada accion movimiento",
  type: "tipo seccion grupo",
  bet: "apuesta",
  card: "carta",
  cards: "cartas",
  table: "tabla tablas",
  strategy: "estrategia",
  basic: "basica",
  rows: "fila filas",
  first: "primeras",
  late: "tardia",
  two: "dos",
  twos: "doses",
  threes: "treses",
  fours: "cuatros",
  fives: "cincos",
  sixes: "seises",
  sevens: "sietes",
  eights: "ochos",
  nines: "nueves",
  tens: "dieces",
  aces: "ases",
  face: "figura figuras",
  index: "indice",
  deviations: "desviacion desviaciones desvios",
  count: "cuenta conteo",
  decks: "baraja barajas mazo mazos",
  allowed: "permite permitido permitida puede puedes posible",
  use: "usa usar juega jugar mira ver consulta",
  against: "contra frente",
  except: "excepto salvo",
  but: "pero",
  always: "siempre",
  never: "nunca",
  only: "solo",
  when: "cuando",
  with: "con",
  if: "si",
  or: "o",
  and: "y",
  is: "es esta",
  of: "de del",
  more: "mas superior mayor",
  less: "menos inferior menor",
  rescue: "rescate",
  free: "gratis",
  spades: "picas",
  hearts: "corazones",
  diamonds: "diamantes",
  clubs: "treboles",
  true: "verdadero",
  false: "falso",
  "": "el la los las se te me",
};

const WORDS = new Map(
  Object.entries(WORDS_BY_ENGLISH).flatMap(([english, words]) =>
    words.split(" ").map((word) => [word, english] as const),
  ),
);

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\bdobl\w+ (despues de|tras) (separar|dividir|abrir)/g, "das"],
  [
    /\bsi no (se |te )?(puedes?|permite|esta permitid[oa]|es posible)( (dobl|rend|separ|divid)\w+)?/g,
    "if not allowed",
  ],
  [/\b(si ?no|de lo contrario|en otro caso|en caso contrario)\b/g, "else"],
  [/^(otra )?carta\W*$|^otra\W*$|\b(pedir|pide|tomar|toma|robar) (una |otra )?carta\b/g, "hit"],
  [/\b(tras|despues de) doblar\b/g, "after doubling"],
  [/\bsegun el numero de cartas\b/g, "by number of cards"],
  [/\bsegun los palos\b/g, "by suits"],
  [/\b(un|del mismo) palo\b/g, "suited"],
  [/\bcon mas cartas\b/g, "later"],
  [/\b(cuenta|conteo) (real|verdader[oa])\b/g, "true count"],
  [/(?<=\d) y medi[oa]\b/g, ".5"],
  [/(?<=\d) (a|al|hasta) (?=(a[-,]?)?\d)/g, " to "],
  [/\by luego\b/g, "then"],
  [/^hasta /, "up to "],
  [/\bmenos de\b/g, "less than"],
  [/\bmas de\b/g, "more than"],
];

/** The text in English, in lower case and without accents. English words pass through. */
export const toEnglish = memoizeByText((text): string => {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  // Most cells are a number or a letter.
  if (plain.length < 3 || !/[a-z]{2}| [a-z] /.test(plain)) return plain;
  return PHRASES.reduce((result, [phrase, english]) => result.replace(phrase, english), plain)
    .replace(/[a-z]+/g, (word) => WORDS.get(word) ?? word)
    .replace(/ +/g, " ")
    .trim();
});
