import type { Block, Found, RawRow } from "./block.ts";
import { looksLikeHand } from "./labels.ts";
import { isBlank, isPlay } from "./plays.ts";
import { refuse } from "./problems.ts";
import type { Sheet } from "./sheet.ts";
import { type Topic, topicOf } from "./topics.ts";
import { cardValue, type Run, span, upCardRuns, upCards } from "./up-cards.ts";

const MOST_BLOCKS = 200;
const TITLE_REACH = 4;

interface Heading extends Run {
  readonly row: number;
}

const isCard = (text = ""): boolean => cardValue(text.toLowerCase()) !== undefined;

/** Mends two slips of hand-written CSV: no corner before the up cards, and `A,7` without quotation marks. */
function mended(row: readonly string[]): string[] {
  if (upCardRuns(row)[0]?.start === 0) return ["", ...row];
  const first = row.findIndex(isPlay);
  const startsHand = first > 1 && isCard(row[first - 1]) && /^(\d\d?|[ajqkt])$/i.test(row[first - 2] ?? "");
  return startsHand
    ? [...row.slice(0, first - 2), `${row[first - 2]},${row[first - 1]}`, ...row.slice(first)]
    : [...row];
}

class Grids {
  readonly headings: Heading[];
  /** The sheet's cells, rubbed out as blocks claim them. */
  readonly unclaimed: string[][];
  readonly #sheet: Sheet;
  readonly #rows: string[][];

  constructor(sheet: Sheet) {
    let start = 0;
    this.#sheet = sheet;
    this.#rows = sheet.rows.map((row) => {
      const [run] = upCardRuns(row);
      if (run) start = Math.max(run.start, 1);
      return run || (row[start] && isCard(row[start])) ? mended(row) : [...row];
    });
    this.unclaimed = this.#rows.map((row) => [...row]);
    this.headings = this.#rows.flatMap((cells, row) => upCardRuns(cells).map((run) => ({ ...run, row })));
  }

  /** A block's names lie between it and the block to its left. */
  #leftEdge({ start }: Heading): number {
    return Math.max(0, ...this.headings.map(({ end }) => (end < start ? end : 0)));
  }

  #titleOf(heading: Heading, left: number): Topic | undefined {
    for (let row = heading.row; row >= Math.max(0, heading.row - TITLE_REACH); row--) {
      const cells = this.#rows[row]?.slice(left, heading.end) ?? [];
      if (row < heading.row && cells.filter(isPlay).length > 1) break;
      const topic = cells.map(topicOf).findLast(Boolean);
      if (topic) return topic;
    }
    return topicOf(this.#sheet.name ?? "");
  }

  read(heading: Heading): Block {
    const { start, end } = heading;
    const { place } = this.#sheet;
    const left = this.#leftEdge(heading);
    const heads = this.#rows[heading.row] ?? [];
    const next = this.headings.find(
      (other) => other.row > heading.row && other.start < end && other.end > start,
    );
    const twoCards =
      start > 1 &&
      heads.slice(start - 2, start).every((head) => /card.?[12]|(first|second).card/i.test(head));
    const rows: RawRow[] = [];
    let topic = this.#titleOf(heading, left);
    for (const row of span(heading.row + 1, (next?.row ?? this.#rows.length) - 1)) {
      const line = this.#rows[row] ?? [];
      const names = line.slice(left, start).filter(Boolean);
      const texts = span(start, end - 1).map((column) => line[column] ?? "");
      const label = twoCards
        ? names.slice(-2).join(",")
        : (names.findLast(looksLikeHand) ?? names.at(-1) ?? "");
      const moves = texts.filter(isPlay).length;
      const isKey =
        isPlay(label) || /^(key|legend)|=/i.test(label) || texts.some((text) => text.includes("="));
      const isProse = moves === 0 && [label, ...texts].some((text) => text.split(" ").length > 3);
      if (looksLikeHand(label) ? isProse : isKey || moves * 2 <= texts.length) {
        if (moves < 2 && !(isKey && texts.some(Boolean)))
          topic = [...names, ...texts].map(topicOf).find(Boolean) ?? topic;
        continue;
      }
      const [spare = "", beyond] = line.slice(end);
      if (isPlay(spare) && !heads[end] && !beyond && !texts.some(isBlank)) {
        refuse({ code: "spare-move", cell: { text: spare, at: place(row, end) } });
      }
      topic = names.map(topicOf).findLast(Boolean) ?? topic;
      const cells = texts.map((text, index) => ({
        text,
        ups: upCards(heads[start + index] ?? ""),
        at: place(row, start + index),
      }));
      rows.push({ label, topic, at: place(row, start - 1), cells });
      this.unclaimed[row]?.fill("", left, end);
    }
    if (rows.length > 0) this.unclaimed[heading.row]?.fill("", left, end);
    return { at: place(heading.row, start), rows };
  }
}

/** Blocks with the up cards along the top, stacked or side by side. */
export function findGrids(sheet: Sheet): Found {
  const grids = new Grids(sheet);
  const headings = grids.headings.length > MOST_BLOCKS ? [] : grids.headings;
  const blocks = headings.map((heading) => grids.read(heading));
  return {
    blocks: blocks.filter(({ rows }) => rows.some(({ cells }) => cells.some(({ text }) => isPlay(text)))),
    rest: grids.unclaimed.map((cells, row) => ({ at: sheet.place(row), cells: cells.filter(Boolean) })),
  };
}
