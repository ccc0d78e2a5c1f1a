// Finds the rows of exceptions that a file's blocks and cells stand for.
import type { ChartLayout } from "../../chart/layout.ts";
import type { HitConditions } from "./conditions.ts";
import { type Excerpt, type NoteSet, refuseChart } from "./diagnostics.ts";
import type { HandResolver } from "./hands.ts";
import type { CellMeaning } from "./moves.ts";
import type { HandState, SourceBlock, SourceRow } from "./sheet.ts";

function hitRowsOf({ rows }: ChartLayout, hand: string, { hitFrom, hitForBonus }: HitConditions): string[] {
  const isTwoCards = hand.includes(",");
  const hands = hitFrom && !isTwoCards ? [`${hand} (${hitFrom}+ cards)`] : [];
  if (!hitForBonus) return hands;
  const ofTotal = rows.find(({ section, parent = -1 }) => section === "suits" && rows[parent]?.hand === hand);
  const cards = isTwoCards ? hand : ofTotal?.hand;
  return [...hands, cards && hitForBonus === "any" ? cards : `${cards ?? hand} ${hitForBonus}`];
}

/** The rows in which a cell such as `S4*` says to hit after all. Refuses one that our chart lacks. */
export function handsThatHit(
  hands: readonly string[],
  cell: Excerpt,
  { moves, hitFrom, hitForBonus }: CellMeaning,
  { layout, notes }: { layout: ChartLayout; notes: NoteSet },
): string[] {
  if (!hitFrom && !hitForBonus) return [];
  const isKnown = (name: string): boolean => layout.rows.some(({ hand }) => hand === name);
  const rows = hands.filter(isKnown).flatMap((hand) => hitRowsOf(layout, hand, { hitFrom, hitForBonus }));
  const missing = rows.find((hand) => !isKnown(hand));
  if (missing) refuseChart({ code: "no-such-row", cell, hand: missing });
  const bonusHands = rows.filter((hand) => hand.includes(","));
  notes.add({ code: "but-hit", text: cell.text, moves, cards: hitFrom, hands: bonusHands });
  return rows;
}

const withState = (block: SourceBlock, stateOf: (row: SourceRow) => HandState | undefined): SourceBlock => ({
  ...block,
  rows: block.rows.map((row) => ({ ...row, state: stateOf(row) })),
});

/**
 * Settles which rows are for doubled hands and free hands. "Free bet" is also the game's name, so it means free
 * hands only beside "Real money". A title holds for the blocks under it too, if they repeat the ordinary rows.
 */
export function settleStates(found: readonly SourceBlock[], hands: HandResolver): SourceBlock[] {
  const hasPaid = found.some(({ rows }) => rows.some(({ state }) => state === "paid"));
  const blocks = found.map((block) =>
    withState(block, ({ state }) => (state === "free-bet" ? (hasPaid ? "free" : undefined) : state)),
  );
  const handsIn = ({ rows }: SourceBlock): string[] => rows.flatMap((row) => hands.guess(row));
  const lastStates = new Map<string, HandState | undefined>();
  return blocks.map((block) => {
    const place = `${block.at.file} ${block.at.sheet} ${block.at.column}`;
    const above = lastStates.get(place);
    const isUntitled = block.rows.every(({ state }) => !state);
    if (!isUntitled) lastStates.set(place, block.rows.at(-1)?.state);
    if (!isUntitled || !above) return block;
    const others = new Set(blocks.filter((other) => other !== block).flatMap(handsIn));
    return handsIn(block).some((hand) => others.has(hand)) ? withState(block, () => above) : block;
  });
}
