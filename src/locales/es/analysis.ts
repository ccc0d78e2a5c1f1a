import type { OutOfRange, SimProblem } from "../../analysis/simulator/problems.ts";
import type { Messages } from "../../core/messages.ts";
import { gameId } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { totalText } from "../../web/i18n/format.ts";
import { SPANISH_WORDS } from "./games.ts";

const number = (value: number): string =>
  value.toLocaleString("es", { maximumSignificantDigits: 15 }).replace("-", "−");
const title = (game: string): string => SPANISH_WORDS[gameId(game)].title;
const tagOrder = (values: readonly number[]): string =>
  `${values.length} valores, para las cartas que valen ${values.map(totalText).join(", ")}`;
const notWhole = (what: string, { given, least, most }: OutOfRange): string =>
  `${what} debe ser un entero de ${number(least)} a ${number(most)}, no ${number(given)}.`;

/** In tags and ramps a comma parts the items. */
const POINT = "Los decimales van con punto.";

export const problems: Messages<SimProblem> = {
  "unknown-count": ({ name, values }) => `Hacen falta ${tagOrder(values)}; no ${quote(name)}.`,
  "unfit-count": ({ system, game, values }) =>
    `${system} no sirve para las cartas de ${title(game)}. Escribe ${tagOrder(values)}.`,
  "tag-number": ({ given, values }) => `Hacen falta ${tagOrder(values)}; hay ${given}. ${POINT}`,
  "bad-tag": ({ given, largest }) =>
    `Cada valor es un número de −${largest} a ${largest}, con dos decimales como mucho; no ${quote(given)}.`,
  "flat-tags": () =>
    "El valor más alto y el más bajo deben diferir al menos en 1, o la cuenta apenas se movería.",
  "empty-ramp": () => 'La escala necesita al menos un paso cuenta:unidades, como en "1:2,2:4,3:8".',
  "bad-step": ({ step }) =>
    `Cada paso de la escala es cuenta:unidades, como en "1:2,2:4,3:8"; no ${quote(step)}. ${POINT} "<1:0" es la apuesta por debajo de una cuenta.`,
  "step-count": ({ step, furthest }) =>
    `En la escala, la cuenta es un entero de −${furthest} a ${furthest}; no lo es en ${quote(step)}.`,
  "step-units": ({ step, most }) =>
    `La escala apuesta de 0 a ${number(most)} unidades, con dos decimales como mucho; no es así en ${quote(step)}.`,
  "step-twice": ({ count }) => `La escala da dos veces la cuenta ${number(count)}. Deja solo una.`,
  "step-overlap": ({ step, count }) =>
    `La escala da dos apuestas a la cuenta ${number(count)}, porque ${quote(step)} también la abarca. Deja solo una.`,
  "below-twice": () => 'La escala admite un solo paso con "<". Escribe los demás como cuenta:unidades.',
  rounds: (range) => notWhole("El número de rondas", range),
  "insure-at": (range) => notWhole("La cuenta para asegurarse", range),
  seats: ({ game, ...range }) => notWhole(`El número de puestos en ${title(game)}`, range),
  bankroll: ({ given }) => `El capital debe ser un número de unidades mayor que 0, no ${number(given)}.`,
  "standard-error": ({ least }) =>
    `El error deseado debe ser al menos del ${number(100 * least)} %. Prueba con 0,02.`,
};
