import type { Rules } from "../../../core/options.ts";
import type { ChartCell } from "../../chart/chart.ts";
import type { RawCell, RawRow } from "./block.ts";
import { refuse } from "./diagnostics.ts";
import type { Overlay, Remarks, RowKind } from "./findings.ts";
import type { Hands } from "./hands.ts";
import { readLabel } from "./labels.ts";
import type { Legend } from "./legend.ts";
import { isBlank, isIndex, isPlay, type Play, readPlay } from "./moves.ts";
import type { Place } from "./place.ts";

export type Layer = "cell" | Overlay;

/** What the file says of one hand against one up card. */
export interface Entry {
  readonly layer: Layer;
  readonly hand: string;
  readonly vs: string;
  /** Empty for an overlay's "no", and for a cell left blank. */
  readonly moves: ChartCell;
  readonly text: string;
  readonly at: Place;
  /** Its row names several hands. */
  readonly wide: boolean;
  readonly row: RawRow;
  /** Its split holds only with double after split. */
  readonly needsDouble: boolean;
}

export function kindOf({ layer, hand }: Entry): RowKind {
  if (layer !== "cell") return layer;
  if (hand.startsWith("hard ")) return "hard";
  if (hand.startsWith("soft ")) return "soft";
  if (hand === "natural") return "natural";
  if (!hand.includes(",")) return "totals";
  return /^(.),\1$/.test(hand) ? "pairs" : "first-two";
}

export interface Glossary {
  readonly hands: Hands;
  readonly legend: Legend;
  readonly rules: Rules;
  readonly remarks: Remarks;
}

function playOf(
  cell: RawCell,
  row: RawRow,
  byCards: boolean,
  { legend, remarks }: Glossary,
): Play | undefined {
  const { text } = cell;
  const [own, usual] = [legend.playOf(cell, byCards), readPlay(text)];
  if (
    own &&
    own.answer === undefined &&
    !legend.hasSpanishLetters &&
    own.moves.join() !== usual?.moves.join()
  )
    remarks.add({ code: "by-legend", text, moves: own.moves });
  if (usual && !own && /[*†‡]$/.test(text))
    remarks.add({ code: "no-footnote", text, bare: text.replace(/[*†‡]+$/, "") });
  if (own ?? usual) return own ?? usual;
  if (isBlank(text)) return undefined;
  legend.checkWording(cell);
  const isCount = isIndex(text) && row.cells.some((other) => isPlay(other.text) || isBlank(other.text));
  return refuse({ code: isCount ? "count-index" : "unknown-move", cell, label: row.label });
}

export function entriesOf(row: RawRow, glossary: Glossary): Entry[] {
  const { rules, remarks } = glossary;
  const hands = glossary.hands.of(row);
  const topic = readLabel(row.label).asks ?? row.topic;
  const asks = topic === "surrender" || topic === "double" ? topic : undefined;
  const byCards = hands.every((hand) => hand.includes(","));
  const plays = row.cells.map((cell) => playOf(cell, row, byCards, glossary));
  const onlySplits = byCards && plays.every((play) => play?.moves.every((move) => move === "split") ?? true);
  const question = asks ?? (byCards ? "split" : undefined);

  function meaning(play: Play | undefined, cell: RawCell): [Layer, ChartCell] {
    if (!play) return [asks ?? (onlySplits ? "split" : "cell"), []];
    const conditional = play.needsDouble === true && "doubleAfterSplit" in rules;
    const barred = conditional && !rules.doubleAfterSplit;
    if (conditional) remarks.add({ code: "needs-double", text: cell.text, allowed: !barred });
    if (play.answer !== undefined) {
      if (!question && play.moves.length > 0) return ["cell", play.moves];
      if (!question) refuse({ code: "no-question", cell, label: row.label });
      return [question, play.answer && !barred ? [question] : []];
    }
    if (asks && play.moves[0] === asks) return [asks, play.moves];
    if (!byCards && play.moves.includes("split") && "doubleAfterSplit" in rules) {
      refuse({ code: "splits-total", cell, label: row.label });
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
    const needsDouble = plays[index]?.needsDouble === true;
    return hands.flatMap((hand) =>
      ups.map((vs) => ({ layer, hand, vs, moves, text, at, wide: hands.length > 1, row, needsDouble })),
    );
  });
}
