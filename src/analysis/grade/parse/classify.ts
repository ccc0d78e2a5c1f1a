import type { Glossary } from "./cells.ts";
import { type Remarks, refuse } from "./diagnostics.ts";
import type { Hands } from "./hands.ts";
import {
  ACE,
  cardValue,
  columnPastAce,
  isAboutIndices,
  readLabel,
  type Topic,
  topicOf,
  topicWithin,
} from "./labels.ts";
import type { Legend } from "./legend.ts";
import { isBlank, isIndex, isPlay, mentionsMove, type Play, readPlay } from "./moves.ts";
import { type Block, cellsOf, LIMITS, type Line, type RawCell, type RawRow } from "./sheet.ts";
import { inEnglish } from "./spanish.ts";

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

/** The numbers in a name such as `8`, `A` or `13-16`, which says nothing of its kind of hand. Else none. */
function bareNumbers({ label, topic }: RawRow): number[] {
  const { topic: own, asks, body } = readLabel(label);
  const [, from, to] = /^[<>]?(\d\d?|[at])(?:\+|-(\d\d?)?)?$/.exec(body) ?? [];
  if (topic || own || asks || !from || from === to || (to && from === "a")) return [];
  const numbers = [from, to ?? from].map((word) => cardValue(word) ?? Number(word));
  return numbers.every((number) => number <= 21) ? numbers : [];
}

/**
 * Says what the bare numbers of an untitled block are: soft totals, pairs or an overlay. A name such as
 * `my-soft-hands.csv` is believed only if the rows fit it. Without one, the moves must leave no doubt.
 */
export function withTopics<Titled extends Block>(
  blocks: readonly Titled[],
  { hands, legend, remarks }: Glossary,
): Titled[] {
  const playsIn = (rows: readonly RawRow[]): Play[] =>
    rows.flatMap(({ cells }) =>
      cells.flatMap((cell) => legend.playOf(cell, true) ?? readPlay(cell.text) ?? []),
    );
  const handsIn = (rows: readonly RawRow[]): string[] => rows.flatMap((row) => hands.guess(row));
  const standsOnStiff = (rows: readonly RawRow[]): boolean =>
    playsIn(rows.filter((row) => hands.guess(row).some((hand) => /^hard 1[3-6]$/.test(hand)))).some(
      ({ moves }) => moves[0] === "stand",
    );

  function named(block: Block, bare: readonly RawRow[]): Topic | undefined {
    const topic = block.titles.map(topicWithin).find(Boolean);
    const [numbers, plays] = [bare.flatMap(bareNumbers), playsIn(bare)];
    const areCards = numbers.every((number) => number <= ACE);
    const splits = plays.some(({ moves, answer }) => answer || moves.includes("split"));
    if (topic === "pairs")
      return splits && (areCards || numbers.every((n) => n % 2 === 0 || n === ACE)) ? topic : undefined;
    if (topic === "soft")
      return !splits && (numbers.every((n) => n < ACE) || numbers.every((n) => n > ACE)) ? topic : undefined;
    const isOverlay = plays.every(({ moves, answer }) => answer !== undefined || moves[0] === topic);
    return isOverlay && topic !== "hard" && !bare.some(({ label }) => /^a/i.test(label)) ? topic : undefined;
  }

  function evident(block: Block, bare: readonly RawRow[]): "soft" | "pairs" | undefined {
    const [numbers, plays] = [bare.flatMap(bareNumbers), playsIn(bare)];
    const hasAces = bare.some(({ label }) => /^a/i.test(label));
    const splits = plays.some(
      ({ moves, answer }) => moves.includes("split") || (answer && (hasAces || numbers.includes(2))),
    );
    if (splits)
      return numbers.every((n) => n <= ACE) && (hasAces || numbers.includes(8)) ? "pairs" : undefined;
    const others = blocks.filter((other) => other !== block).flatMap(({ rows }) => rows);
    const own = handsIn(bare);
    const isSoft =
      numbers.every((n) => n > ACE) &&
      [13, 14, 15, 16, 17, 18].every((total) => own.includes(`hard ${total}`)) &&
      !handsIn(others).includes("soft 15") &&
      standsOnStiff(others) &&
      !standsOnStiff(bare);
    return isSoft ? "soft" : undefined;
  }

  return blocks.map((block) => {
    const bare = block.rows.filter((row) => bareNumbers(row).length > 0);
    if (bare.length === 0) return block;
    const byName = named(block, bare);
    const byMoves = byName ? undefined : evident(block, bare);
    if (byMoves) remarks.add({ code: "untitled", at: block.at, kind: byMoves });
    const topic = byName ?? byMoves;
    return topic
      ? { ...block, rows: block.rows.map((row) => ({ ...row, topic: row.topic ?? topic })) }
      : block;
  });
}

const MOST_SHOWN = 100;
const FEWEST_MOVES_IN_A_ROW = 8;

const HAND =
  /\b(hard|soft|pair of) ?(\d|[a-z]+teen)|\bpairs?\b|\b(aces|twos|threes|fours|fives|sixes|sevens|eights|nines|tens|twelves|(thir|four|fif|six|seven|eigh|nine)teens?|trece|catorce|quince|dieci[a-z]+)\b|\b(a[-,/]?[2-9a]|([2-9t]|10)[-,/]?\6|([2-9]|10)'?s)\b|[\dat] ?(vs?\.?|versus|against) ?(an? |dealer )?[\dat]|(?<![\w.,/:-]|illustrious )(1[2-9]|20)(?![\w%]|[.,/:-]\d)/;

const mentionsPlay = (text: string): boolean => mentionsMove(text) || HAND.test(inEnglish(text));

/** "Soft totals (A,2 to A,9)" is a title. "Surrender: 16 against 10" only begins like one. */
function isTitle(cell: string): boolean {
  // "Surrender vs" heads a column of up cards, which is not read.
  if (!topicOf(cell) || (mentionsMove(cell) && /\bvs\W*$/i.test(cell))) return false;
  const [first = "", ...others] = cell.split(/[:(]| - /);
  const rest = others.join(" ");
  if (!topicOf(first)) return !mentionsPlay(first) && topicOf(rest.replace(/[:(]| - /g, " ")) !== undefined;
  return mentionsMove(first)
    ? !mentionsPlay(rest) && !/\d|always|never/.test(inEnglish(rest))
    : !mentionsMove(rest);
}

/** Refuses what is surely a part of the chart but was found in no block, as grading without it would mislead. */
export function checkNothingLost(lines: readonly Line[], legend: Legend): void {
  const isMove = (word: string): boolean => isPlay(word) || legend.explains(word);
  const lost = lines.find(({ cells }) => {
    const words = cells.flatMap((cell) => (isMove(cell) ? [cell] : cell.split(/[\s,;|"]+/))).filter(Boolean);
    const moves = words.filter(isMove);
    const repeat = 2 * new Set(moves).size <= moves.length;
    return moves.length >= FEWEST_MOVES_IN_A_ROW && repeat && 3 * moves.length >= 2 * words.length;
  });
  if (!lost) return;
  for (const { cells, at } of lines.slice(0, lines.indexOf(lost))) {
    const text = columnPastAce(cells);
    if (text) refuse({ code: "extra-columns", cell: { text, at } });
  }
  refuse({ code: "stray-row", row: { text: lost.cells.join(" "), at: lost.at } });
}

/** A line that may hold a rule is shown, as the grade does not follow it. The other lines are counted. */
export function remarkOnIgnored(lines: readonly Line[], legend: Legend, remarks: Remarks): void {
  const ignored = lines.filter(({ cells }) => !cells.every(isTitle));
  const mayHoldRule = (line: Line): boolean =>
    legend.misunderstood.has(line) ||
    mentionsPlay(legend.unreadIn(line)) ||
    (!legend.isPartOf(line) && line.cells.some(isPlay)) ||
    line.cells.some((cell) => cell.length >= LIMITS.cellLength - 1);
  const rules = new Set(ignored.filter(mayHoldRule));
  const others = ignored.filter((line) => !rules.has(line) && !legend.isPartOf(line));
  for (const { at, cells } of [...rules].slice(0, MOST_SHOWN))
    remarks.add({ code: "skipped", at, text: cells.join(" ").slice(0, LIMITS.cellLength) });
  const unshown = [...rules][MOST_SHOWN];
  if (unshown) remarks.add({ code: "more-skipped", at: unshown.at, count: rules.size - MOST_SHOWN });
  if (others[0]) remarks.add({ code: "other-lines", at: others[0].at, count: others.length });
}
