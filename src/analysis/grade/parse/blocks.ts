// Stage 2: sheets become blocks of moves, and lines of other text.
import { UpcardError } from "../../../core/errors.ts";
import type { BlockShape } from "./diagnostics.ts";
import type { SheetCandidate } from "./files.ts";
import { findGrids } from "./grids.ts";
import { looksLikeHand } from "./labels.ts";
import { findList } from "./lists.ts";
import { isBlank, isMoveText } from "./moves.ts";
import {
  cellsIn,
  type FoundBlocks,
  type Sheet,
  type SourceBlock,
  type TextLine,
  transposeRows,
} from "./sheet.ts";
import type { UpCardReader } from "./up-cards.ts";

/** With fewer known moves than this, the chart may be written in codes of its own, so filled cells are counted instead. */
const FEW_MOVES = 40;

export interface FileContents {
  readonly blocks: readonly SourceBlock[];
  readonly lines: readonly TextLine[];
}

const movesIn = (blocks: readonly SourceBlock[]): number =>
  cellsIn(blocks).filter(({ text }) => isMoveText(text)).length;
const filledIn = (blocks: readonly SourceBlock[]): number =>
  blocks
    .flatMap(({ rows }) => rows.filter(({ label }) => looksLikeHand(label)))
    .flatMap(({ cells }) => cells.filter(({ text }) => !isBlank(text))).length;

/** Searches the sheet with its rows and columns swapped. */
function findTransposed(sheet: Sheet, shape: BlockShape, find: (sheet: Sheet) => FoundBlocks): FoundBlocks {
  const rows = transposeRows(sheet.rows);
  const { blocks, unclaimed } = find({
    ...sheet,
    rows,
    locate: (row, column = 0) => sheet.locate(column, row),
  });
  return { blocks: blocks.map((block) => ({ ...block, shape })), unclaimed: transposeRows(unclaimed) };
}

/** The blocks of the shape that accounts for the most moves. One shape's refusal counts only if no other fits well. */
function findInBestShape(sheet: Sheet, upCards: UpCardReader): FoundBlocks {
  const finders = upCards.shown
    ? [
        () => findGrids(sheet, upCards),
        () => findList(sheet, upCards),
        () => findTransposed(sheet, "dealer-down-the-side", (turned) => findGrids(turned, upCards)),
      ]
    : [
        () => findTransposed(sheet, "grid", (turned) => findList(turned, upCards)),
        () => findList(sheet, upCards),
      ];
  const faults: unknown[] = [];
  const tries = finders.flatMap((find) => {
    try {
      const found = find();
      return [{ ...found, moves: movesIn(found.blocks), filled: filledIn(found.blocks) }];
    } catch (fault) {
      faults.push(fault);
      return [];
    }
  });
  const measure = tries.some(({ moves }) => moves >= FEW_MOVES) ? "moves" : "filled";
  const [best] = tries.sort((a, b) => b[measure] - a[measure] || b.moves - a.moves);
  const fitsBadly = !best?.blocks.length || best.moves * 2 < sheet.rows.flat().filter(isMoveText).length;
  if (!best || (faults.length > 0 && fitsBadly)) throw faults[0];
  return best;
}

function contentsOfSheet(sheet: Sheet, upCards: UpCardReader): FileContents {
  const { blocks, unclaimed } = findInBestShape(sheet, upCards);
  // Count indices are often listed beside or under a grid.
  const indices = blocks.some(({ shape }) => shape !== "cell-per-row")
    ? findList({ ...sheet, rows: unclaimed }, upCards, "indices")
    : { blocks: [], unclaimed };
  return {
    blocks: [...blocks, ...indices.blocks],
    lines: indices.unclaimed
      .map((cells, row) => ({ at: sheet.locate(row), cells: cells.filter(Boolean) }))
      .filter(({ cells }) => cells.length > 0),
  };
}

export const joinContents = (parts: readonly FileContents[]): FileContents => ({
  blocks: parts.flatMap(({ blocks }) => blocks),
  lines: parts.flatMap(({ lines }) => lines),
});

/** What a file holds, by its likeliest candidate. If that has few known moves, one that fills far more cells wins. */
export function findContents(
  candidates: readonly SheetCandidate[],
  upCards: UpCardReader,
): FileContents & Pick<SheetCandidate, "format"> {
  let best: (FileContents & Pick<SheetCandidate, "format">) | undefined;
  let fault: UpcardError | undefined;
  for (const { format, sheets } of candidates) {
    try {
      const found = { format, ...joinContents(sheets.map((sheet) => contentsOfSheet(sheet, upCards))) };
      if (!best || filledIn(found.blocks) > 2 * filledIn(best.blocks)) best = found;
      if (movesIn(best.blocks) >= FEW_MOVES) break;
    } catch (error) {
      if (!(error instanceof UpcardError) || !best) throw error;
      fault ??= error;
    }
  }
  if (!best || (fault && best.blocks.length === 0)) throw fault;
  return best;
}
