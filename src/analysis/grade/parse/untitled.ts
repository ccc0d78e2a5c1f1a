import type { Block, RawRow } from "./block.ts";
import type { Glossary } from "./cells.ts";
import { readLabel } from "./labels.ts";
import { type Play, readPlay } from "./moves.ts";
import { type Topic, topicWithin } from "./topics.ts";
import { ACE, cardValue } from "./up-cards.ts";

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
