import { at, listOf, quote } from "../../core/errors.ts";
import { assembleChart, type Cell, type Chart, type Layout, type LayoutRow } from "../chart/chart.ts";
import type { Model } from "../solver/model.ts";
import { BIT_OF } from "../solver/move-set.ts";
import type { Entry, Layer } from "./entries.ts";
import { type Notes, refuse } from "./reading.ts";
import { legalSetsByRow, totalBehind } from "./situations.ts";

/** By section, the totals at or below which everyone hits, and at or above which everyone stands. */
const OBVIOUS: Readonly<Record<string, readonly [number, number]>> = {
  hard: [8, 17],
  soft: [12, 19],
  later: [8, 19],
  totals: [2, 7],
};

const keyOf = (layer: Layer, hand: string, vs: string): string => `${layer} ${hand} ${vs}`;
const isFinal = (move: string): boolean => move === "hit" || move === "stand";

/** Without repeats, and without what no hand would get to. */
function trimmed(moves: Cell): Cell {
  const distinct = [...new Set(moves)];
  return distinct.slice(0, distinct.findIndex(isFinal) + 1 || undefined);
}

/** A double or a surrender with no fallback is a hit. */
const completed = (moves: Cell): Cell =>
  moves.length === 0 || moves.includes("split") ? moves : trimmed([...moves, "hit"]);

function indexed(entries: readonly Entry[], notes: Notes): Map<string, Entry> {
  const index = new Map<string, Entry>();
  for (const entry of entries) {
    const { layer, hand, vs } = entry;
    const rival = index.get(keyOf(layer, hand, vs));
    if (rival && layer === "cell" && entry.moves.length === 0) continue;
    const contested = rival && (layer !== "cell" || rival.moves.length > 0);
    if (contested && completed(rival.moves).join() !== completed(entry.moves).join()) {
      if (rival.wide === entry.wide) {
        refuse(
          `The file gives ${hand}${against(vs)} twice: ${quote(rival.text)} at ${rival.at}, and ${quote(entry.text)} at ${entry.at}. Remove one, or title each block, such as "Hard" and "Soft".`,
        );
      }
      notes.meaning(`A range that covers ${hand}`, "giving way to that hand's own row");
    }
    if (!contested || !entry.wide) index.set(keyOf(layer, hand, vs), entry);
  }
  return index;
}

const against = (vs: string): string => (vs === "any" ? "" : ` against ${vs}`);

function obviousMove({ section, hand }: Pick<LayoutRow, "section" | "hand">): "hit" | "stand" | undefined {
  const [low = 0, high = Number.POSITIVE_INFINITY] = OBVIOUS[section] ?? [];
  const total = Number(hand.split(" ").at(-1));
  if (total <= low) return "hit";
  return total >= high ? "stand" : undefined;
}

/** Lays the entries over the chart's rows. What is left out is filled only where no one would play otherwise. */
export function assemble(model: Model, layout: Layout, entries: readonly Entry[], notes: Notes): Chart {
  const index = indexed(entries, notes);
  const given = new Set(
    entries.filter(({ layer }) => layer === "cell" || layer === "split").map(({ hand }) => hand),
  );
  const filled = { hit: new Set<string>(), stand: new Set<string>() };
  const byTotal = new Set<string>();

  function cellOf(row: LayoutRow, vs: string): Cell {
    const { hand, section } = row;
    const moves = (layer: Layer): Cell => index.get(keyOf(layer, hand, vs))?.moves ?? [];
    const entry = index.get(keyOf("cell", hand, vs));
    const overlays = (["surrender", "split", "double"] as const).filter((layer) => moves(layer).length > 0);
    const own = trimmed([...overlays, ...completed(moves("cell"))]);
    if (own.some(isFinal) || (section === "pairs" && own.includes("split"))) return own;
    const total = totalBehind(model, row);
    const answered = own.includes("split") || index.has(keyOf("split", hand, vs));
    if (total && (answered || !given.has(hand))) {
      if (!given.has(hand)) byTotal.add(hand);
      return trimmed([...own, ...cellOf(total, vs)]);
    }
    if (own.length > 0 && given.has(hand))
      return trimmed([...own, ...moves("surrender"), ...moves("double"), "hit"]);
    const obvious = given.has(hand) ? undefined : obviousMove(row);
    if (obvious) {
      filled[obvious].add(hand);
      return [...own, obvious];
    }
    if (entry) refuse(`The cell for ${hand}${against(vs)} is blank, at ${entry.at}. Write its move.`);
    return refuse(
      given.has(hand)
        ? `The file has no move for ${hand}${against(vs)}. Add that cell.`
        : `The file has no row for ${hand}, and its move is not obvious. Add that row, or check the game.`,
    );
  }

  const columns = layout.columns.map(({ name }) => layout.rows.map((row) => cellOf(row, name)));
  for (const move of ["hit", "stand"] as const) {
    const hands = [...filled[move]];
    if (hands.length > 0)
      notes.add({
        code: "filled",
        hands,
        move,
        message: `Not in the file, so taken to ${move}: ${listOf(hands, "and")}.`,
      });
  }
  if (byTotal.size > 0) {
    notes.add({
      code: "by-total",
      hands: [...byTotal],
      message: `Not in the file, so played by the total and never split: ${[...byTotal].join("  ")}.`,
    });
  }
  const known = new Set(layout.rows.flatMap((row) => [row.hand, totalBehind(model, row)?.hand]));
  const unused = [
    ...new Set(entries.filter(({ hand, wide }) => !wide && !known.has(hand)).map(({ hand }) => hand)),
  ];
  if (unused.length > 0)
    notes.add({
      code: "unused-rows",
      hands: unused,
      message: `Left out, as no choice is made there: ${listOf(unused, "and")}.`,
    });
  const legal = legalSetsByRow(model, layout)
    .flat()
    .reduce((all, set) => all | set, 0);
  for (const move of new Set(columns.flat(2))) {
    if (!(legal & BIT_OF[move]))
      notes.add({
        code: "not-allowed",
        move,
        message: `These rules allow no ${move}, so such cells play their fallback.`,
      });
  }
  layout.rows.forEach((row, place) => {
    const total = totalBehind(model, row)?.hand ?? "";
    const clash = layout.columns.some(
      ({ name }, column) =>
        at(at(columns, column), place)[0] === "split" &&
        index.get(keyOf("surrender", total, name))?.moves.length,
    );
    if (clash) notes.meaning(`Surrender on ${total}`, `not applying where ${row.hand} is split`);
  });
  return assembleChart(model, layout, columns);
}
