import { quote } from "../../core/errors.ts";
import type { Rules } from "../../core/options.ts";
import type { Cell } from "../chart/chart.ts";
import { cellText } from "../chart/codes.ts";
import type { RawCell, RawRow } from "./block.ts";
import type { Hands } from "./hands.ts";
import { readLabel } from "./labels.ts";
import type { Legend } from "./legend.ts";
import { isBlank, type Play, readPlay } from "./plays.ts";
import { type Notes, refuse } from "./reading.ts";

/** An overlay's move is tried before the hand's own cell. */
export type Layer = "cell" | "split" | "double" | "surrender";

/** What the file says of one hand against one up card. */
export interface Entry {
  readonly layer: Layer;
  readonly hand: string;
  readonly vs: string;
  /** Empty for an overlay's "no", and for a cell left blank. */
  readonly moves: Cell;
  readonly text: string;
  readonly at: string;
  /** Its row names several hands. */
  readonly wide: boolean;
}

/** What an entry was taken for, in words. */
export function kindOf({ layer, hand }: Entry): string {
  if (layer !== "cell") return `a ${layer} overlay`;
  if (/^(hard|soft) /.test(hand)) return `${hand.slice(0, 4)} totals`;
  if (hand === "natural") return "a natural";
  if (!hand.includes(",")) return "totals";
  return /^(.),\1$/.test(hand) ? "pairs" : "first two cards";
}

export interface Glossary {
  readonly hands: Hands;
  readonly legend: Legend;
  readonly rules: Rules;
  readonly notes: Notes;
}

function playOf(cell: RawCell, row: RawRow, { legend, notes }: Glossary): Play | undefined {
  const { text, at } = cell;
  const [own, usual] = [legend.playOf(cell), readPlay(text)];
  if (own && own.moves.join() !== usual?.moves.join())
    notes.meaning(quote(text), `${cellText(own.moves)}, by the file's legend`);
  if (usual && !own && /[*†‡]$/.test(text))
    notes.meaning(quote(text), `${quote(text.replace(/[*†‡]+$/, ""))}, without its footnote`);
  if (own ?? usual) return own ?? usual;
  if (isBlank(text)) return undefined;
  return refuse(
    `Unknown move ${quote(text)} for ${quote(row.label)} at ${at}. Use H, S, D, Ds, P, Ph, R, Rs, Rp or whole words, or explain it in a line such as "X = double, else stand".`,
  );
}

export function entriesOf(row: RawRow, glossary: Glossary): Entry[] {
  const { rules, notes } = glossary;
  const hands = glossary.hands.of(row);
  const topic = readLabel(row.label).asks ?? row.topic;
  const asks = topic === "surrender" || topic === "double" ? topic : undefined;
  const byCards = hands.every((hand) => hand.includes(","));
  const plays = row.cells.map((cell) => playOf(cell, row, glossary));
  const onlySplits = byCards && plays.every((play) => play?.moves.every((move) => move === "split") ?? true);
  const question = asks ?? (byCards ? "split" : undefined);

  function meaning(play: Play | undefined, { text, at }: RawCell): [Layer, Cell] {
    if (!play) return [asks ?? (onlySplits ? "split" : "cell"), []];
    const conditional = play.needsDouble === true && "doubleAfterSplit" in rules;
    const barred = conditional && !rules.doubleAfterSplit;
    if (conditional)
      notes.meaning(
        quote(text),
        `split only with double after split, which these rules ${barred ? "forbid" : "allow"}`,
      );
    if (play.answer !== undefined) {
      if (!question)
        refuse(
          `${quote(text)} for ${quote(row.label)} at ${at} answers no question. Title its block "Surrender" or "Pairs", or write the move.`,
        );
      return [question, play.answer && !barred ? [question] : []];
    }
    if (asks && play.moves[0] === asks) return [asks, play.moves];
    if (!byCards && play.moves.includes("split") && "doubleAfterSplit" in rules) {
      refuse(
        `${quote(text)} at ${at} splits ${quote(row.label)}, which is read as a total. Write a pair like 8,8, or title its block "Pairs".`,
      );
    }
    if (!conditional) return ["cell", play.moves];
    const moves = barred
      ? play.moves.filter((move) => move !== "split")
      : play.moves.slice(0, play.moves.indexOf("split") + 1);
    return [moves.length > 0 ? "cell" : "split", moves];
  }

  return row.cells.flatMap((cell, index) => {
    const [layer, moves] = meaning(plays[index], cell);
    const { text, at, ups } = cell;
    return hands.flatMap((hand) =>
      ups.map((vs) => ({ layer, hand, vs, moves, text, at, wide: hands.length > 1 })),
    );
  });
}
