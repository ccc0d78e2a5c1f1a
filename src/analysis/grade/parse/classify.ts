// Stage 4: decides what each block is for. Some are not part of the chart, and some do not say what their rows are.
import type { ChartLayout } from "../../chart/layout.ts";
import { type HandNotation, type NoteSet, refuseChart } from "./diagnostics.ts";
import { settleStates } from "./exceptions.ts";
import { HandResolver } from "./hands.ts";
import { ACE_VALUE, categoryHintIn, isAboutIndices, parseCardValue, parseLabel } from "./labels.ts";
import type { ChartLegend } from "./legend.ts";
import { type CellMeaning, isBlank, isCountIndex, usualMeaning } from "./moves.ts";
import { cellsIn, type RowCategory, type SourceBlock, type SourceCell, type SourceRow } from "./sheet.ts";
import { toEnglish } from "./translate.ts";

/** What the stages after the legend share. */
export interface ParseContext {
  readonly layout: ChartLayout;
  readonly notation: HandNotation;
  readonly hasFreeMoves: boolean;
  readonly hasRaise: boolean;
  /** The highest total that is not bust. */
  readonly maxTotal: number;
  readonly legend: ChartLegend;
  readonly notes: NoteSet;
}

/** A cell's usual meaning, unless that is for another game: `S4` and `FD` mean nothing in Blackjack. Where
 * there is a raise, `R` stands for it, and needs the move that follows. */
export function meaningInGame(
  text: string,
  { layout, hasFreeMoves, hasRaise }: ParseContext,
): CellMeaning | undefined {
  const usual = usualMeaning(text);
  if (hasRaise && usual?.moves[0] === "surrender" && /^r/i.test(text))
    return usual.moves.length > 1 ? { moves: usual.moves.with(0, "raise") } : undefined;
  if (usual?.hitFrom && !layout.rows.some(({ section }) => section === "hard-cards")) return undefined;
  return usual?.isFree && !hasFreeMoves ? undefined : usual;
}

/** A block with so few hands may be a list of exceptions, and not a part of the chart. */
const FEW_HANDS = 3;

/** "Surrender at TC +3", but not "at a true count of 0", which is the chart itself. */
const AT_A_COUNT = /\b(tc|count)( of| is)? ?[<>≤≥=]* ?[-+−]?[1-9]/;

const isNumber = (text: string): boolean => /^[-+]?\d*[.,]?\d+(e-?\d+)? ?%?$/i.test(text);

/** The title "Deviations" announces count indices. "No deviations" and "See my deviations too" do not. */
const hasIndexTitle = ({ titles }: SourceBlock): boolean =>
  titles.some(
    (title) =>
      AT_A_COUNT.test(toEnglish(title)) ||
      (!/^(no|without|sin)\b/i.test(title) && isAboutIndices(title.split(/[ _-]+/, 2).join(" "))),
  );

/** Leaves out the blocks of count indices and of figures, each with a note. */
function keepChartBlocks(blocks: readonly SourceBlock[], context: ParseContext): SourceBlock[] {
  const { legend, notes } = context;
  const hands = new HandResolver(blocks, context);
  const isMove = ({ text }: SourceCell): boolean =>
    meaningInGame(text, context) !== undefined || legend.explains(text);
  const isCount = (cell: SourceCell): boolean =>
    !isMove(cell) && (isCountIndex(cell.text) || /^\d\d?$/.test(cell.text));

  // First, the blocks that are surely part of the chart.
  const chart = new Set<SourceBlock>();
  const chartHands = new Set<string>();
  const repeatsChart = ({ rows }: SourceBlock): boolean =>
    2 * rows.filter((row) => hands.guess(row).some((hand) => chartHands.has(hand))).length >= rows.length;
  function keep(block: SourceBlock): void {
    chart.add(block);
    for (const hand of block.rows.flatMap((row) => hands.guess(row))) chartHands.add(hand);
  }
  const ofMoves = blocks.filter(
    (block) => !block.isIndexList && !cellsIn([block]).some(isCount) && cellsIn([block]).some(isMove),
  );
  const plain = ofMoves.filter((block) => !hasIndexTitle(block));
  plain.forEach(keep);
  // A title about indices may head the whole file, and so stand over a part of the chart.
  for (const block of ofMoves.filter(hasIndexTitle))
    if (!repeatsChart(block) && (block.rows.length > FEW_HANDS || plain.length === 0)) keep(block);

  /** What a doubtful block holds, unless it is part of the chart after all. */
  function contentOf(block: SourceBlock): "indices" | "figures" | undefined {
    if (block.isIndexList) return "indices";
    const { rows } = block;
    const filled = cellsIn([block]).filter(({ text }) => !isBlank(text));
    const titled = block.titles.some(isAboutIndices);
    const repeats = repeatsChart(block);
    if (filled.some(isMove)) {
      const allCounted = rows.every(({ cells }) => cells.some(isCount));
      const isFew = rows.length <= FEW_HANDS && chart.size > 0;
      // A whole second chart with counts in only a few of its cells is still a set of indices.
      return repeats || (allCounted && titled) || (isFew && (allCounted || titled)) ? "indices" : undefined;
    }
    // Indices leave most cells blank. A full grid of small numbers is a chart whose codes are digits.
    const isSparse = filled.length < cellsIn([block]).length;
    if (titled || (isSparse && filled.every(isCount) && repeats)) return "indices";
    if (filled.some(({ text }) => isCountIndex(text)) && (isSparse || repeats)) return "indices";
    const areFigures =
      filled.every(({ text }) => isNumber(text)) && filled.some(({ text }) => text.length > 2);
    return repeats || areFigures ? "figures" : undefined;
  }

  const contents = blocks.map((block) => (chart.has(block) ? undefined : contentOf(block)));
  const kept = blocks.filter((_, index) => !contents[index]);
  blocks.forEach(({ at }, index) => {
    const holds = contents[index];
    if (holds && kept.length === 0) refuseChart({ code: `only-${holds}`, at });
    if (holds) notes.add({ code: "left-out", at, holds });
  });
  return kept;
}

/** In a block that holds only `S` and `N`, they are the Spanish sí and no. */
function withYesForS(block: SourceBlock, notes: NoteSet): SourceBlock {
  const texts = new Set(cellsIn([block]).map(({ text }) => (isBlank(text) ? "" : text.toLowerCase())));
  if (!texts.has("s") || !texts.has("n") || ![...texts].every((text) => /^(s|n|s\/n|)$/.test(text)))
    return block;
  notes.add({ code: "s-is-yes", at: block.at });
  const rows = block.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (/^s$/i.test(cell.text) ? { ...cell, text: "Sí" } : cell)),
  }));
  return { ...block, rows };
}

/** `P` is split, but in Spanish it may be pedir or plantarse. Refuses it on a total that no pair makes. */
function checkMeaningOfP(blocks: readonly SourceBlock[], { notation, legend }: ParseContext): void {
  for (const { label, cells } of blocks.flatMap(({ rows }) => rows)) {
    const cell = cells.find(({ text }) => /^p$/i.test(text));
    const noPair =
      notation === "halves" || (notation === "pairs" && /^1[3579]\b/.test(parseLabel(label).body));
    if (!cell || !noPair) continue;
    legend.checkWording(cell);
    refuseChart({ code: "p-on-total", cell, label });
  }
}

/** The numbers in a label such as `8`, `A` or `13-16`, which does not say what kind of hand it is. Otherwise none. */
function bareNumbers({ label, category }: SourceRow): number[] {
  const { category: own, overlay, body } = parseLabel(label);
  const [, from, to] = /^[<>]?(\d\d?|[at])(?:\+|-(\d\d?)?)?$/.exec(body) ?? [];
  if (category || own || overlay || !from || from === to || (to && from === "a")) return [];
  const numbers = [from, to ?? from].map((word) => parseCardValue(word) ?? Number(word));
  return numbers.every((number) => number <= 21) ? numbers : [];
}

/**
 * Decides whether the bare numbers of an untitled block are soft totals, pairs or an overlay. A name such as
 * `my-soft-hands.csv` is believed only if the rows fit it. Without such a name, the moves must leave no doubt.
 */
function inferCategories(blocks: readonly SourceBlock[], context: ParseContext): SourceBlock[] {
  const { legend, notes } = context;
  const hands = new HandResolver(blocks, context);
  const meaningsIn = (rows: readonly SourceRow[]): CellMeaning[] =>
    rows.flatMap(({ cells }) =>
      cells.flatMap((cell) => legend.meaningOf(cell, true) ?? usualMeaning(cell.text) ?? []),
    );
  const handsIn = (rows: readonly SourceRow[]): string[] => rows.flatMap((row) => hands.guess(row));
  const standsOnStiff = (rows: readonly SourceRow[]): boolean =>
    meaningsIn(rows.filter((row) => hands.guess(row).some((hand) => /^hard 1[3-6]$/.test(hand)))).some(
      ({ moves }) => moves[0] === "stand",
    );

  return blocks.map((block) => {
    const bare = block.rows.filter((row) => bareNumbers(row).length > 0);
    if (bare.length === 0) return block;
    const [numbers, meanings] = [bare.flatMap(bareNumbers), meaningsIn(bare)];
    const areCards = numbers.every((n) => n <= ACE_VALUE);
    const areTotals = numbers.every((n) => n > ACE_VALUE);
    const hasAces = bare.some(({ label }) => /^a/i.test(label));
    const splits = meanings.some(({ moves }) => moves.includes("split"));
    const saysYes = meanings.some(({ answer }) => answer);

    function fits(hint: RowCategory): boolean {
      if (hint === "pairs")
        return (splits || saysYes) && (areCards || numbers.every((n) => n % 2 === 0 || n === ACE_VALUE));
      if (hint === "soft") return !splits && !saysYes && (areTotals || numbers.every((n) => n < ACE_VALUE));
      const isOverlay = meanings.every(({ moves, answer }) => answer !== undefined || moves[0] === hint);
      return isOverlay && hint !== "hard" && !hasAces;
    }

    function fromMoves(): "soft" | "pairs" | undefined {
      if (splits || (saysYes && (hasAces || numbers.includes(2))))
        return areCards && (hasAces || numbers.includes(8)) ? "pairs" : undefined;
      const others = blocks.filter((other) => other !== block).flatMap(({ rows }) => rows);
      const own = handsIn(bare);
      const isSoft =
        areTotals &&
        [13, 14, 15, 16, 17, 18].every((total) => own.includes(`hard ${total}`)) &&
        !handsIn(others).includes("soft 15") &&
        standsOnStiff(others) &&
        !standsOnStiff(bare);
      return isSoft ? "soft" : undefined;
    }

    const hint = block.titles.map(categoryHintIn).find(Boolean);
    const named = hint && fits(hint) ? hint : undefined;
    const inferred = named ? undefined : fromMoves();
    if (inferred) notes.add({ code: "untitled", at: block.at, kind: inferred });
    return {
      ...block,
      rows: block.rows.map((row) => ({ ...row, category: row.category ?? named ?? inferred })),
    };
  });
}

/** The blocks that make up the chart, with the category of their rows filled in where it can be told. */
export function classifyBlocks(found: readonly SourceBlock[], context: ParseContext): SourceBlock[] {
  const { notation, legend, notes } = context;
  const settled = settleStates(found, new HandResolver(found, context));
  const blocks = keepChartBlocks(settled, context).map((block) => withYesForS(block, notes));
  if (legend.lettering) notes.add({ code: legend.lettering.note });
  else if (!legend.explains("p")) checkMeaningOfP(blocks, context);
  return notation === "pairs" ? inferCategories(blocks, context) : blocks;
}
