import type { Rules } from "../../../core/options.ts";
import type { ChartCell } from "../../chart/chart.ts";
import { type Naming, type Overlay, type Place, type Remarks, type RowKind, refuse } from "./diagnostics.ts";
import type { Hands } from "./hands.ts";
import { readLabel } from "./labels.ts";
import type { Legend } from "./legend.ts";
import { completed, isBlank, isIndex, isPlay, type Play, readPhrase, readPlay } from "./moves.ts";
import { type Block, cellsOf, type RawCell, type RawRow } from "./sheet.ts";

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

/** Two charts share at least so many hands, and agree in this share of them. Hard and soft totals agree in less. */
const TWO_CHARTS = { hands: 5, agreement: 0.7 };

const isS = ({ text }: Entry): boolean => /^s[*†‡]*$/i.test(text);
const isPair = ({ hand }: Entry): boolean => /^(.),\1$/.test(hand);

/** `S` is stand, but some write it for split. Refuses a file that shows signs of that. */
export function checkMeaningOfS(entries: readonly Entry[]): void {
  const doubtful = entries.filter((entry) => isS(entry) && isPair(entry));
  const splits = entries.some(({ moves }) => moves.includes("split"));
  const [first] = doubtful;
  if (!first || (splits && entries.some((entry) => isS(entry) && !isPair(entry)))) return;
  const stand = entries.find((entry) => !isS(entry) && entry.moves[0] === "stand");
  if (stand) refuse({ code: "s-beside-stand", cell: first, hand: first.hand, stand });
  const across = (pair: string): boolean =>
    2 * doubtful.filter(({ hand }) => hand === pair).length >
    entries.filter(({ hand }) => hand === pair).length;
  const aces = doubtful.find(({ hand }) => hand === "A,A");
  if (aces && !splits && across("A,A") && across("8,8"))
    refuse({ code: "s-never-splits", cell: aces, hand: aces.hand });
}

/** `P` is split, but in Spanish it is pedir or plantarse. Refuses it on a total that no pair makes. */
export function checkMeaningOfP(blocks: readonly Block[], naming: Naming, legend: Legend): void {
  for (const { label, cells } of blocks.flatMap(({ rows }) => rows)) {
    const cell = cells.find(({ text }) => /^p$/i.test(text));
    const noPair = naming === "halves" || (naming === "pairs" && /^1[3579]\b/.test(readLabel(label).body));
    if (!cell || !noPair) continue;
    legend.checkWording(cell);
    refuse({ code: "p-on-total", cell, label });
  }
}

/** In a block that holds only `S` and `N`, they are sí and no. */
export function withYesForS<Answers extends Block>(block: Answers, remarks: Remarks): Answers {
  const texts = new Set(cellsOf([block]).map(({ text }) => (isBlank(text) ? "" : text.toLowerCase())));
  if (!texts.has("s") || !texts.has("n") || ![...texts].every((text) => /^(s|n|s\/n|)$/.test(text)))
    return block;
  remarks.add({ code: "s-is-yes", at: block.at });
  const rows = block.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (/^s$/i.test(cell.text) ? { ...cell, text: "Sí" } : cell)),
  }));
  return { ...block, rows };
}

/** Whoever writes two codes may mean two things. Remarks on those that are read alike, unless both are spelt out. */
export function remarkOnTwins(entries: readonly Entry[], legend: Legend, remarks: Remarks): void {
  const firstByPlay = new Map<string, Entry>();
  const seen = new Set<string>();
  const isSure = (code: string): boolean => legend.spells(code) || (readPlay(code)?.moves.length ?? 0) > 1;
  for (const entry of entries) {
    const { text, layer, at } = entry;
    const moves = completed(entry.moves);
    // Only a double or a surrender has a fallback that another letter case might stand for.
    const hasFallback = moves[0] === "double" || moves[0] === "surrender";
    const code = `${at.file} ${hasFallback ? text : text.toLowerCase()}`;
    if (layer !== "cell" || moves.length === 0 || seen.has(code)) continue;
    seen.add(code);
    if (readPhrase(text) || entry.needsDouble || /[*†‡]$/.test(text)) continue;
    const twin = firstByPlay.get(`${at.file} ${moves}`);
    if (!twin) firstByPlay.set(`${at.file} ${moves}`, entry);
    else if (!isSure(text) || !isSure(twin.text))
      remarks.add({
        code: "read-alike",
        first: { text: twin.text, at: twin.at },
        second: { text, at },
        moves,
      });
  }
}

/** Refuses a second version of the chart. Within one block, a hand's own row may overrule a range. */
export function checkOneChart(blocks: readonly (readonly Entry[])[]): void {
  const earlier = new Map<string, { entry: Entry; block: number }>();
  const repeats: (readonly [Entry, Entry])[] = [];
  blocks.forEach((entries, block) => {
    for (const entry of entries.filter(({ layer, moves }) => layer === "cell" && moves.length > 0)) {
      const key = `${entry.hand} ${entry.vs}`;
      const rival = earlier.get(key);
      if (!rival) earlier.set(key, { entry, block });
      // Ten, jack, queen and king repeat a cell within one row.
      else if (rival.block !== block || (rival.entry.wide === entry.wide && rival.entry.row !== entry.row))
        repeats.push([rival.entry, entry]);
    }
  });
  const differing = repeats.filter(([a, b]) => completed(a.moves).join() !== completed(b.moves).join());
  const [first, second] = differing[0] ?? [];
  const hands = new Set(repeats.map(([{ hand }]) => hand));
  if (!first || !second || hands.size < TWO_CHARTS.hands) return;
  if (1 - differing.length / repeats.length < TWO_CHARTS.agreement) return;
  refuse({ code: "two-charts", hand: first.hand, vs: first.vs, first, second, cells: differing.length });
}
