import { at, sum } from "../../util/data.ts";
import { escapeMarkup } from "../../util/text.ts";
import type { HandMove } from "../solver/hand-rules.ts";
import type { ChartReport } from "./basic-strategy.ts";
import { type Captions, captionsOf, cellCode, cellsUsed, rowLabel } from "./captions.ts";
import type { ChartCell, ChartRow } from "./chart.ts";
import { holdsExceptions } from "./layout.ts";

const PAGE = { width: 794, height: 1123, margin: 44 };
const ROOM = PAGE.width - 2 * PAGE.margin;
const GUTTER = 30;
/** The width of a row's name: as a rule, and in a chart whose rows name suits or numbers of cards. */
const LABEL = { usual: 38, long: 70 };
/** A chart with more columns than this takes the page's whole width. */
const MOST_COLUMNS_ABREAST = 15;
/** The height of a section's title and column names: as a rule, and on a page of many rows. */
const HEADING = { usual: 52, tight: 38 };
const MOST_ROOMY_ROWS = 80;
const TYPE_SIZE = 12;
const LINE = 17;
const TALLEST_ROW = 40;
const WIDEST_CELL = 200;
/** The shorter column's rows grow by up to this factor, to end level with the longer. */
const MOST_STRETCH = 1.6;
const LEGEND = { slotsALine: 3, lettersASlot: 34, line: 26 };
const LETTERS_A_LINE = 120;
const INK = "#17211d";
const GREY = "#56615c";
const BLANK = "#e9ecea";

/** Fill and ink. Each fill is a clear step darker than the last, so that they differ in greyscale too. */
const COLOURS: Readonly<Record<HandMove, readonly [string, string]>> = {
  hit: ["#ffffff", INK],
  stand: ["#f8dc8a", INK],
  double: ["#6dbb94", INK],
  split: ["#3570b0", "#ffffff"],
  surrender: ["#5e1a24", "#ffffff"],
  // A game with a raise has no double.
  raise: ["#6dbb94", INK],
};

interface Panel {
  readonly title: string;
  /** Says what the columns are. */
  readonly caption: string;
  readonly rows: readonly ChartRow[];
}

const short = (length: number): number => Math.round(length * 10) / 10;
const text = (x: number, y: number, words: string, style = ""): string =>
  `<text x="${short(x)}" y="${short(y)}" ${style}>${escapeMarkup(words)}</text>`;
const CENTRED = 'text-anchor="middle" font-weight="600"';
const SERIF = 'font-family="Georgia, serif" font-weight="700"';

/** How far below a line's middle its baseline lies. */
const drop = (typeSize: number): number => 0.36 * typeSize;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function tile({ x, y, width, height }: Box, cell: ChartCell, words: Captions, typeSize = TYPE_SIZE): string {
  const [fill, ink] = cell[0] ? COLOURS[cell[0]] : [BLANK, INK];
  const box = `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"`;
  const code = text(
    x + width / 2,
    y + height / 2 + drop(typeSize),
    cellCode(cell, words.letters),
    `${CENTRED} fill="${ink}"`,
  );
  return `<rect ${box} fill="${fill}" stroke="#9aa39f" stroke-width="0.6"/>${cell.length > 0 ? code : ""}`;
}

/** The lines to print in a cell beside its move, such as its indices. */
export type CellMarks = (hand: string, vs: string) => readonly string[];

/** About how wide a bold letter is, for its size. */
const LETTER_WIDTH = 0.56;
/** Marks are set at the first size where they fit, and reworded below the second. */
const MARK_SIZE = { largest: 10, legible: 8 };
const USUAL_MARK = "S −2+";
/** A row with marks grows towards this height, at the cost of the others. */
const MARKED_ROW = 26;

/** A boxed cell. Its own code gives way to the marks where both cannot be read, and its colour then tells the move. */
function markedTile(box: Box, cell: ChartCell, marks: readonly string[], words: Captions): string {
  const { x, y, width, height } = box;
  const [fill, ink] = cell[0] ? COLOURS[cell[0]] : [BLANK, INK];
  const stepOf = (lines: readonly string[]): number => Math.min(TYPE_SIZE, (height - 2) / lines.length);
  const sizeOf = (line: string, lines: readonly string[]): number =>
    Math.min(stepOf(lines), MARK_SIZE.largest, (width - 5) / (LETTER_WIDTH * line.length));
  const legibility = (lines: readonly string[]): number =>
    Math.min(MARK_SIZE.legible, ...lines.map((line) => sizeOf(line, lines)));
  const withCode = cell.length > 0 ? [cellCode(cell, words.letters), ...marks] : marks;
  const wordALine = marks.flatMap((mark) => mark.split(" "));
  // Where a usual mark needs two lines, short ones take two as well, so that neighbours read alike.
  const wordings =
    legibility([USUAL_MARK]) < MARK_SIZE.legible ? [wordALine, marks] : [withCode, marks, wordALine];
  const lines = wordings.reduce((best, each) => (legibility(each) > legibility(best) ? each : best));
  const written = lines.map((line, place) => {
    const size = sizeOf(line, lines);
    const middle = y + height / 2 + (place - (lines.length - 1) / 2) * stepOf(lines);
    return text(
      x + width / 2,
      middle + drop(size),
      line,
      `${CENTRED} font-size="${short(size)}" fill="${ink}"`,
    );
  });
  const frame = `x="${short(x + 0.7)}" y="${short(y + 0.7)}" width="${short(width - 1.4)}" height="${short(height - 1.4)}"`;
  return `<rect ${frame} fill="${fill}" stroke="${ink}" stroke-width="1.4"/>${written.join("")}`;
}

function packLines(parts: readonly string[], joiner: string): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)}${joiner}${part}`;
    if (lines.length > 0 && joined.length <= LETTERS_A_LINE) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

const rowsIn = (panels: Panel[]): number => panels.flatMap(({ rows }) => rows).length;

/** The page's columns. A first section of more than half the rows runs on into the second, if it has up cards. */
function arrange({ sections, columns }: ChartReport, words: Captions): Panel[][] {
  const showsTwo = columns.length > MOST_COLUMNS_ABREAST;
  const caption = columns.length === 1 ? "" : showsTwo ? words.dealerTotal : words.upCard;
  // The longer titles of exceptions leave no room for a caption.
  const panels = sections.map(({ id, rows }) => ({
    title: words.sections[id],
    caption: holdsExceptions(id) ? "" : caption,
    rows,
  }));
  const [first, ...others] = panels;
  if (!first || others.length === 0 || showsTwo) return [panels];
  if (panels.length > 3) {
    // The exceptions go beside the ordinary sections, as far as that keeps the two columns level.
    const height = (some: Panel[]): number => sum(some.map(({ rows }) => rows.length + 3));
    const splits = others.map((_, index) => [panels.slice(0, index + 1), panels.slice(index + 1)]);
    return splits.reduce((best, each) =>
      Math.max(...each.map(height)) < Math.max(...best.map(height)) ? each : best,
    );
  }
  const half = Math.ceil(rowsIn(panels) / 2) + 1;
  if (first.rows.length <= half || columns.length === 1) return [[first], others];
  const rest = { ...first, title: words.continued(first.title), rows: first.rows.slice(half) };
  return [[{ ...first, rows: first.rows.slice(0, half) }], [rest, ...others]];
}

type ColumnMeasures = Readonly<
  Record<"x" | "top" | "panel" | "label" | "heading" | "typeSize", number> & {
    heightOf(row: ChartRow): number;
  }
>;

function drawColumn(
  panels: readonly Panel[],
  ups: readonly string[],
  { x, top, panel, label, heading, heightOf, typeSize }: ColumnMeasures,
  words: Captions,
  marksOf: CellMarks,
) {
  const width = (panel - label) / ups.length;
  const left = (column: number): number => x + label + column * width;
  const labelOf = (hand: string): string => rowLabel(hand.replaceAll("T", words.ten), words.suited);
  const shown = ups.length > 1;
  const upStyle = ups.some((up) => up.length > 2 && shown) ? `${CENTRED} font-size="10"` : CENTRED;
  let y = top;
  const drawn = panels.flatMap(({ title, caption, rows }) => {
    const start = y + heading;
    const titleLine = start - (heading === HEADING.usual ? 25 : 19);
    y = start;
    return [
      text(x, titleLine, title, `${SERIF} font-size="${short(1.25 * typeSize)}"`),
      caption && text(x + panel, titleLine, caption, `text-anchor="end" font-size="10" fill="${GREY}"`),
      ...ups.map((up, column) =>
        text(left(column + 0.5), start - typeSize / 2 + 1, shown ? labelOf(up) : words.anyCard, upStyle),
      ),
      ...rows.map((row) => {
        const { hand, cells } = row;
        const [line, height] = [y, heightOf(row)];
        y += height;
        const name = text(x + label / 2 - 3, line + height / 2 + drop(typeSize), labelOf(hand), CENTRED);
        const tiles = cells.map((cell, column) => {
          const box = { x: left(column), y: line, width, height };
          const marks = marksOf(hand, at(ups, column));
          return marks.length > 0 ? markedTile(box, cell, marks, words) : tile(box, cell, words, typeSize);
        });
        return name + tiles.join("");
      }),
    ];
  });
  return [`<g font-size="${short(typeSize)}">`, ...drawn, "</g>"];
}

/** Fills the legend's lines in order. An entry with many fallbacks takes more than one slot. */
function placeLegend(cells: readonly ChartCell[], words: Captions) {
  let [line, next] = [0, 0];
  return cells.map((cell) => {
    const slots = Math.ceil(words.cell(cell).length / LEGEND.lettersASlot);
    if (next + slots > LEGEND.slotsALine) [line, next] = [line + 1, 0];
    next += slots;
    return { cell, line, slot: next - slots };
  });
}

function drawValue(right: number, name: string, figure: string): string[] {
  return [
    text(right, 54, name, `text-anchor="end" font-size="10" fill="${GREY}"`),
    text(right, 73, figure, 'text-anchor="end" font-size="16" font-weight="600"'),
  ];
}

/** One A4 page, which also fits US Letter when scaled. */
export function chartSvg(report: ChartReport, words: Captions, marksOf: CellMarks = () => []): string {
  const { width, height, margin } = PAGE;
  const { title, rules, advice } = captionsOf(report, words);
  const ruleLines = packLines(
    rules.flatMap((rule) => rule.split(/(?<==\S+), /)),
    " · ",
  );
  const caveats = report.caveats.map(({ code }) => words.inexact(words.caveats[code]));
  const notes = [...advice, words.values, ...caveats];
  const noteLines = packLines(notes.join(" ").split(" "), " ");
  const legend = placeLegend(cellsUsed(report), words);
  const legendHeight = ((legend.at(-1)?.line ?? 0) + 1) * LEGEND.line;
  const top = 100 + ruleLines.length * LINE;
  const room = height - margin - top - legendHeight - noteLines.length * LINE - 30;
  const columns = arrange(report, words);
  const heading = sum(columns.map(rowsIn)) > MOST_ROOMY_ROWS ? HEADING.tight : HEADING.usual;
  const evenStep = Math.min(...columns.map((panels) => (room - panels.length * heading) / rowsIn(panels)));
  const stepsIn = ({ hand }: ChartRow): number =>
    report.columns.some((up) => marksOf(hand, up).length > 0) ? Math.max(1, MARKED_ROW / evenStep) : 1;
  const stepsDown = (panels: Panel[]): number => sum(panels.flatMap(({ rows }) => rows.map(stepsIn)));
  const stepOf = (panels: Panel[], space: number): number =>
    (space - panels.length * heading) / stepsDown(panels);
  const step = Math.min(TALLEST_ROW, ...columns.map((panels) => stepOf(panels, room)));
  const used = Math.max(...columns.map((panels) => panels.length * heading + stepsDown(panels) * step));
  const label = report.sections.some(({ id }) => id === "suits" || id.endsWith("-cards"))
    ? LABEL.long
    : LABEL.usual;
  const panel = Math.min(
    (ROOM - (columns.length - 1) * GUTTER) / columns.length,
    label + report.columns.length * WIDEST_CELL,
  );
  const typeSize = Math.min(TYPE_SIZE, 0.85 * step);
  const foot = top + used + 24;
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="${TYPE_SIZE}" fill="${INK}">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    text(margin, 73, title, `${SERIF} font-size="28"`),
    ...drawValue(width - margin - 104, words.byChart, words.percent(report.ev)),
    ...drawValue(width - margin, words.byBestPlay, words.percent(report.bestEv)),
    `<path d="M${margin} 86h${ROOM}" stroke="${INK}" stroke-width="1.5"/>`,
    ...ruleLines.map((line, index) => text(margin, 106 + index * LINE, line, `fill="${GREY}"`)),
    ...columns.flatMap((panels, side) =>
      drawColumn(
        panels,
        report.columns,
        {
          x: margin + side * (panel + GUTTER),
          top,
          panel,
          label,
          heading,
          heightOf: (row) => stepsIn(row) * Math.min(stepOf(panels, used), MOST_STRETCH * step),
          typeSize,
        },
        words,
        marksOf,
      ),
    ),
    ...legend.map(({ cell, line, slot }) => {
      const [x, y] = [margin + (slot * ROOM) / LEGEND.slotsALine, foot + line * LEGEND.line];
      return tile({ x, y, width: 32, height: 20 }, cell, words) + text(x + 40, y + 14, words.cell(cell));
    }),
    ...noteLines.map((line, index) =>
      text(margin, foot + legendHeight + (index + 1) * LINE, line, `fill="${GREY}"`),
    ),
    "</svg>",
  ];
  return `${parts.filter(Boolean).join("\n")}\n`;
}
