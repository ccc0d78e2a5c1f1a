import { type Excerpt, refuse } from "./diagnostics.ts";
import {
  cardValue,
  isAboutIndices,
  isRuleOrLegend,
  looksLikeHand,
  type Run,
  span,
  type Topic,
  topicOf,
  upCardRuns,
  upCards,
} from "./labels.ts";
import { headedColumns } from "./lists.ts";
import { isBlank, isPlay, mentionsMove } from "./moves.ts";
import { type Block, cellsOf, type Found, namesOf, type RawRow, type Sheet } from "./sheet.ts";
import { inEnglish } from "./spanish.ts";

const MOST_BLOCKS = 200;
const TITLE_REACH = 4;
/** Fewer up cards than this may be a chance run of numbers, unless known moves stand under them. */
const SURE_WIDTH = 5;

interface Heading extends Run {
  readonly row: number;
  /** The rows' names lie from this column up to `start`. */
  readonly left: number;
}

interface GridRow extends RawRow {
  readonly line: number;
}

interface Grid extends Block {
  readonly rows: GridRow[];
}

const isCard = (text = ""): boolean => cardValue(text.toLowerCase()) !== undefined;
const isDigit = (text: string): boolean => /^\d$/.test(text);
/** Text beside a block's names that the legend or the reader's owner must see. */
const isRemark = (text: string): boolean =>
  text.includes("=") || (mentionsMove(text) && !topicOf(text) && !looksLikeHand(text));

/** After a hand, `10,+2,S` is an up card, a count and a move. */
const isListRow = ([up = "", ...others]: readonly string[]): boolean =>
  others.length > 4 &&
  /^(\d+|a)$/i.test(up) &&
  isCard(up) &&
  others.slice(0, 2).some(isPlay) &&
  others.slice(2).every(isBlank);

/** Mends two slips of hand-written CSV: no corner before the up cards, and `A,7` without quotation marks. */
function mended(row: readonly string[], start: number): string[] {
  if (upCardRuns(row)[0]?.start === 0) return ["", ...row];
  const hand = `${row[start - 1]},${row[start]}`;
  // After a total, Q is a code: the Spanish quedarse.
  const startsHand = row.findIndex(isPlay) === start + 1 && /^(\d\d?,[^q]|[ajqkt],)/i.test(hand);
  // So is a card that recurs among the moves, such as T for twist.
  const isCode = row.includes(row[start] ?? "", start + 1);
  return startsHand && !isCode ? row.toSpliced(start - 1, 2, hand) : [...row];
}

function labelIn(names: readonly string[], heads: readonly string[]): string {
  const filled = names.filter(Boolean);
  if (heads.length > 1 && heads.slice(-2).every((head) => /card.?[12]|(first|second).card/.test(head)))
    return filled.slice(-2).join(",");
  const headed = names[heads.findIndex((head) => /^(your |player'?s? )?hand$/.test(head))] ?? "";
  return looksLikeHand(headed) ? headed : (filled.findLast(looksLikeHand) ?? filled.at(-1) ?? "");
}

class Grids {
  readonly headings: Heading[];
  /** The sheet's cells, rubbed out as blocks claim them. */
  readonly unclaimed: string[][];
  readonly #sheet: Sheet;
  readonly #rows: string[][];

  constructor(sheet: Sheet) {
    let start = 0;
    this.#sheet = sheet;
    this.#rows = sheet.rows.map((row) => {
      const [run] = upCardRuns(row);
      if (run) start = Math.max(run.start, 1);
      else if (start > 0 && headedColumns(row, true)) start = 0;
      return run || (start > 0 && isCard(row[start])) ? mended(row, start) : [...row];
    });
    this.unclaimed = this.#rows.map((row) => [...row]);
    const runs = this.#rows.flatMap((cells, row) => upCardRuns(cells).map((run) => ({ ...run, row })));
    // A block's names lie between it and the block to its left.
    const leftOf = ({ start }: Run): number => Math.max(0, ...runs.map(({ end }) => (end < start ? end : 0)));
    this.headings = runs.length > MOST_BLOCKS ? [] : runs.map((run) => ({ ...run, left: leftOf(run) }));
  }

  /** The text in the heading's row and above it, nearest first. */
  #titlesOf({ row: top, left, end }: Heading): string[] {
    const titles: string[] = [];
    for (let row = top; row >= Math.max(0, top - TITLE_REACH); row--) {
      const cells = this.#rows[row]?.slice(left, end) ?? [];
      if (row < top && cells.filter((text) => isPlay(text) || isDigit(text)).length > 1) break;
      titles.push(...cells.filter(Boolean).reverse());
    }
    return titles;
  }

  /** The rows under a heading. A title such as "Deviations" starts another block, and a list's heading ends it. */
  #gridsUnder(heading: Heading): Grid[] {
    const { left, start, end } = heading;
    const { place, name = "" } = this.#sheet;
    const heads = this.#rows[heading.row] ?? [];
    const nameHeads = heads.slice(left, start).map(inEnglish);
    const next = this.headings.find(
      (other) => other.row > heading.row && other.start < end && other.end > start,
    );
    const titles = this.#titlesOf(heading);
    let grid: Grid = {
      at: place(heading.row, start),
      rows: [],
      titles: [...titles, ...namesOf(this.#sheet)],
    };
    const grids = [grid];
    let topic: Topic | undefined = [...titles.filter((title) => !isRuleOrLegend(title)), name]
      .map(topicOf)
      .find(Boolean);
    let inDigits = false;
    for (const row of span(heading.row + 1, (next?.row ?? this.#rows.length) - 1)) {
      const line = this.#rows[row] ?? [];
      const names = line.slice(left, start);
      const texts = span(start, end - 1).map((column) => line[column] ?? "");
      const label = labelIn(names, nameHeads);
      const moves = texts.filter(isPlay).length;
      const explainsDigit = inDigits && isDigit(label) && texts.some((text) => /\p{L}{3}/u.test(text));
      const isKey =
        explainsDigit ||
        isPlay(label) ||
        /^(key|legend)|=/i.test(label) ||
        texts.some((text) => text.includes("="));
      const isProse =
        moves === 0 && texts.some(isBlank) && [label, ...texts].some((text) => text.split(" ").length > 3);
      if (
        looksLikeHand(label)
          ? isProse || explainsDigit || isListRow(texts)
          : isKey || moves * 2 <= texts.length
      ) {
        const words = [...names, ...texts];
        if (grid.rows.length > 0 && headedColumns(words, true)) break;
        if (words.some(isAboutIndices)) {
          grid = { at: place(row, start), rows: [], titles: words };
          grids.push(grid);
        }
        if (moves < 2 && !(isKey && texts.some(Boolean)) && !words.some(isRuleOrLegend))
          topic = words.map(topicOf).find(Boolean) ?? topic;
        continue;
      }
      inDigits ||= texts.every(isDigit);
      const [spare = "", beyond] = line.slice(end);
      const isMove = (isPlay(spare) && !spare.includes(" ")) || (inDigits && isDigit(spare));
      if (isMove && !heads[end] && !beyond && !texts.some(isBlank)) {
        refuse({ code: "spare-move", cell: { text: spare, at: place(row, end) } });
      }
      topic = names.map(topicOf).findLast(Boolean) ?? topic;
      const cells = texts.map((text, index) => ({
        text,
        ups: upCards(heads[start + index] ?? ""),
        at: place(row, start + index),
      }));
      grid.rows.push({ label, topic, at: place(row, start - 1), cells, line: row });
    }
    return grids;
  }

  #claim(row: number, { left, start, end }: Heading): void {
    const line = this.unclaimed[row] ?? [];
    for (const column of span(left, end - 1)) {
      if (column < line.length && (column >= start || !isRemark(line[column] ?? ""))) line[column] = "";
    }
  }

  /** Claims the headed columns of moves that follow the up cards, such as "BJ" or "Other". */
  #claimExtraColumns({ row, end }: Heading, rows: readonly GridRow[]): Excerpt[] {
    const heads = this.#rows[row] ?? [];
    const extras: Excerpt[] = [];
    const holdsMoves = (column: number): boolean =>
      2 * rows.filter(({ line }) => isPlay(this.#rows[line]?.[column] ?? "")).length > rows.length;
    for (let column = end; heads[column] && holdsMoves(column); column++) {
      extras.push({ text: heads[column] ?? "", at: this.#sheet.place(row, column) });
      for (const line of [row, ...rows.map((each) => each.line)])
        this.unclaimed[line]?.fill("", column, column + 1);
    }
    return extras;
  }

  read(heading: Heading): Block[] {
    const isWide = heading.end - heading.start >= SURE_WIDTH;
    const isRow = ({ text }: Excerpt): boolean => isPlay(text) || (isWide && !isBlank(text));
    return this.#gridsUnder(heading).flatMap((grid) => {
      const holdsChart = cellsOf([grid]).some(isRow);
      if (!holdsChart && !(isWide && grid.rows.length > 0)) return [];
      for (const line of [heading.row, ...grid.rows.map((row) => row.line)]) this.#claim(line, heading);
      return holdsChart ? [{ ...grid, extraColumns: this.#claimExtraColumns(heading, grid.rows) }] : [];
    });
  }
}

/** The empty columns that part some up cards from the others, as between the 6 and the 7. */
function spacersIn({ rows }: Sheet): number[] {
  const isGap = (row: readonly string[], column: number): boolean =>
    row[column] === "" && isCard(row[column - 1]) && isCard(row[column + 1]);
  const gaps = new Set(rows.flatMap((row) => [...row.keys()].filter((column) => isGap(row, column))));
  return [...gaps]
    .slice(0, MOST_BLOCKS)
    .filter((column) => rows.every((row) => !row[column]))
    .sort((a, b) => a - b);
}

/** Blocks with the up cards along the top, stacked or side by side. */
export function findGrids(sheet: Sheet): Found {
  const spacers = spacersIn(sheet);
  const inSheet = (column: number): number =>
    spacers.reduce((moved, gap) => moved + Number(gap <= moved), column);
  const grids = new Grids({
    ...sheet,
    rows: sheet.rows.map((row) => row.filter((_, column) => !spacers.includes(column))),
    place: (row, column) => sheet.place(row, column === undefined ? column : inSheet(column)),
  });
  const blocks = grids.headings.flatMap((heading) => grids.read(heading));
  const unclaimed = grids.unclaimed.map((row) =>
    spacers.reduce((cells, gap) => cells.toSpliced(gap, 0, ""), row),
  );
  return { blocks, unclaimed };
}
