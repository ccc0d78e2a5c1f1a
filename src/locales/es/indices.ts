import { listOf } from "../../util/text.ts";
import type * as english from "../en/indices.ts";
import { cellText } from "./chart.ts";
import { against, cited, grader } from "./grader.ts";
import { number } from "./numbers.ts";

const SKIPPED = {
  "not-an-index": "no se lee como un índice",
  "no-effect": "no cambia ninguna jugada con estas reglas",
};

export const indices: typeof english.indices = {
  title: "Qué aprender",
  intro:
    "Cada índice, según lo que añade en una hora con tus apuestas. 4+ es desde 4, y −1− es por debajo de −1.",
  none: "Ninguna cuenta pide apartarse de la tabla.",
  perHour: "Fichas por hora",
  insurance: "Seguro",
  evenMoney: "Cobro a la par",
  never: "nunca",
  byChart: "la tabla",
  played: "En uso",
  showAll: (count) => `Ver los ${number(count)}`,
  showFewer: "Ver menos",
  downloadCard: "Tarjeta (SVG)",
  downloadList: "Lista (CSV)",
  cardHelp: (count) => `La tarjeta es la tabla con los índices que usas: ${number(count)}.`,
  cardHelpBest: (count) => `La tarjeta es la tabla con los ${number(count)} mejores.`,
  own: {
    title: "Tus propios índices",
    help: "Filas de mano, carta del crupier, cuenta y jugada, o una cuadrícula de 4+ y −1−, en CSV, texto o xlsx. El archivo no sale de este dispositivo, pero el enlace a esta página lleva sus índices.",
    choose: "Elegir un archivo",
    remove: "Quitar",
    worth: (yours, best) => `Los tuyos añaden ${yours} fichas por hora. Todos los nuestros, ${best}.`,
    cost: "Frente a los nuestros, por hora",
    versus: (yours, best) => `Tú: ${yours}. Nosotros: ${best}.`,
    missing: "Los mejores que te faltan",
    skipped: (skipped) => `Se omite ${cited(skipped)}: ${SKIPPED[skipped.reason]}.`,
  },
  card: {
    title: (game) => `Índices de ${game}`,
    insure: (count) => `Asegúrate con ${count}.`,
    evenMoney: (count) => `Cobra a la par con ${count}.`,
    convention: (stand, hit) =>
      `Una casilla enmarcada tiene un índice: "${stand} 4+" es plantarse con una cuenta de 4 o más, y "${hit} −1−" es pedir por debajo de −1. Con otras cuentas, juega según su color.`,
    tags: (tags) => `Valores, desde la carta más baja, con el as como 1: ${tags}.`,
    trueCount: "Las cuentas son reales, redondeadas hacia abajo.",
    runningCount: (start) => `Las cuentas son corrientes, y empiezan en ${start}.`,
    values: "Las cifras de arriba son por apuesta inicial, sin contar cartas.",
    noShoe: "Se baraja en cada ronda, así que estos índices apenas ganan nada.",
  },
  problems: {
    ...grader.problems,
    "no-indices": () =>
      "No se encontró ningún índice. Escribe filas de mano, carta del crupier, cuenta y jugada, como 16,10,0,plantarse, o una cuadrícula con las cartas del crupier arriba y casillas como 4+ y -1-.",
    "too-many-indices": ({ most }) => `El archivo tiene más de ${number(most)} índices.`,
    "rival-columns": ({ first, second }) =>
      `${cited(first)} y ${cited(second)} encabezan columnas del mismo tipo. Deja una de cuentas y una de jugadas.`,
    "bad-up-card": ({ cell }) => `${cited(cell)} no es una carta del crupier en la tabla de este juego.`,
    "bad-index": ({ cell }) =>
      `${cited(cell)} no es un índice. Escribe una cuenta entera y, si quieres, la jugada, como 4+, -1- o "plantarse 0+".`,
    "bad-insurance": ({ cell }) =>
      `${cited(cell)} no dice desde qué cuenta asegurarse. Escribe una cuenta entera, como 3+.`,
    "insurance-twice": ({ first, second }) =>
      `El seguro tiene dos cuentas: ${cited(first)} y ${cited(second)}. Deja una.`,
    "index-twice": ({ hand, vs, first, second }) =>
      `Dos índices de ${against(hand, vs)} se contradicen: ${cited(first)} y ${cited(second)}. Deja uno.`,
    "no-move": ({ cell, hand, vs }) =>
      `${cited(cell)} no dice qué sustituye a la jugada de la tabla en ${against(hand, vs)}. Escríbela, como en "plantarse 4+".`,
    "several-moves": ({ cell, hand, vs, moves }) =>
      `${cited(cell)} puede ser ${listOf(
        moves.map((move) => cellText([move])),
        "o",
      )} en ${against(hand, vs)}. Escribe la jugada, como en "plantarse 4+".`,
    "s-on-pair": ({ cell, hand, vs }) =>
      `${cited(cell)} puede ser plantarse o separar en ${against(hand, vs)}. Escribe la palabra entera.`,
    "split-total": ({ cell, hand, vs }) =>
      `${cited(cell)} separa ${against(hand, vs)}, que es un total. Escribe las dos cartas, como 10,10, o la palabra "pedir".`,
  },
};
