// Finds lists: blocks with a row for each cell, which gives the hand, the up card if the game shows one, and the move.
import { type Excerpt, refuseChart } from "./diagnostics.ts";
import { categoryOfTitle, isAboutIndices, looksLikeHand, stateOfTitle } from "./labels.ts";
import { isBlank, isCountIndex, isMoveText, mentionsMove } from "./moves.ts";
import type { FoundBlocks, RowCategory, SourceBlock, SourceRow } from "./sheet.ts";
import { type Sheet, sheetNames } from "./sheet.ts";
import { toEnglish } from "./translate.ts";
import type { UpCardReader } from "./up-cards.ts";

const MOVE = /action|move|decision|^play$|^best|^strategy$|^code$|^any$/;
const DEALER = /dealer|up.?card|^up$|^vs\.?$|against|bank/;
const HAND = /hand|player|total|sum|value|pair|type|group|kind|section|category|table|soft|ace|card/;
const COUNT = /^(running.?|true.?|min.?)?count$|^[rt]c$|^threshold$|^hi.?lo/;
const YES = /^(1|y|yes|si|t|true)$/;
const OWN_CODE = /^(\d|[a-z]{1,2})$/i;

const isCode = (text: string): boolean => isMoveText(text) && !text.includes(" ");

interface Columns {
  readonly move: number;
  readonly dealer: number;
  /** The column of the count from which a row's move applies. */
  readonly count?: number;
  /** The headings, in English. Without headings, any other column may name the hand. */
  readonly heads?: readonly string[];
}

interface ListRow extends SourceRow {
  readonly line: number;
  readonly columns: Columns;
  /** The row gives a count, or stands under a title such as "Deviations". */
  readonly hasCount: boolean;
}

/** The columns that a line of headings names, if the line is one. */
export function headedColumns(line: readonly string[], hasUpCard: boolean): Columns | undefined {
  const heads = line.map(toEnglish);
  const move = heads.findIndex((head) => head.length < 30 && MOVE.test(head));
  const dealer = heads.findIndex((head, index) => index !== move && head.length < 30 && DEALER.test(head));
  const named = heads.findIndex((head, index) => index !== move && index !== dealer && HAND.test(head));
  // Before the hand, "index" numbers the rows.
  const count = heads.findIndex((head, index) => COUNT.test(head) || (index > named && isAboutIndices(head)));
  return move >= 0 && named >= 0 && dealer >= 0 === hasUpCard ? { move, dealer, count, heads } : undefined;
}

/** The columns of `16,10,+2,S` or `16,10,S,+2`. An unsigned count can be told from an up card only after a total. */
function countedColumns(
  line: readonly string[],
  earlier: Columns | undefined,
  upCards: UpCardReader,
): Columns | undefined {
  const [hand = "", up = "", third = "", fourth = "", ...others] = line;
  const [move, count, text] = isMoveText(third) ? [2, 3, fourth] : [3, 2, third];
  const isSure = earlier !== undefined || move === 2 || text === "0" || /^1[2-9]$/.test(hand);
  const isCount = isCountIndex(text) || (isSure && /^\d\d?$/.test(text));
  const fits =
    isCount && isMoveText(line[move] ?? "") && others.every(isBlank) && upCards.parse(up).length > 0;
  return fits && looksLikeHand(hand) ? (earlier ?? { move, count, dealer: 1 }) : undefined;
}

/** The columns of a row with no headings above it: the move comes last, after the up card. */
function bareColumns(line: readonly string[], upCards: UpCardReader): Columns | undefined {
  const hasUpCard = upCards.shown;
  const move = line.findLastIndex(Boolean);
  const text = line[move] ?? "";
  const isMove = isMoveText(text) || (move < 4 && OWN_CODE.test(text));
  const fits = isMove && line.slice(0, move - Number(hasUpCard)).some(looksLikeHand);
  if (!hasUpCard) return fits ? { move, dealer: -1 } : undefined;
  return fits && upCards.parse(line[move - 1] ?? "").length > 0 ? { move, dealer: move - 1 } : undefined;
}

const namesHand = ({ move, dealer, count, heads }: Columns, column: number): boolean =>
  column !== move && column !== dealer && column !== count && HAND.test(heads?.[column] ?? "hand");

function handIn(
  line: readonly string[],
  columns: Columns,
): { label: string; category: RowCategory | undefined } {
  const { heads } = columns;
  const labels: { head: string; text: string }[] = [];
  let category: RowCategory | undefined;
  const flags = new Set<string>();
  line.forEach((text, index) => {
    if (isBlank(text) || !namesHand(columns, index)) return;
    const [head, word] = [heads?.[index] ?? "hand", toEnglish(text).replace(/^if$/, "yes")];
    const flag = /^(is|has|usable)?.?(soft|ace|pair)$/.exec(head)?.[2];
    if (flag && (YES.test(word) || /^(0|n|no|false)$/.test(word))) {
      if (YES.test(word)) flags.add(flag === "pair" ? "pair" : "soft");
      if (YES.test(word) && category !== "pairs") category = flag === "pair" ? "pairs" : "soft";
    } else if (categoryOfTitle(text) || word === "s") category = categoryOfTitle(text) ?? "soft";
    else if (!/^totals?$/.test(word) && !stateOfTitle(text)) labels.push({ head, text });
  });
  // A hand flagged both soft and a pair is two aces. Its total, 12, would otherwise be read as two sixes.
  if (flags.size === 2) return { label: "A,A", category };
  const rank = labels.find(({ head }) => /pair/.test(head));
  if (rank && (category ?? "pairs") === "pairs") return { label: rank.text, category: "pairs" };
  const cards = labels.filter(({ head }) => !heads || /card.?[12]/.test(head));
  if (cards.length === 2) return { label: cards.map(({ text }) => text).join(","), category };
  return { label: (labels.find(({ text }) => looksLikeHand(text)) ?? labels[0])?.text ?? "", category };
}

function listRows({ name = "", rows: lines, locate }: Sheet, upCards: UpCardReader, strict: boolean) {
  const hasUpCard = upCards.shown;
  const rows: ListRow[] = [];
  const headings = new Map<Columns, number>();
  let headed: Columns | undefined;
  let counted: Columns | undefined;
  let title = categoryOfTitle(name);
  let titleState = stateOfTitle(name);
  let underIndices = isAboutIndices(name);
  lines.forEach((line, row) => {
    const heading = headedColumns(line, hasUpCard);
    headed = heading ?? headed;
    if (heading) {
      headings.set(heading, row);
      return;
    }
    const withCount = hasUpCard && !headed ? countedColumns(line, counted, upCards) : undefined;
    counted ??= withCount;
    const columns = headed ?? withCount ?? bareColumns(line, upCards);
    const [text = "", up = "", count = ""] = columns
      ? [line[columns.move], line[columns.dealer], line[columns.count ?? -1]]
      : [];
    const ups = hasUpCard ? upCards.parse(up) : ["any"];
    const { label = "", category = title } = columns ? handIn(line, columns) : {};
    const hasCount = underIndices || /\d/.test(count);
    const signs = [
      looksLikeHand(label),
      hasUpCard && ups.length > 0,
      isMoveText(text),
      !hasUpCard && looksLikeHand(label) && text !== "",
    ];
    if (!columns || signs.filter(Boolean).length < 2) {
      const [only, ...others] = line.filter(Boolean);
      if (only === undefined || others.length > 0) return;
      titleState = stateOfTitle(only) ?? (categoryOfTitle(only) ? undefined : titleState);
      title = categoryOfTitle(only) ?? title;
      underIndices = isAboutIndices(only) || (underIndices && !categoryOfTitle(only));
      return;
    }
    if (ups.length === 0 && strict && !hasCount)
      refuseChart({ code: "bad-up-card", cell: { text: up, at: locate(row, columns.dealer) } });
    const cells = [{ text, ups, at: locate(row, columns.move) }];
    const state = line.map(stateOfTitle).find(Boolean) ?? titleState;
    rows.push({ label, category, state, at: locate(row), cells, line: row, columns, hasCount });
  });
  return { rows, headings };
}

/** Rows with a count are indices if they cover few cells of each hand, or repeat a cell. Otherwise they are the chart. */
function indexRows(rows: readonly ListRow[], hasUpCard: boolean): Set<ListRow> {
  const keyOf = ({ category, label, cells }: ListRow): string => `${category} ${label} ${cells[0]?.ups}`;
  const counted = rows.filter(({ hasCount }) => hasCount);
  const plain = new Set(rows.filter(({ hasCount }) => !hasCount).map(keyOf));
  const hands = new Set(counted.map(({ category, label }) => `${category} ${label}`));
  const fillGaps = rows.some(({ hasCount, columns }) => !hasCount && columns === counted[0]?.columns);
  const areFew = hasUpCard && !fillGaps && counted.length < 5 * hands.size;
  const varyByCount = plain.size === 0 && new Set(counted.map(keyOf)).size < counted.length;
  return new Set(counted.filter((row) => areFew || varyByCount || plain.has(keyOf(row))));
}

/** Finds a sheet's list of moves, and its list of count indices. Beside a grid, only the indices are `wanted`. */
export function findList(
  sheet: Sheet,
  upCards: UpCardReader,
  wanted: "all" | "indices" = "all",
): FoundBlocks {
  const hasUpCard = upCards.shown;
  const { rows, headings } = listRows(sheet, upCards, wanted === "all");
  const indices = indexRows(rows, hasUpCard);
  const others = rows.filter((row) => !indices.has(row));
  // A few rows of bare numbers are not a list.
  const isChart =
    wanted === "all" &&
    (others.length >= (hasUpCard ? 20 : 4) ||
      others.some(({ columns, cells }) => columns.heads || isMoveText(cells[0]?.text ?? "")));
  const chart = isChart ? others : [];
  const unclaimed = sheet.rows.map((line) => [...line]);
  const extraColumns = new Map<number, Excerpt>();
  for (const row of [...indices, ...chart]) {
    const { line, columns } = row;
    const { move, dealer, count = -1 } = columns;
    const heading = headings.get(columns) ?? -1;
    unclaimed[line] = (unclaimed[line] ?? []).map((text, column) => {
      if (indices.has(row) || column === move || column === dealer || namesHand(columns, column)) return "";
      const head = sheet.rows[heading]?.[column];
      const mayMatter = isCode(text) || (!isBlank(text) && (column === count || mentionsMove(head ?? "")));
      if (mayMatter && !extraColumns.has(column))
        extraColumns.set(column, {
          text: head ?? text,
          at: sheet.locate(head === undefined ? line : heading, column),
        });
      // Text that may be a legend or a rule is left unclaimed, so that it is not lost.
      return !isCode(text) && (mentionsMove(text) || text.includes("=")) ? text : "";
    });
    unclaimed[heading]?.fill("");
  }
  const blockOf = (list: readonly SourceRow[], more: Partial<SourceBlock>): SourceBlock[] =>
    list[0]
      ? [{ shape: "cell-per-row", at: list[0].at, rows: list, titles: sheetNames(sheet), ...more }]
      : [];
  return {
    blocks: [
      ...blockOf(chart, { extraColumns: [...extraColumns.values()] }),
      ...blockOf([...indices], { isIndexList: true }),
    ],
    unclaimed,
  };
}
