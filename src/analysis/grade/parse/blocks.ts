import { UpcardError } from "../../../core/errors.ts";
import type { Shape } from "./diagnostics.ts";
import type { Cut } from "./files.ts";
import { findGrids } from "./grids.ts";
import { looksLikeHand } from "./labels.ts";
import { findList } from "./lists.ts";
import { isBlank, isPlay } from "./moves.ts";
import { type Block, cellsOf, type Found, flipped, type Line, type Sheet, transposed } from "./sheet.ts";

/** With fewer known moves than this, a chart may be written in codes of its own. */
const FEW_MOVES = 40;

export type ShapedBlock = Block & { readonly shape: Shape };

export interface Contents {
  readonly blocks: readonly ShapedBlock[];
  readonly lines: readonly Line[];
}

const movesIn = (blocks: readonly Block[]): number =>
  cellsOf(blocks).filter(({ text }) => isPlay(text)).length;
const filledIn = (blocks: readonly Block[]): number =>
  blocks
    .flatMap(({ rows }) => rows.filter(({ label }) => looksLikeHand(label)))
    .flatMap(({ cells }) => cells.filter(({ text }) => !isBlank(text))).length;

function sideways(sheet: Sheet, find: (sheet: Sheet) => Found): Found {
  const { blocks, unclaimed } = find(transposed(sheet));
  return { blocks, unclaimed: flipped(unclaimed) };
}

/** The shape that accounts for the most moves. A fault counts only if no other shape fits better. */
function bestShape(sheet: Sheet, hasUp: boolean): Found & { shape: Shape } {
  const finders: [Shape, () => Found][] = [
    ["grid", () => (hasUp ? findGrids(sheet) : sideways(sheet, (turned) => findList(turned, false)))],
    ["cell-per-row", () => findList(sheet, hasUp)],
    ["dealer-down-the-side", () => sideways(sheet, findGrids)],
  ];
  const faults: unknown[] = [];
  const tries = finders.slice(0, hasUp ? 3 : 2).flatMap(([shape, find]) => {
    try {
      const found = find();
      return [{ ...found, shape, moves: movesIn(found.blocks), filled: filledIn(found.blocks) }];
    } catch (fault) {
      faults.push(fault);
      return [];
    }
  });
  const measure = tries.some(({ moves }) => moves >= FEW_MOVES) ? "moves" : "filled";
  const [best] = tries.sort((a, b) => b[measure] - a[measure] || b.moves - a.moves);
  const fitsBadly = !best?.blocks.length || best.moves * 2 < sheet.rows.flat().filter(isPlay).length;
  if (!best || (faults.length > 0 && fitsBadly)) throw faults[0];
  return best;
}

function contentsOfSheet(sheet: Sheet, hasUp: boolean): Contents {
  const { shape, blocks, unclaimed } = bestShape(sheet, hasUp);
  // Indices are often listed beside or under a grid.
  const aside =
    shape === "cell-per-row" || blocks.length === 0
      ? undefined
      : findList({ ...sheet, rows: unclaimed }, hasUp, "indices");
  return {
    blocks: [
      ...blocks.map((block) => ({ ...block, shape })),
      ...(aside?.blocks ?? []).map((block): ShapedBlock => ({ ...block, shape: "cell-per-row" })),
    ],
    lines: (aside?.unclaimed ?? unclaimed)
      .map((cells, row) => ({ at: sheet.place(row), cells: cells.filter(Boolean) }))
      .filter(({ cells }) => cells.length > 0),
  };
}

export const joinContents = (parts: readonly Contents[]): Contents => ({
  blocks: parts.flatMap(({ blocks }) => blocks),
  lines: parts.flatMap(({ lines }) => lines),
});

/** What a file holds, by its likeliest cut. If that shows few known moves, by the cut that fills the most cells. */
export function contentsOf(cuts: readonly Cut[], hasUp: boolean): Contents & Pick<Cut, "format"> {
  let best: (Contents & Pick<Cut, "format">) | undefined;
  let fault: UpcardError | undefined;
  for (const { format, sheets } of cuts) {
    try {
      const found = { format, ...joinContents(sheets.map((sheet) => contentsOfSheet(sheet, hasUp))) };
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
