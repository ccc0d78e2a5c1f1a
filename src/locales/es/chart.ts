import type * as english from "../en/chart.ts";
import { caveats } from "./analysis.ts";
import { number } from "./numbers.ts";

const moveNames = {
  hit: "pedir",
  stand: "plantarse",
  double: "doblar",
  split: "separar",
  surrender: "rendirse",
  raise: "subir",
};

export const cellText: typeof english.cellText = (moves) =>
  moves[0] === "raise" && moves.length > 1
    ? `subir y luego ${cellText(moves.slice(1))}`
    : moves.map((move) => moveNames[move]).join("; si no, ");

export const chart: typeof english.chart = {
  letters: { hit: "p", stand: "m", double: "d", split: "s", surrender: "r", raise: "s" },
  cell: cellText,
  sections: {
    hard: "Manos duras",
    soft: "Manos blandas",
    pairs: "Parejas",
    "first-two": "Dos primeras cartas",
    later: "Con más cartas",
    totals: "Totales",
    "with-wild": "Con el comodín",
    "hard-cards": "Duras, según el número de cartas",
    "soft-cards": "Blandas, según el número de cartas",
    suits: "Según los palos",
    "hard-doubled": "Duras, tras doblar",
    "soft-doubled": "Blandas, tras doblar",
    "hard-free": "Duras, en una mano gratis",
    "soft-free": "Blandas, en una mano gratis",
  },
  suited: "un palo",
  exceptions:
    "Las últimas secciones son excepciones: si la casilla está vacía, juega como con menos cartas, o como en las secciones anteriores.",
  doubled: "Tras doblar, plántate salvo que la casilla diga otra cosa.",
  raise: "Solo se sube con la primera carta. Sube el máximo, y sigue jugando como diga la casilla.",
  wild: "La estrella es el comodín. El número que la sigue es lo que suman tus otras cartas.",
  hand: "Mano",
  anyCard: "Jugada",
  byChart: "Esta tabla",
  byBestPlay: "El mejor juego",
};

export const printedChart: typeof english.printedChart = {
  ...chart,
  caveats,
  title: (game) => `Tabla de ${game}`,
  defaultOptions: "Opciones habituales",
  optionFlags: null,
  csvSection: "Tipo",
  continued: (section) => `${section} (sigue)`,
  upCard: "carta del crupier",
  dealerTotal: "total del crupier",
  ten: "10",
  percent: (ev) =>
    number(ev, { style: "percent", minimumFractionDigits: 4, signDisplay: "exceptZero" }).replace("-", "−"),
  pairs: "Una pareja que no se puede separar se juega por su total.",
  later: "Con tres cartas o más se juega por el total.",
  softDealer: "La S indica un total blando del crupier.",
  insurance: "No te asegures nunca.",
  insuranceGains: "Con estas reglas el seguro compensa, y los valores lo cuentan en cada mano en que es así.",
  takeEvenMoney: "Cobra a la par.",
  declineEvenMoney: "No cobres a la par.",
  values: "Los valores son el resultado esperado del jugador por apuesta inicial.",
  inexact: (caveat) => `No es exacto. ${caveat}`,
};

export const study: typeof english.study = {
  failed: "No se ha podido calcular. Comprueba la conexión y recarga.",
  working: "Calculando…",
  yes: "sí",
  no: "no",
  sideBet: { off: "no se ofrece", on: "se ofrece", odds: (odds) => `paga ${odds.join(" / ")} a 1` },
  caveats,
  edge: {
    house: "Ventaja de la banca",
    player: "Ventaja del jugador",
    help: "De cada apuesta inicial, con el mejor juego",
    estimate: "Estimada, con el mejor juego",
  },
  chart: {
    ...chart,
    title: (game) => `Tabla de ${game}`,
    intro: "Para las reglas de tu mesa. Tu mano está a un lado, y arriba la carta del crupier.",
    introNoUpCard: "Para las reglas de tu mesa. La banca no enseña carta, así que solo cuenta tu mano.",
    legend: "Leyenda",
    exceptionsTitle: "Excepciones",
    blank: "sin excepción",
    cardsHelp: "14 (4+) es un 14 de cuatro cartas o más.",
    suitsHelp: "Para estas dos cartas. Una fila que no nombra palo vale para cualquiera.",
    freeHelp: "Una mano gratis es la que apostó la casa cuando separaste.",
    withCards: (total, cards) => `${total}, con ${cards} cartas o más`,
    inSuit: (cards, suit) => `${cards} de ${suit}`,
    wildCard: "comodín",
    worth: "Cuánto vale",
    valuesHelp:
      "Lo que se gana o pierde de media, de cada apuesta inicial. El mejor juego mira además qué cartas forman el total.",
    download: "Descargar",
  },
  parSheet: {
    link: "Ficha técnica",
    linkHelp: "La probabilidad de cada resultado, los totales de la banca y lo que vale cada regla.",
    slow: "En un móvil puede tardar un minuto o más.",
    inPercent: "Las probabilidades están en porcentaje.",
    now: (value) => `Ahora: ${value}`,
    chart: "Tabla de estrategia",
    download: "Descargar",
    downloadHelp: "Un archivo HTML, para guardar o imprimir.",
    solving: (done) => `Calculando lo que vale cada regla: van ${done}.`,
  },
};
