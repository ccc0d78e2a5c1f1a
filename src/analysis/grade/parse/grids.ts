// Finds grids: blocks with the dealer's up cards along the top, stacked or side by side.
import { type Excerpt, refuseChart } from "./diagnostics.ts";
import {
  type ColumnRange,
  categoryOfTitle,
  isAboutIndices,
  isRuleOrLegend,
  looksLikeHand,
  numberRange,
  parseCardValue,
  parseLabel,
  stateOfTitle,
} from "./labels.ts";
import { headedColumns } from "./lists.ts";
import { isBlank, isMoveText, mentionsMove } from "./moves.ts";
import {
  cellsIn,
  type FoundBlocks,
  type HandState,
  type RowCategory,
  type Sheet,
  type SourceBlock,
  type SourceRow,
  sheetNames,
} from "./sheet.ts";
import { toEnglish } from "./translate.ts";
import type { UpCardReader } from "./up-cards.ts";

const MAX_BLOCKS = 200;
/** A title may stand this many rows above its heading. */
const TITLE_REACH = 4;
/** Fewer up cards than this may be numbers that are together by chance, unless known moves stand under them. */
const SURE_WIDTH = 5;

interface Heading extends ColumnRange {
  readonly row: number;
  /** The rows' labels lie from this column up to `start`. */
  readonly left: number;
}

interface GridRow extends SourceRow {
  readonly line: number;
}

interface Grid extends SourceBlock {
  readonly rows: GridRow[];
}

const isCard = (text = ""): boolean => parseCardValue(text.toLowerCase()) !== undefined;
const namesRows = (text: string): boolean => (categoryOfTitle(text) ?? stateOfTitle(text)) !== undefined;
const isDigit = (text: string): boolean => /^\d$/.test(text);
/** Text among a block's labels that may be a legend or a rule. It is left unclaimed, so that it is not lost. */
const mustStayVisible = (text: string): boolean =>
  text.includes("=") || (mentionsMove(text) && !namesRows(text) && !looksLikeHand(text));

/** After a hand, `10,+2,S` is a row of a list of indices: an up card, a count and a move. */
const isListRow = ([up = "", ...others]: readonly string[]): boolean =>
  others.length > 4 &&
  /^(\d+|a)$/i.test(up) &&
  isCard(up) &&
  others.slice(0, 2).some(isMoveText) &&
  others.slice(2).every(isBlank);

/** Repairs two mistakes of hand-written CSV: no corner cell before the up cards, and `A,7` without quotation marks. */
function repairRow(row: readonly string[], start: number, upCards: UpCardReader): string[] {
  if (upCards.rangesIn(row)[0]?.start === 0) return ["", ...row];
  const hand = `${row[start - 1]},${row[start]}`;
  // After a total, Q is not a queen but a code, for the Spanish quedarse.
  const startsHand = row.findIndex(isMoveText) === start + 1 && /^(\d\d?,[^q]|[ajqkt],)/i.test(hand);
  // A card that recurs among the moves is also a code, such as T for twist.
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

class GridFinder {
  readonly headings: Heading[];
  /** The sheet's cells, blanked as blocks claim them. */
  readonly unclaimed: string[][];
  readonly #sheet: Sheet;
  readonly #upCards: UpCardReader;
  readonly #rows: string[][];

  constructor(sheet: Sheet, upCards: UpCardReader) {
    let start = 0;
    this.#sheet = sheet;
    this.#upCards = upCards;
    this.#rows = sheet.rows.map((row) => {
      const [range] = upCards.rangesIn(row);
      if (range) start = Math.max(range.start, 1);
      else if (start > 0 && headedColumns(row, true)) start = 0;
      return range || (start > 0 && isCard(row[start])) ? repairRow(row, start, upCards) : [...row];
    });
    this.unclaimed = this.#rows.map((row) => [...row]);
    const ranges = this.#rows.flatMap((cells, row) =>
      upCards.rangesIn(cells).map((range) => ({ ...range, row })),
    );
    // A block's labels lie between it and the block to its left.
    const leftOf = ({ start }: ColumnRange): number =>
      Math.max(0, ...ranges.map(({ end }) => (end < start ? end : 0)));
    this.headings =
      ranges.length > MAX_BLOCKS ? [] : ranges.map((range) => ({ ...range, left: leftOf(range) }));
  }

  /** The text in the heading's row and above it, nearest first. */
  #titlesOf({ row: top, left, end }: Heading): string[] {
    const titles: string[] = [];
    for (let row = top; row >= Math.max(0, top - TITLE_REACH); row--) {
      const cells = this.#rows[row]?.slice(left, end) ?? [];
      if (row < top && cells.filter((text) => isMoveText(text) || isDigit(text)).length > 1) break;
      titles.push(...cells.filter(Boolean).reverse());
    }
    return titles;
  }

  /** The rows under a heading. A title such as "Deviations" starts another block, and a list's heading ends it. */
  #gridsUnder(heading: Heading): Grid[] {
    const { left, start, end } = heading;
    const { locate, name = "", fileName = "" } = this.#sheet;
    const heads = this.#rows[heading.row] ?? [];
    const nameHeads = heads.slice(left, start).map(toEnglish);
    const next = this.headings.find(
      (other) => other.row > heading.row && other.start < end && other.end > start,
    );
    const titles = this.#titlesOf(heading);
    let grid: Grid = {
      shape: "grid",
      at: locate(heading.row, start),
      rows: [],
      titles: [...titles, ...sheetNames(this.#sheet)],
    };
    const grids = [grid];
    let category: RowCategory | undefined = [...titles.filter((title) => !isRuleOrLegend(title)), name]
      .map(categoryOfTitle)
      .find(Boolean);
    // A type column's state overrules a title's.
    let titleState = [...titles, name, fileName.replace(/^.*[/\\]|\.\w+$/g, "")]
      .map(stateOfTitle)
      .find(Boolean);
    let typeState: HandState | undefined;
    let inDigits = false;
    for (const row of numberRange(heading.row + 1, (next?.row ?? this.#rows.length) - 1)) {
      const line = this.#rows[row] ?? [];
      const names = line.slice(left, start);
      const texts = numberRange(start, end - 1).map((column) => line[column] ?? "");
      const label = labelIn(names, nameHeads);
      const moves = texts.filter(isMoveText).length;
      const explainsDigit = inDigits && isDigit(label) && texts.some((text) => /\p{L}{3}/u.test(text));
      const isKey =
        explainsDigit ||
        isMoveText(label) ||
        /^(key|legend)|=/i.test(label) ||
        texts.some((text) => text.includes("="));
      const isProse =
        moves === 0 &&
        texts.some(isBlank) &&
        [parseLabel(label).minCards ? "" : label, ...texts].some((text) => text.split(" ").length > 3);
      const isOtherText = looksLikeHand(label)
        ? isProse || explainsDigit || isListRow(texts)
        : isKey || moves * 2 <= texts.length;
      if (isOtherText) {
        const words = [...names, ...texts];
        if (grid.rows.length > 0 && headedColumns(words, true)) break;
        if (words.some(isAboutIndices)) {
          grid = { shape: "grid", at: locate(row, start), rows: [], titles: words };
          grids.push(grid);
        }
        if (moves < 2 && !(isKey && texts.some(Boolean)) && !words.some(isRuleOrLegend)) {
          const [kind, state] = [
            words.map(categoryOfTitle).find(Boolean),
            words.map(stateOfTitle).find(Boolean),
          ];
          category = state ? kind : (kind ?? category);
          titleState = state ?? (kind && titleState === "doubled" ? undefined : titleState);
        }
        continue;
      }
      inDigits ||= texts.every(isDigit);
      const [spare = "", beyond] = line.slice(end);
      const isMove = (isMoveText(spare) && !spare.includes(" ")) || (inDigits && isDigit(spare));
      if (isMove && !heads[end] && !beyond && !texts.some(isBlank)) {
        refuseChart({ code: "spare-move", cell: { text: spare, at: locate(row, end) } });
      }
      category = names.map(categoryOfTitle).findLast(Boolean) ?? category;
      if (names.some(namesRows)) typeState = names.map(stateOfTitle).find(Boolean);
      const cells = texts.map((text, index) => ({
        text,
        ups: this.#upCards.parse(heads[start + index] ?? ""),
        at: locate(row, start + index),
      }));
      grid.rows.push({
        label,
        category,
        state: typeState ?? titleState,
        at: locate(row, start - 1),
        cells,
        line: row,
      });
    }
    return grids;
  }

  #claim(row: number, { left, start, end }: Heading): void {
    const line = this.unclaimed[row] ?? [];
    for (const column of numberRange(left, end - 1)) {
      if (column < line.length && (column >= start || !mustStayVisible(line[column] ?? "")))
        line[column] = "";
    }
  }

  /** Claims the headed columns of moves that follow the up cards, such as "BJ" or "Other". */
  #claimExtraColumns({ row, end }: Heading, rows: readonly GridRow[]): Excerpt[] {
    const heads = this.#rows[row] ?? [];
    const extras: Excerpt[] = [];
    const holdsMoves = (column: number): boolean =>
      2 * rows.filter(({ line }) => isMoveText(this.#rows[line]?.[column] ?? "")).length > rows.length;
    for (let column = end; heads[column] && holdsMoves(column); column++) {
      extras.push({ text: heads[column] ?? "", at: this.#sheet.locate(row, column) });
      for (const line of [row, ...rows.map((each) => each.line)])
        this.unclaimed[line]?.fill("", column, column + 1);
    }
    return extras;
  }

  read(heading: Heading): SourceBlock[] {
    const isWide = heading.end - heading.start >= SURE_WIDTH;
    const isRow = ({ text }: Excerpt): boolean => isMoveText(text) || (isWide && !isBlank(text));
    return this.#gridsUnder(heading).flatMap((grid) => {
      const holdsChart = cellsIn([grid]).some(isRow);
      if (!holdsChart && !(isWide && grid.rows.length > 0)) return [];
      for (const line of [heading.row, ...grid.rows.map((row) => row.line)]) this.#claim(line, heading);
      return holdsChart ? [{ ...grid, extraColumns: this.#claimExtraColumns(heading, grid.rows) }] : [];
    });
  }
}

/** The empty columns that separate some up cards from the others, as between the 6 and the 7. */
function spacersIn({ rows }: Sheet): number[] {
  const isGap = (row: readonly string[], column: number): boolean =>
    row[column] === "" && isCard(row[column - 1]) && isCard(row[column + 1]);
  const gaps = new Set(rows.flatMap((row) => [...row.keys()].filter((column) => isGap(row, column))));
  return [...gaps]
    .slice(0, MAX_BLOCKS)
    .filter((column) => rows.every((row) => !row[column]))
    .sort((a, b) => a - b);
}

export function findGrids(sheet: Sheet, upCards: UpCardReader): FoundBlocks {
  const spacers = spacersIn(sheet);
  const inSheet = (column: number): number =>
    spacers.reduce((moved, gap) => moved + Number(gap <= moved), column);
  const finder = new GridFinder(
    {
      ...sheet,
      rows: sheet.rows.map((row) => row.filter((_, column) => !spacers.includes(column))),
      locate: (row, column) => sheet.locate(row, column === undefined ? column : inSheet(column)),
    },
    upCards,
  );
  const blocks = finder.headings.flatMap((heading) => finder.read(heading));
  const unclaimed = finder.unclaimed.map((row) =>
    spacers.reduce((cells, gap) => cells.toSpliced(gap, 0, ""), row),
  );
  return { blocks, unclaimed };
}
