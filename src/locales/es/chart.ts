import { cellCode, longLabel, SPANISH_LETTERS } from "../../analysis/chart/codes.ts";
import type { StudyText } from "../en/chart.ts";

const MOVES = { hit: "pedir", stand: "plantarse", double: "doblar", split: "separar", surrender: "rendirse" };

export const es: StudyText = {
  failed: "No se ha podido calcular. Comprueba la conexión y recarga.",
  working: "Calculando…",
  yesOrNo: (value) => (value ? "sí" : "no"),
  caveats: {
    "dry-shoe":
      "Con tan pocas cartas, la ronda podría agotarlas. Esa ronda cuenta como nula, cuando en la mesa se barajarían los descartes, así que la cifra se acerca a cero más de lo debido. Además, una mano separada recibe cartas que usaría la otra, y el seguro no se devuelve.",
    "resplit-any":
      "Separar cartas distintas más de una vez es una estimación: cada mano se valora con una sola carta más fuera del sabot. Puede errar un poco en ambos sentidos.",
    "unknown-ranks":
      "Aquí solo se separan dieces iguales, y no se sabe cuáles quedan. Se suponen repartidos por igual, así que la cifra se queda corta.",
  },
  edge: {
    house: "Ventaja de la banca",
    player: "Ventaja del jugador",
    help: "De cada apuesta inicial, con el mejor juego",
    estimate: "Estimada, con el mejor juego",
  },
  chart: {
    title: (game) => `Tabla de ${game}`,
    sections: {
      hard: "Manos duras",
      soft: "Manos blandas",
      pairs: "Parejas",
      "first-two": "Dos primeras cartas",
      later: "Con más cartas",
      totals: "Totales",
    },
    label: longLabel,
    code: (cell) => cellCode(cell, SPANISH_LETTERS),
    cell: (cell) => cell.map((move) => MOVES[move]).join("; si no, "),
    hand: "Mano",
    anyCard: "Jugada",
    intro: "Para las reglas de tu mesa. Tu mano está a un lado, y arriba la carta del crupier.",
    introNoUpCard: "Para las reglas de tu mesa. La banca no enseña carta, así que solo cuenta tu mano.",
    legend: "Leyenda",
    worth: "Cuánto vale",
    byChart: "Esta tabla",
    byBestPlay: "El mejor juego",
    valuesHelp:
      "Lo que se gana o pierde de media, de cada apuesta inicial. El mejor juego mira además qué cartas forman el total.",
    download: "Descargar",
  },
};
