import { type Block, cellsOf, type RawCell } from "./block.ts";
import { refuse } from "./diagnostics.ts";
import type { Remarks } from "./findings.ts";
import type { Hands } from "./hands.ts";
import type { Legend } from "./legend.ts";
import { isBlank, isIndex, isPlay } from "./moves.ts";
import { inEnglish } from "./spanish.ts";
import { isAboutIndices } from "./topics.ts";

/** A block of so few hands is a list of exceptions, and not a part of the chart. */
const FEW_HANDS = 3;

/** "Surrender at TC +3", but not "at a true count of 0", which is the chart itself. */
const AT_A_COUNT = /\b(tc|count)( of| is)? ?[<>≤≥=]* ?[-+−]?[1-9]/;

const isNumber = (text: string): boolean => /^[-+]?\d*[.,]?\d+(e-?\d+)? ?%?$/i.test(text);

/** The blocks that make up the chart. Count indices and tables of figures are left out, each with a remark. */
export function withoutAsides<Kept extends Block>(
  blocks: readonly Kept[],
  { hands, legend, remarks }: { hands: Hands; legend: Legend; remarks: Remarks },
): Kept[] {
  const isMove = ({ text }: RawCell): boolean => isPlay(text) || legend.explains(text);
  const isCount = (cell: RawCell): boolean =>
    !isMove(cell) && (isIndex(cell.text) || /^\d\d?$/.test(cell.text));
  // "Deviations" heads a block. "No deviations" and "See my deviations too" only stand near it.
  const isHeaded = ({ titles }: Block): boolean =>
    titles.some(
      (title) =>
        AT_A_COUNT.test(inEnglish(title)) ||
        (!/^(no|without|sin)\b/i.test(title) && isAboutIndices(title.split(/[ _-]+/, 2).join(" "))),
    );
  const holdsCounts = (block: Block): boolean => cellsOf([block]).some(isCount);
  const chart = new Set<Block>();
  const given = new Set<string>();
  const repeats = ({ rows }: Block): boolean =>
    2 * rows.filter((row) => hands.guess(row).some((hand) => given.has(hand))).length >= rows.length;
  function keep(block: Block): void {
    chart.add(block);
    for (const hand of block.rows.flatMap((row) => hands.guess(row))) given.add(hand);
  }
  const ofMoves = blocks.filter(
    (block) => !block.isIndexList && !holdsCounts(block) && cellsOf([block]).some(isMove),
  );
  const unheaded = ofMoves.filter((block) => !isHeaded(block));
  unheaded.forEach(keep);
  // Such a title may head the whole file, and so stand over a part of the chart.
  for (const block of ofMoves.filter(isHeaded))
    if (!repeats(block) && (block.rows.length > FEW_HANDS || unheaded.length === 0)) keep(block);

  function kindOf(block: Block): "indices" | "figures" | undefined {
    if (block.isIndexList) return "indices";
    const { rows } = block;
    const filled = cellsOf([block]).filter(({ text }) => !isBlank(text));
    const titled = block.titles.some(isAboutIndices);
    if (filled.some(isMove)) {
      const allCounted = rows.every(({ cells }) => cells.some(isCount));
      const isFew = rows.length <= FEW_HANDS && chart.size > 0;
      // With counts in a few of its cells, a whole second chart is still a table of indices.
      return repeats(block) || (allCounted && titled) || (isFew && (allCounted || titled))
        ? "indices"
        : undefined;
    }
    // A full grid of a few numbers is a chart in digits.
    const isSparse = filled.length < cellsOf([block]).length;
    if (isSparse && filled.every(isCount) && repeats(block)) return "indices";
    if (titled || (filled.some(({ text }) => isIndex(text)) && (isSparse || repeats(block))))
      return "indices";
    const texts = [...new Set(filled.map(({ text }) => text))];
    const areFigures = texts.every(isNumber) && texts.some((text) => text.length > 2);
    return repeats(block) || areFigures ? "figures" : undefined;
  }

  const kinds = blocks.map((block) => (chart.has(block) ? undefined : kindOf(block)));
  const kept = blocks.filter((_, index) => !kinds[index]);
  blocks.forEach(({ at }, index) => {
    const holds = kinds[index];
    if (holds && kept.length === 0)
      refuse({ code: holds === "indices" ? "only-indices" : "only-figures", at });
    if (holds) remarks.add({ code: "left-out", at, holds });
  });
  return kept;
}
