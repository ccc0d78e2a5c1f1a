import type { Note } from "../../analysis/grade/reading.ts";
import type { StudyText } from "./study.en.ts";

const MOVES = { hit: "pedir", stand: "plantarse", double: "doblar", split: "separar", surrender: "rendirse" };
const SHAPES = {
  grid: "cuadrícula",
  "dealer-down-the-side": "crupier en las filas",
  "cell-per-row": "una casilla por fila",
};

const handName = (hand: string): string =>
  hand.replace(/^hard (.*)/, "$1 duro").replace(/^soft (.*)/, "$1 blando");

const place = (at: string): string =>
  at
    .replace(/\brow\b/, "fila")
    .replace(/\bline\b/, "línea")
    .replace(/\bcolumn\b/, "columna")
    .replace("of sheet", "de la hoja");

function note(each: Note): string {
  switch (each.code) {
    case "filled":
      return `Faltan ${each.hands.map(handName).join(", ")}: se juega ${MOVES[each.move]}.`;
    case "by-total":
      return `Se juegan por su total: ${each.hands.join("; ")}.`;
    case "unused-rows":
      return `Filas que no se usan: ${each.hands.map(handName).join("; ")}.`;
    case "skipped":
      return `Se toma por un título o una nota (${place(each.at)}): ${each.text}`;
    default:
      return each.message;
  }
}

export const es: StudyText = {
  failed: "No se ha podido calcular. Comprueba la conexión y recarga.",
  working: "Calculando…",
  caveats: {
    "dry-shoe":
      "Con tan pocas cartas, la ronda podría agotarlas. Esa ronda cuenta como nula, cuando en la mesa se barajarían los descartes, así que la cifra se acerca a cero más de lo debido.",
    "resplit-any":
      "Separar cartas distintas más de una vez es una estimación: cada mano se valora con una sola carta más fuera del sabot. Puede errar un poco en ambos sentidos.",
    "unknown-ranks":
      "Aquí solo se separan dieces iguales, y no se sabe cuáles quedan. Se suponen repartidos por igual, así que la cifra se queda corta.",
  },
  edge: {
    house: "Ventaja de la casa",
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
    cell: (cell) => cell.map((move) => MOVES[move]).join("; si no, "),
    hand: "Mano",
    anyCard: "Jugada",
    intro: "Para las reglas de tu mesa. Tu mano está a un lado, y arriba la carta del crupier.",
    introNoUpCard: "Para las reglas de tu mesa, contra una banca que pide hasta ganar o pasarse.",
    legend: "Leyenda",
    byChart: "Esta tabla",
    byBestPlay: "El mejor juego",
    valuesHelp:
      "Lo que se gana o pierde de media, de cada apuesta inicial. El mejor juego mira además qué cartas forman el total.",
    download: "Descargar",
  },
  grade: {
    title: "Evalúa tu propia tabla",
    choose: "Elige un archivo",
    drop: "o suéltalo en esta página",
    formats:
      "CSV, TSV, texto, Markdown, JSON o xlsx, con las jugadas en inglés. No sale de este dispositivo.",
    tooLarge: (megabytes) => `Ese archivo pasa de ${megabytes} MB, mucho más que cualquier tabla.`,
    yours: "Tu tabla",
    ours: "La mejor tabla",
    howRead: "Cómo se ha leído",
    format: (format) => `Formato: ${format}`,
    block: ({ shape, at, hands }) => `${hands} manos desde ${place(at)} (${SHAPES[shape]})`,
    note,
    wrong: (count) =>
      count === 0
        ? "Ninguna casilla errónea"
        : count === 1
          ? "1 casilla errónea"
          : `${count} casillas erróneas, de peor a mejor`,
    under: (least) => `menos del ${least}`,
    against: (hand, upCard) => `${handName(hand)} contra ${upCard}`,
    instead: (plays, best) => `Tú: ${plays}. Lo mejor: ${best}.`,
  },
};
