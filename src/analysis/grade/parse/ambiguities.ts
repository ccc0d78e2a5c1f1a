import { type Block, cellsOf } from "./block.ts";
import type { Entry } from "./cells.ts";
import { type Naming, refuse } from "./diagnostics.ts";
import type { Remarks } from "./findings.ts";
import { readLabel } from "./labels.ts";
import type { Legend } from "./legend.ts";
import { completed, isBlank, readPhrase, readPlay } from "./moves.ts";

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
