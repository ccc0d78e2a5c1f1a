// Stage 5: the blocks' text becomes the moves for each hand against each up card.
import type { ChartCell } from "../../chart/chart.ts";
import { meaningInGame, type ParseContext } from "./classify.ts";
import { type BlockSummary, type Excerpt, type RowKind, refuseChart } from "./diagnostics.ts";
import { handsThatHit } from "./exceptions.ts";
import { HandResolver } from "./hands.ts";
import { parseLabel } from "./labels.ts";
import {
  type CellMeaning,
  FOOTNOTE_MARK,
  isBlank,
  isCountIndex,
  isMoveText,
  phraseMeaning,
  usualMeaning,
  withDefaultFallback,
} from "./moves.ts";
import type { SourceBlock, SourceCell, SourceRow } from "./sheet.ts";
import { toEnglish } from "./translate.ts";

/** A hand's own cell, or an overlay: a yes or no to one move, which is tried before the hand's own cell. */
export type CellLayer = "cell" | "split" | "double" | "surrender";

/** What the file says about one hand against one up card. */
export interface ParsedCell extends Excerpt {
  readonly layer: CellLayer;
  readonly hand: string;
  readonly vs: string;
  /** Empty for an overlay's "no", and for a blank cell. */
  readonly moves: ChartCell;
  readonly row: SourceRow;
  /** The row's label covers several hands. */
  readonly isRange: boolean;
  readonly needsDas: boolean;
}

/** Two versions of a chart share at least this many hands, and agree in this share of their cells. Hard and soft totals agree less. */
const TWO_CHARTS = { hands: 5, agreement: 0.7 };

const isS = ({ text }: ParsedCell): boolean => /^s[*†‡]*$/i.test(text);
const isPair = ({ hand }: ParsedCell): boolean => /^(.),\1$/.test(hand);

export const haveSameMoves = (a: ParsedCell, b: ParsedCell): boolean =>
  withDefaultFallback(a.moves).join() === withDefaultFallback(b.moves).join();

function kindOf(cell: ParsedCell, { layout }: ParseContext): RowKind {
  const { layer, hand } = cell;
  if (hand.startsWith("doubled ")) return "doubled";
  if (hand.startsWith("free ")) return "free";
  if (hand.endsWith(" cards)")) return "cards";
  if (layout.rows.some((row) => row.section === "suits" && row.hand === hand)) return "suits";
  if (layer !== "cell") return layer;
  if (hand.startsWith("hard ")) return "hard";
  if (hand.startsWith("soft ")) return "soft";
  if (hand === "natural") return "natural";
  if (!hand.includes(",")) return "totals";
  return isPair(cell) ? "pairs" : "first-two";
}

/** The legend's meaning for a cell, or else the usual one. A blank cell has none, and an unknown one is refused. */
function meaningOf(cell: SourceCell, row: SourceRow, canSplit: boolean, context: ParseContext) {
  const { legend, notes, layout } = context;
  const { text, at } = cell;
  const [own, usual] = [legend.meaningOf(cell, canSplit), meaningInGame(text, context)];
  const bare = text.replace(FOOTNOTE_MARK, "");
  // Where suits matter, a mark is likely to change the move.
  if (legend.lacksFootnote(text) && layout.rows.some(({ section }) => section === "suits"))
    notes.add({ code: "unexplained-mark", text, at, bare });
  else if (!own && usual && bare !== text) notes.add({ code: "no-footnote", text, bare });
  if (own) {
    if (String(own.moves) === "raise") refuseChart({ code: "bare-raise", cell, label: row.label });
    const isUsual = own.answer !== undefined || own.moves.join() === usual?.moves.join();
    if (!isUsual && !legend.lettering) notes.add({ code: "by-legend", text, moves: own.moves });
    return own;
  }
  if (usual || isBlank(text)) return usual;
  legend.checkWording(cell);
  if (context.hasRaise && /^(r|raise)$/.test(toEnglish(text)))
    refuseChart({ code: "bare-raise", cell, label: row.label });
  const isCount =
    isCountIndex(text) && row.cells.some((other) => isMoveText(other.text) || isBlank(other.text));
  return refuseChart({ code: isCount ? "count-index" : "unknown-move", cell, label: row.label });
}

/** Given for a game that splits only pairs. Its printed charts have cells that depend on doubling after a split. */
export interface PairSplitting {
  readonly doubleAfter: boolean;
}

function parseRow(
  row: SourceRow,
  hands: readonly string[],
  pairSplitting: PairSplitting | undefined,
  context: ParseContext,
): ParsedCell[] {
  const category = parseLabel(row.label).overlay ?? row.category;
  const overlay = category === "surrender" || category === "double" ? category : undefined;
  const byCards = hands.every((hand) => hand.includes(","));
  const meanings = row.cells.map((cell) => meaningOf(cell, row, byCards, context));
  const onlySplits =
    byCards && meanings.every((each) => each?.moves.every((move) => move === "split") ?? true);
  const question = overlay ?? (byCards ? "split" : undefined);

  function layerAndMoves(meaning: CellMeaning | undefined, cell: SourceCell): [CellLayer, ChartCell] {
    if (!meaning) return [overlay ?? (onlySplits ? "split" : "cell"), []];
    const { moves, answer } = meaning;
    const conditional =
      meaning.needsDas === true && pairSplitting !== undefined && context.notation === "pairs";
    const barred = conditional && !pairSplitting.doubleAfter;
    if (conditional) context.notes.add({ code: "needs-double", text: cell.text, allowed: !barred });
    if (answer !== undefined) {
      if (question) return [question, answer && !barred ? [question] : []];
      return moves.length > 0
        ? ["cell", moves]
        : refuseChart({ code: "no-question", cell, label: row.label });
    }
    if (overlay && moves[0] === overlay) return [overlay, moves];
    if (!byCards && moves.includes("split") && pairSplitting)
      refuseChart({ code: "splits-total", cell, label: row.label });
    if (!conditional) return ["cell", moves];
    const kept = barred
      ? moves.filter((move) => move !== "split")
      : moves.slice(0, moves.indexOf("split") + 1);
    return [kept.length > 0 ? "cell" : "split", kept];
  }

  return row.cells.flatMap((cell, index) => {
    const meaning = meanings[index];
    const [layer, moves] = layerAndMoves(meaning, cell);
    const { text, at, ups } = cell;
    const [isRange, needsDas] = [hands.length > 1, meaning?.needsDas === true];
    const cellsFor = (hand: string, layer: CellLayer, moves: ChartCell): ParsedCell[] =>
      ups.map((vs) => ({ text, at, layer, hand, vs, moves, row, isRange, needsDas }));
    return [
      ...hands.flatMap((hand) => cellsFor(hand, layer, moves)),
      ...(meaning ? handsThatHit(hands, cell, meaning, context) : []).flatMap((hand) =>
        cellsFor(hand, "cell", ["hit"]),
      ),
    ];
  });
}

function summarize(block: SourceBlock, cells: readonly ParsedCell[], context: ParseContext): BlockSummary {
  const { notes } = context;
  const { shape, at, rows, extraColumns = [] } = block;
  // Blank cells do not show what a block is for.
  const filled = cells.filter(({ moves }) => moves.length > 0);
  const takenFor = [...new Set((filled.length > 0 ? filled : cells).map((cell) => kindOf(cell, context)))];
  notes.add({ code: "block", at, takenFor });
  for (const heading of extraColumns) notes.add({ code: "extra-column", ...heading });
  return {
    shape,
    at,
    hands: new Set(rows.map(({ label, category }) => `${category} ${label}`)).size,
    takenFor,
  };
}

/** `S` is stand, but some people write it for split. Refuses a file that shows signs of that. */
function checkMeaningOfS(cells: readonly ParsedCell[]): void {
  const doubtful = cells.filter((cell) => isS(cell) && isPair(cell));
  const splits = cells.some(({ moves }) => moves.includes("split"));
  const [first] = doubtful;
  if (!first || (splits && cells.some((cell) => isS(cell) && !isPair(cell)))) return;
  const stand = cells.find((cell) => !isS(cell) && cell.moves[0] === "stand");
  if (stand) refuseChart({ code: "s-beside-stand", cell: first, hand: first.hand, stand });
  const isMostlyS = (pair: string): boolean =>
    2 * doubtful.filter(({ hand }) => hand === pair).length >
    cells.filter(({ hand }) => hand === pair).length;
  const aces = doubtful.find(({ hand }) => hand === "A,A");
  if (aces && !splits && isMostlyS("A,A") && isMostlyS("8,8"))
    refuseChart({ code: "s-never-splits", cell: aces, hand: aces.hand });
}

/** Refuses a second version of the chart. Within one block, a hand's own row may overrule a range. */
function checkOneChart(cellsByBlock: readonly (readonly ParsedCell[])[]): void {
  const earlier = new Map<string, { cell: ParsedCell; block: number }>();
  const repeats: (readonly [ParsedCell, ParsedCell])[] = [];
  cellsByBlock.forEach((cells, block) => {
    for (const cell of cells.filter(({ layer, moves }) => layer === "cell" && moves.length > 0)) {
      const key = `${cell.hand} ${cell.vs}`;
      const rival = earlier.get(key);
      if (!rival) earlier.set(key, { cell, block });
      // Within one row, columns for the ten, jack, queen and king repeat a cell, which does not count.
      else if (rival.block !== block || (rival.cell.isRange === cell.isRange && rival.cell.row !== cell.row))
        repeats.push([rival.cell, cell]);
    }
  });
  const differing = repeats.filter(([a, b]) => !haveSameMoves(a, b));
  const [first, second] = differing[0] ?? [];
  const hands = new Set(repeats.map(([{ hand }]) => hand));
  if (!first || !second || hands.size < TWO_CHARTS.hands) return;
  if (1 - differing.length / repeats.length < TWO_CHARTS.agreement) return;
  refuseChart({ code: "two-charts", hand: first.hand, vs: first.vs, first, second, cells: differing.length });
}

/** Two codes in one file may mean two things, so a note names any that are read alike, unless both are explicit. */
function noteCodesReadAlike(cells: readonly ParsedCell[], { legend, notes }: ParseContext): void {
  const firstByMoves = new Map<string, Excerpt>();
  const seen = new Set<string>();
  const isExplicit = (code: string): boolean =>
    legend.spells(code) || (usualMeaning(code)?.moves.length ?? 0) > 1;
  for (const cell of cells) {
    const { text, layer, at } = cell;
    const moves = withDefaultFallback(cell.moves);
    // Letter case matters only for a double or a surrender, where it might stand for a different fallback.
    const hasFallback = moves[0] === "double" || moves[0] === "surrender";
    const code = `${at.file} ${hasFallback ? text : text.toLowerCase()}`;
    if (layer !== "cell" || moves.length === 0 || cell.hand.startsWith("doubled") || seen.has(code)) continue;
    seen.add(code);
    if (phraseMeaning(text) || cell.needsDas || FOOTNOTE_MARK.test(text)) continue;
    if (usualMeaning(text)?.hitFrom || usualMeaning(text)?.isFree) continue;
    const first = firstByMoves.get(`${at.file} ${moves}`);
    if (!first) firstByMoves.set(`${at.file} ${moves}`, { text, at });
    else if (!isExplicit(text) || !isExplicit(first.text))
      notes.add({ code: "read-alike", first, second: { text, at }, moves });
  }
}

/** Reads every cell under these rules, and says what each block was taken for. */
export function parseCells(
  blocks: readonly SourceBlock[],
  pairSplitting: PairSplitting | undefined,
  context: ParseContext,
): { cells: ParsedCell[]; summaries: BlockSummary[] } {
  const { legend, notes } = context;
  const hands = new HandResolver(blocks, context);
  const cellsByBlock = blocks.map(({ rows }) =>
    rows.flatMap((row) => parseRow(row, hands.resolve(row, notes), pairSplitting, context)),
  );
  const summaries = blocks.map((block, index) => summarize(block, cellsByBlock[index] ?? [], context));
  const cells = cellsByBlock.flat();
  if (!legend.explains("s") && !legend.lettering) checkMeaningOfS(cells);
  checkOneChart(cellsByBlock);
  noteCodesReadAlike(cells, context);
  return { cells, summaries };
}
