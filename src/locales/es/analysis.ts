import { quote, totalText } from "../../util/text.ts";
import type * as english from "../en/analysis.ts";
import { number } from "./numbers.ts";

export const caveats: typeof english.caveats = {
  "dry-shoe":
    "Con tan pocas cartas, la ronda podría agotarlas. Esa ronda cuenta como nula, cuando en la mesa se barajarían los descartes, así que la cifra se acerca a cero más de lo debido. Además, una mano separada recibe cartas que usaría la otra, y el seguro no se devuelve.",
  "resplit-any":
    "Separar cartas distintas más de una vez es una estimación: cada mano se valora con una sola carta más fuera del sabot. Puede errar un poco en ambos sentidos.",
  "resplit-tagged":
    "Aquí se vuelven a separar cartas iguales por las que el juego también paga un premio. Ambas cosas se tratan como independientes, así que la cifra puede errar un poco en cualquier sentido.",
  "unknown-ranks":
    "Aquí solo se separan dieces iguales, y no se sabe cuáles quedan. Se suponen repartidos por igual, así que la cifra se queda corta.",
  "player-bank":
    "La banca la lleva una persona, y estos valores suponen que juega como la casa. Quien sepa leer la mesa puede hacerlo mejor, y entonces la cifra peca de optimista.",
};

export const remarks: typeof english.remarks = {
  "early-surrender": () =>
    "Como el crupier no mira, es rendición temprana, que vale más que la tardía habitual.",
  "early-surrender-ten": () =>
    "Como el crupier no mira bajo un diez, contra dieces es rendición temprana, que vale más que la tardía habitual.",
  "even-money-short-pay": ({ pays }) =>
    `Con el pago a la par, es más favorable que el ${pays} de los casinos, que no lo ofrece.`,
};

const figure = (value: number): string => number(value, { maximumSignificantDigits: 15 }).replace("-", "−");

const tagOrder = ({ values, wild }: english.Tags): string =>
  `${values.length} valores, para ${wild ? "el comodín y luego " : ""}las cartas que valen ${values
    .slice(wild ? 1 : 0)
    .map(totalText)
    .join(", ")}`;

const notWhole = (what: string, { given, least, most }: english.OutOfRange): string =>
  `${what} debe ser un entero de ${figure(least)} a ${figure(most)}, no ${figure(given)}.`;

/** In tags and ramps, a comma separates the items. */
const POINT = "Los decimales van con punto.";

export const simProblems: typeof english.simProblems = {
  "unknown-count": ({ name, ...tags }) => `Hacen falta ${tagOrder(tags)}; no ${quote(name)}.`,
  "unfit-count": ({ system, title, ...tags }) =>
    `${system} no sirve para las cartas de ${title}. Escribe ${tagOrder(tags)}.`,
  "tag-number": ({ given, ...tags }) => `Hacen falta ${tagOrder(tags)}; hay ${given}. ${POINT}`,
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
    `La escala apuesta de 0 a ${figure(most)} unidades, con dos decimales como mucho; no es así en ${quote(step)}.`,
  "step-hands": ({ step, most }) =>
    `Una escala juega de 1 a ${most} manos, como "3:2x6", que juega dos de 6 unidades; no es así en ${quote(step)}.`,
  "too-many-hands": ({ hands, others, most }) =>
    `La mesa tiene ${most} ${most === 1 ? "puesto" : "puestos"}: no caben ${hands} manos${others > 0 ? ` junto a otras ${others}` : ""}.`,
  "leave-below": ({ least, most }) =>
    `La cuenta para levantarse debe ser un entero de ${least} a ${most}, que es la de un sabot nuevo.`,
  "step-twice": ({ count }) => `La escala da dos veces la cuenta ${figure(count)}. Deja solo una.`,
  "step-overlap": ({ step, count }) =>
    `La escala da dos apuestas a la cuenta ${figure(count)}, porque ${quote(step)} también la abarca. Deja solo una.`,
  "below-twice": () => 'La escala admite un solo paso con "<". Escribe los demás como cuenta:unidades.',
  rounds: (range) => notWhole("El número de rondas", range),
  "insure-at": (range) => notWhole("La cuenta para asegurarse", range),
  seats: ({ title, ...range }) => notWhole(`El número de puestos en ${title}`, range),
  bankroll: ({ given }) => `El capital debe ser un número de unidades mayor que 0, no ${figure(given)}.`,
  "standard-error": ({ least }) =>
    `El error deseado debe ser al menos del ${figure(100 * least)} %. Prueba con 0,02.`,
};

export const noRamp: typeof english.noRamp = {
  noShoe:
    "Ninguna escala gana: se baraja en cada ronda, así que la cuenta nunca se mueve. Hace falta un sabot con carta de corte.",
  noAdvantage:
    "Ninguna escala gana: este conteo casi nunca encuentra ventaja. Haría falta un corte más profundo, mejores reglas u otro conteo.",
  spreadTooSmall: ({ spread, enterAt }) =>
    `Ninguna escala gana con este abanico. Haría falta un abanico de ${number(spread)} solo para no perder, o apostar solo desde la cuenta ${number(enterAt, { signDisplay: "exceptZero" })}.`,
  bankrollTooSmall: ({ bankroll, riskOfRuin }) =>
    `Ninguna escala queda dentro de este riesgo. La más segura tiene un riesgo de ruina del ${number(riskOfRuin, { style: "percent", maximumFractionDigits: 1 })}, y necesitaría un capital de ${number(bankroll)}. También ayudaría un mínimo más bajo.`,
};
