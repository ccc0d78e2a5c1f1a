import { listOf, printable, quote } from "../../util/text.ts";
import type * as english from "../en/grader.ts";
import { cellText } from "./chart.ts";
import { number } from "./numbers.ts";

const FORMATS = {
  csv: "CSV",
  tsv: "TSV",
  text: "texto",
  markdown: "Markdown",
  xlsx: "xlsx",
  json: "JSON",
};

const SHAPES = {
  grid: "Una cuadrícula",
  "dealer-down-the-side": "Una cuadrícula con el crupier en las filas",
  "cell-per-row": "Una casilla por fila",
};

const ROW_KINDS = {
  split: "cuándo separar",
  double: "cuándo doblar",
  surrender: "cuándo rendirse",
  hard: "manos duras",
  soft: "manos blandas",
  natural: "un blackjack",
  totals: "totales",
  pairs: "parejas",
  "first-two": "las dos primeras cartas",
  cards: "totales según el número de cartas",
  suits: "manos según los palos",
  doubled: "manos dobladas",
  free: "manos gratis",
};

const SAMPLE_HANDS = {
  pairs: '"16", "5-8", "17+", "18 blando", "A,7" u "8,8"',
  "first-two": '"A,7", "8,10", "16" o "17+"',
  halves: '"0,5", "4½" o "6+"',
};

const CHART_NEEDS = {
  "up-cards":
    'una fila o columna con las cartas del crupier (de 2 a A), o columnas tituladas "mano", "crupier" y "jugada"',
  "dealer-totals":
    'una fila o columna con los totales del crupier (como de 4 a 20 y de S12 a S20), o columnas tituladas "mano", "crupier" y "jugada"',
  totals: "un total y una jugada en cada fila",
};

const LEFT_OUT = {
  indices: "son índices de conteo, y la tabla se evalúa sin contar cartas",
  figures: "no contiene jugadas",
};

/** How the parts of a hand's or an up card's name are spelt in Spanish: `hard 16` is `16 duro`, and `4.5` is `4½`. */
const SPELLINGS = [
  [/hard (\S+)/, "$1 duro"],
  [/(?:soft |^S)(\S+)/, "$1 blando"],
  [/doubled (.*)/, "$1 tras doblar"],
  [/free (.*)/, "$1 en una mano gratis"],
  [/\((\d)\+ cards\)/, "con $1 cartas o más"],
  [/suited/, "del mismo palo"],
  [/oros|copas|espadas|bastos/, "de $&"],
  [/spades/, "de picas"],
  [/hearts/, "de corazones"],
  [/diamonds/, "de diamantes"],
  [/clubs/, "de tréboles"],
  [/wild/, "comodín"],
  [/natural/, "blackjack"],
  [/T/g, "10"],
  [/0?\.5/, "½"],
] as const;

const handName = (hand: string): string =>
  SPELLINGS.reduce((name, [from, to]) => name.replace(from, to), hand);

function locationText({ unit, row, column, sheet, file }: english.SourceLocation): string {
  const cell = `la ${unit === "row" ? "fila" : "línea"} ${row}${column === undefined ? "" : `, columna ${column}`}`;
  const inFile = sheet === undefined ? cell : `${cell} de la hoja ${quote(sheet)}`;
  return file === undefined ? inFile : `${inFile} de ${quote(file)}`;
}

const handList = (hands: readonly string[]): string => hands.map(handName).join("; ");
export const against = (hand: string, vs: string): string =>
  vs === "any" ? handName(hand) : `${handName(hand)} contra ${handName(vs)}`;
export const cited = ({ text, at }: english.Excerpt): string => `${quote(text)} (en ${locationText(at)})`;
const standOrSplit = (cell: english.Excerpt, hand: string, cause: string): string =>
  `${cited(cell)} puede ser plantarse o separar con ${handName(hand)}: ${cause}. Añade una línea como "S = separar" o "S = plantarse".`;

const linesText = (count: number): string => (count === 1 ? "1 línea" : `${count} líneas`);

const notes: typeof english.graderNotes = {
  filled: ({ hands, move }) => `Donde falta la fila se supone ${cellText([move])}: ${handList(hands)}.`,
  "by-total": ({ hands }) => `Donde falta la fila se juega por el total, sin separar: ${handList(hands)}.`,
  "unused-rows": ({ hands }) => `Se omiten las filas sin nada que decidir: ${handList(hands)}.`,
  skipped: ({ at, text }) =>
    `No se aplica lo que dice ${locationText(at)}: "${printable(text)}" (solo se evalúan las casillas de la tabla).`,
  "more-skipped": ({ at, count }) =>
    `Queda sin aplicar más texto que puede contener reglas: ${linesText(count)}, desde ${locationText(at)}.`,
  "other-lines": ({ at, count }) =>
    `Títulos o notas en que no se reconoce ninguna jugada ni mano: ${linesText(count)}, desde ${locationText(at)}.`,
  "extra-column": (heading) => `Se omite la columna de más ${cited(heading)}.`,
  "left-out": ({ at, holds }) => `Se omite el bloque que empieza en ${locationText(at)}: ${LEFT_OUT[holds]}.`,
  "read-alike": ({ first, second, moves }) =>
    `${cited(first)} y ${cited(second)} se leen igual: ${cellText(moves)}. Si son jugadas distintas, explica cada una en una línea como "X = rendirse; si no, plantarse".`,
  unreached: ({ cells, shown }) => {
    const listed = cells.slice(0, shown).map(({ hand, vs }) => against(hand, vs));
    const more = cells.length > shown ? `; y ${cells.length - shown} más` : "";
    return `Difiere de la mejor tabla, pero sin coste, porque el juego nunca llega a esa diferencia: ${listed.join("; ")}${more}.`;
  },
  untitled: ({ at, kind }) =>
    `Por sus jugadas, el bloque sin título que empieza en ${locationText(at)} se lee como ${ROW_KINDS[kind]}.`,
  "s-is-yes": ({ at }) =>
    `En el bloque que empieza en ${locationText(at)}, "S" se lee como sí, porque va con N.`,
  "spanish-letters": () =>
    "Las letras se leen como las de esta pantalla: P es pedir, M plantarse, D doblar, S separar o subir y R rendirse.",
  "italian-letters": () =>
    "Las letras se leen a la italiana: C es pedir, S plantarse, R doblar o subir, D separar y E rendirse.",
  "not-allowed": ({ move }) =>
    `Estas reglas no permiten ${cellText([move])}, así que en esas casillas vale la alternativa.`,
  "other-rules": () => "La tabla se calculó para otras reglas, pero se corrige con las de esta mesa.",
  block: ({ at, takenFor }) =>
    `El bloque que empieza en ${locationText(at)} se lee como ${listOf(
      takenFor.map((kind) => ROW_KINDS[kind]),
      "y",
    )}.`,
  "range-yields": ({ hand }) => `La fila de ${handName(hand)} manda sobre el intervalo que la incluye.`,
  "surrender-yields": ({ total, pair }) =>
    `Rendirse con ${handName(total)} no se aplica donde se separa ${handName(pair)}.`,
  "by-legend": ({ text, moves }) => `Según la leyenda del archivo, ${quote(text)} es ${cellText(moves)}.`,
  "no-footnote": ({ text, bare }) => `${quote(text)} se lee como ${quote(bare)}, sin su nota al pie.`,
  "unexplained-mark": ({ bare, ...cell }) =>
    `${cited(cell)} se lee como ${quote(bare)}, porque ninguna nota como "* pedir si 6-7-8 es posible" explica su marca.`,
  "but-hit": ({ text, moves, cards, hands }) =>
    `${quote(text)} se lee como ${cellText(moves)}, pero se pide con ${listOf([...(cards ? [`${cards} cartas o más`] : []), ...hands.map(handName)], "o con")}.`,
  "needs-double": ({ text, allowed }) =>
    `${quote(text)} separa solo si después se puede doblar, y estas reglas ${allowed ? "lo permiten" : "lo prohíben"}.`,
  date: ({ text, range }) => `La fecha ${quote(text)} se lee como ${range}.`,
  "s-is-pair": () => 'Una fila como "s8" se lee como una pareja, porque en esas filas se separa.',
  "pair-by-total": () => 'Una pareja como "16" se lee como un total: 8,8.',
  "soft-by-card": () => 'Una fila blanda como "7" se lee como la carta que acompaña al as: A,7.',
};

const problems: typeof english.graderProblems = {
  empty: () => "El archivo está vacío.",
  "not-a-table": () =>
    "El archivo no es una tabla: quizá sea una imagen, una página web, un PDF o un libro xls antiguo. Guarda la tabla como CSV, texto o xlsx.",
  "bad-workbook": () =>
    "El archivo es un zip, pero no un libro xlsx válido. Vuelve a guardar la tabla como xlsx o CSV.",
  "file-too-large": ({ megabytes }) => `El archivo supera el límite de ${megabytes} MB. ¿Es una tabla?`,
  "workbook-too-large": ({ megabytes }) => `El libro descomprimido pasa de ${megabytes} MB. ¿Es una tabla?`,
  "too-many-cells": ({ most }) =>
    `El archivo abarca más de ${number(most)} casillas. Guarda la tabla en un archivo aparte.`,
  "too-many-moves": ({ most }) =>
    `El archivo tiene más de ${number(most)} jugadas. Deja una sola tabla por archivo.`,
  "too-many-files": ({ most }) => `Una tabla puede estar en ${most} archivos como mucho.`,
  "bad-json": ({ position }) =>
    `El archivo no es JSON válido${position ? `: falla tras ${position} caracteres` : ""}.`,
  "bad-json-field": ({ path }) => `El JSON de la tabla está mal en ${quote(path)}. Vuelve a exportarla.`,
  "other-version": ({ known }) => `La tabla es de otra versión; este Upcard lee la versión ${known}.`,
  "other-game": ({ given, givenTitle = quote(given), title }) =>
    `La tabla es de ${givenTitle}, no de ${title}. Elige ese juego.`,
  "no-chart": ({ title, needs }) =>
    `No hay ninguna tabla de ${title} en el archivo. Hace falta ${CHART_NEEDS[needs]}. ¿Es de otro juego?`,
  "only-indices": ({ at }) =>
    `Es una lista de índices de conteo, desde ${locationText(at)}: desviaciones de una tabla, y no la tabla misma. Elige la tabla, con una jugada para cada mano.`,
  "only-figures": ({ at }) =>
    `La cuadrícula que empieza en ${locationText(at)} tiene cifras, y no jugadas. Elige la tabla, con una jugada en cada casilla.`,
  "extra-columns": ({ cell }) =>
    `El encabezado tiene columnas de más tras el as, desde ${cited(cell)}. Deja solo las cartas del crupier, de 2 a A.`,
  "stray-row": ({ row }) =>
    `Las jugadas ${cited(row)} no están en ningún bloque. Pon una mano a esa fila, colócala bajo las cartas del crupier y separa sus casillas como en las demás.`,
  "spare-move": ({ cell }) =>
    `La jugada ${cited(cell)} no está bajo ninguna carta del crupier. Revisa la longitud de esa fila.`,
  "bad-up-card": ({ cell }) =>
    `${cited(cell)} no es una carta del crupier. Usa de 2 a 10, o A; si enseña dos, un total como 16 o S17.`,
  "pair-or-soft": ({ cell }) =>
    `${cited(cell)} puede ser una pareja o una mano blanda. Escríbela como "8,8" o "A,8", o titula su bloque "Parejas" o "Manos blandas".`,
  "cards-or-range": ({ cell }) =>
    `${cited(cell)} puede ser dos cartas o un intervalo. Escribe las cartas como "5,8", o titula el bloque "Dos primeras cartas" o "Con más cartas".`,
  "bad-hand": ({ cell, notation }) =>
    `${cited(cell)} no es una mano de la tabla de este juego. Escríbela como ${SAMPLE_HANDS[notation]}.`,
  "no-such-row": ({ cell, hand }) =>
    `${cited(cell)} es para ${handName(hand)}, que no tiene fila en la tabla de este juego. Quítalo o comprueba el juego.`,
  "unknown-move": ({ cell, label }) =>
    `No se conoce la jugada ${cited(cell)} para ${quote(label)}. Escribe pedir, plantarse, doblar, separar o rendirse, o explica cada código en una línea como "X = doblar; si no, plantarse".`,
  "bare-raise": ({ cell, label }) =>
    `${cited(cell)} no dice cómo se juega ${quote(label)} tras subir. Escribe "subir y luego pedir" o "subir y luego plantarse".`,
  "count-index": ({ cell, label }) =>
    `${cited(cell)} es un índice de conteo para ${quote(label)}, y no una jugada. Escribe lo que juegas sin contar, y deja los índices en un bloque aparte.`,
  "p-on-total": ({ cell, label }) =>
    `${cited(cell)} no puede ser separar, como en las tablas inglesas, para ${quote(label)}. Explica cada letra en una línea como "P = pedir".`,
  "no-question": ({ cell, label }) =>
    `${cited(cell)} no responde a ninguna pregunta sobre ${quote(label)}. Titula su bloque "Rendirse" o "Parejas", o escribe la jugada.`,
  "splits-total": ({ cell, label }) =>
    `${cited(cell)} separa ${quote(label)}, que se lee como un total. Si es una pareja, escríbela como "8,8" o titula su bloque "Parejas".`,
  "unclear-legend": ({ cell, legend }) =>
    `No se entiende qué significa ${cited(cell)} según ${locationText(legend.at)}: ${quote(legend.text)}. Da a cada jugada su propio código, explicado como "X = doblar; si no, plantarse".`,
  "defined-twice": ({ cell, first, second }) =>
    `${quote(cell.text)} se explica de dos maneras: ${cited(first)} y ${cited(second)}. Da a cada jugada su propio código.`,
  "two-charts": ({ hand, vs, first, second, cells }) =>
    `Aquí hay dos tablas, que difieren en ${cells === 1 ? "una casilla" : `${cells} casillas`}: ${against(hand, vs)} es ${cited(first)} y ${cited(second)}. Evalúalas de una en una.`,
  "s-beside-stand": ({ cell, hand, stand }) =>
    standOrSplit(cell, hand, `el archivo también usa ${cited(stand)} para plantarse`),
  "s-never-splits": ({ cell, hand }) =>
    standOrSplit(cell, hand, "el archivo nunca separa, pero la pone a lo largo de A,A y 8,8"),
  "given-twice": ({ hand, vs, first, second }) =>
    `${first.at.file === second.at.file ? "El archivo da" : "Los archivos dan"} ${against(hand, vs)} dos veces: ${cited(first)} y ${cited(second)}. Quita una, o titula cada bloque, por ejemplo "Manos duras" y "Manos blandas".`,
  "blank-cell": ({ hand, vs, at }) =>
    `La casilla de ${against(hand, vs)} está en blanco, en ${locationText(at)}. Escribe su jugada.`,
  "missing-cell": ({ hand, vs }) =>
    `El archivo no tiene jugada para ${against(hand, vs)}. Añade esa casilla.`,
  "missing-row": ({ hand }) =>
    `El archivo no tiene fila para ${handName(hand)}, y su jugada no es obvia. Añade esa fila, elige juntos todos los archivos de la tabla o comprueba el juego.`,
};

export const grader: typeof english.grader = {
  title: "Evalúa tu propia tabla",
  choose: "Elige un archivo",
  drop: "o suéltalo en esta página",
  formats:
    "CSV, TSV, texto, Markdown, JSON o xlsx, en español, inglés o italiano. Si la tabla está en varios archivos, elígelos juntos. No salen de este dispositivo.",
  yours: "Tu tabla",
  ours: "La mejor tabla",
  howRead: "Cómo se ha leído",
  checkFirst: "Revisa esto primero",
  formatsRead: (formats) => `Formato: ${formats.map((format) => FORMATS[format]).join(", ")}.`,
  block: ({ shape, at, hands }) =>
    `${SHAPES[shape]}, desde ${locationText(at)}: ${hands} ${hands === 1 ? "mano" : "manos"}.`,
  notes,
  problems,
  wrong: (count) =>
    count === 0
      ? "Ninguna casilla errónea"
      : count === 1
        ? "1 casilla errónea"
        : `${count} casillas erróneas, de peor a mejor`,
  under: (least) => `menos del ${least}`,
  against,
  instead: (plays, best) => `Tú: ${plays}. Lo mejor: ${best}.`,
};
