import { type Excerpt, refuse } from "./diagnostics.ts";
import { isAboutIndices, looksLikeHand, type Topic, topicOf, upCards } from "./labels.ts";
import { isBlank, isIndex, isPlay, mentionsMove } from "./moves.ts";
import type { Block, Found, RawRow } from "./sheet.ts";
import { namesOf, type Sheet } from "./sheet.ts";
import { inEnglish } from "./spanish.ts";

const MOVE = /action|move|decision|^play$|^best|^strategy$|^code$|^any$/;
const DEALER = /dealer|up.?card|^up$|^vs\.?$|against|bank/;
const HAND = /hand|player|total|sum|value|pair|type|group|kind|section|category|table|soft|ace|card/;
const COUNT = /^(running.?|true.?|min.?)?count$|^[rt]c$|^threshold$|^hi.?lo/;
const YES = /^(1|y|yes|si|t|true)$/;
const OWN_CODE = /^(\d|[a-z]{1,2})$/i;

const isCode = (text: string): boolean => isPlay(text) && !text.includes(" ");

interface Columns {
  readonly move: number;
  readonly dealer: number;
  /** The count from which a row's move holds. */
  readonly count?: number;
  /** In English. Without headings, every other column may name the hand. */
  readonly heads?: readonly string[];
}

interface ListRow extends RawRow {
  readonly line: number;
  readonly columns: Columns;
  /** It gives a count, or stands under a title such as "Deviations". */
  readonly hasCount: boolean;
}

export function headedColumns(line: readonly string[], hasUp: boolean): Columns | undefined {
  const heads = line.map(inEnglish);
  const move = heads.findIndex((head) => head.length < 30 && MOVE.test(head));
  const dealer = heads.findIndex((head, index) => index !== move && head.length < 30 && DEALER.test(head));
  const named = heads.findIndex((head, index) => index !== move && index !== dealer && HAND.test(head));
  // Before the hand, "index" numbers the rows.
  const count = heads.findIndex((head, index) => COUNT.test(head) || (index > named && isAboutIndices(head)));
  return move >= 0 && named >= 0 && dealer >= 0 === hasUp ? { move, dealer, count, heads } : undefined;
}

/** `16,10,+2,S` or `16,10,S,+2`. Without a sign, the count can be told from an up card only after a total. */
function countedColumns(line: readonly string[], earlier: Columns | undefined): Columns | undefined {
  const [hand = "", up = "", third = "", fourth = "", ...others] = line;
  const [move, count, text] = isPlay(third) ? [2, 3, fourth] : [3, 2, third];
  const isSure = earlier !== undefined || move === 2 || text === "0" || /^1[2-9]$/.test(hand);
  const isCount = isIndex(text) || (isSure && /^\d\d?$/.test(text));
  const fits = isCount && isPlay(line[move] ?? "") && others.every(isBlank) && upCards(up).length > 0;
  return fits && looksLikeHand(hand) ? (earlier ?? { move, count, dealer: 1 }) : undefined;
}

function bareColumns(line: readonly string[], hasUp: boolean): Columns | undefined {
  const move = line.findLastIndex(Boolean);
  const text = line[move] ?? "";
  const isMove = isPlay(text) || (move < 4 && OWN_CODE.test(text));
  const fits = isMove && line.slice(0, move - Number(hasUp)).some(looksLikeHand);
  if (!hasUp) return fits ? { move, dealer: -1 } : undefined;
  return fits && upCards(line[move - 1] ?? "").length > 0 ? { move, dealer: move - 1 } : undefined;
}

const namesHand = ({ move, dealer, count, heads }: Columns, column: number): boolean =>
  column !== move && column !== dealer && column !== count && HAND.test(heads?.[column] ?? "hand");

function handIn(line: readonly string[], columns: Columns): { label: string; topic: Topic | undefined } {
  const { heads } = columns;
  const labels: { head: string; text: string }[] = [];
  let topic: Topic | undefined;
  const flags = new Set<string>();
  line.forEach((text, index) => {
    if (isBlank(text) || !namesHand(columns, index)) return;
    const [head, word] = [heads?.[index] ?? "hand", inEnglish(text).replace(/^if$/, "yes")];
    const asks = /^(is|has|usable)?.?(soft|ace|pair)$/.exec(head)?.[2];
    if (asks && (YES.test(word) || /^(0|n|no|false)$/.test(word))) {
      if (YES.test(word)) flags.add(asks === "pair" ? "pair" : "soft");
      if (YES.test(word) && topic !== "pairs") topic = asks === "pair" ? "pairs" : "soft";
    } else if (topicOf(text) || word === "s") topic = topicOf(text) ?? "soft";
    else if (!/^totals?$/.test(word)) labels.push({ head, text });
  });
  // Its total, 12, would otherwise be taken for two sixes.
  if (flags.size === 2) return { label: "A,A", topic };
  const rank = labels.find(({ head }) => /pair/.test(head));
  if (rank && (topic ?? "pairs") === "pairs") return { label: rank.text, topic: "pairs" };
  const cards = labels.filter(({ head }) => !heads || /card.?[12]/.test(head));
  if (cards.length === 2) return { label: cards.map(({ text }) => text).join(","), topic };
  return { label: (labels.find(({ text }) => looksLikeHand(text)) ?? labels[0])?.text ?? "", topic };
}

function listRows({ name = "", rows: lines, place }: Sheet, hasUp: boolean, strict: boolean) {
  const rows: ListRow[] = [];
  const headings = new Map<Columns, number>();
  let headed: Columns | undefined;
  let counted: Columns | undefined;
  let title = topicOf(name);
  let underIndices = isAboutIndices(name);
  lines.forEach((line, row) => {
    const heading = headedColumns(line, hasUp);
    headed = heading ?? headed;
    if (heading) {
      headings.set(heading, row);
      return;
    }
    const withCount = hasUp && !headed ? countedColumns(line, counted) : undefined;
    counted ??= withCount;
    const columns = headed ?? withCount ?? bareColumns(line, hasUp);
    const [text = "", up = "", count = ""] = columns
      ? [line[columns.move], line[columns.dealer], line[columns.count ?? -1]]
      : [];
    const ups = hasUp ? upCards(up) : ["any"];
    const { label = "", topic = title } = columns ? handIn(line, columns) : {};
    const hasCount = underIndices || /\d/.test(count);
    const signs = [
      looksLikeHand(label),
      hasUp && ups.length > 0,
      isPlay(text),
      !hasUp && looksLikeHand(label) && text !== "",
    ];
    if (!columns || signs.filter(Boolean).length < 2) {
      const [only, ...others] = line.filter(Boolean);
      if (only === undefined || others.length > 0) return;
      title = topicOf(only) ?? title;
      underIndices = isAboutIndices(only) || (underIndices && !topicOf(only));
      return;
    }
    if (ups.length === 0 && strict && !hasCount)
      refuse({ code: "bad-up-card", cell: { text: up, at: place(row, columns.dealer) } });
    const cells = [{ text, ups, at: place(row, columns.move) }];
    rows.push({ label, topic, at: place(row), cells, line: row, columns, hasCount });
  });
  return { rows, headings };
}

/** Rows with a count are indices if they are a few cells of each hand, or repeat a cell. Else they are the chart. */
function indexRows(rows: readonly ListRow[], hasUp: boolean): Set<ListRow> {
  const keyOf = ({ topic, label, cells }: ListRow): string => `${topic} ${label} ${cells[0]?.ups}`;
  const counted = rows.filter(({ hasCount }) => hasCount);
  const plain = new Set(rows.filter(({ hasCount }) => !hasCount).map(keyOf));
  const hands = new Set(counted.map(({ topic, label }) => `${topic} ${label}`));
  const fillGaps = rows.some(({ hasCount, columns }) => !hasCount && columns === counted[0]?.columns);
  const areFew = hasUp && !fillGaps && counted.length < 5 * hands.size;
  const varyByCount = plain.size === 0 && new Set(counted.map(keyOf)).size < counted.length;
  return new Set(counted.filter((row) => areFew || varyByCount || plain.has(keyOf(row))));
}

/** One cell to a row: the hand, the up card if the game shows one, and the move. */
export function findList(sheet: Sheet, hasUp: boolean, wanted: "all" | "indices" = "all"): Found {
  const { rows, headings } = listRows(sheet, hasUp, wanted === "all");
  const indices = indexRows(rows, hasUp);
  const others = rows.filter((row) => !indices.has(row));
  // A few rows of bare numbers are no list.
  const isChart =
    wanted === "all" &&
    (others.length >= (hasUp ? 20 : 4) ||
      others.some(({ columns, cells }) => columns.heads || isPlay(cells[0]?.text ?? "")));
  const chart = isChart ? others : [];
  const unclaimed = sheet.rows.map((line) => [...line]);
  const extraColumns = new Map<number, Excerpt>();
  for (const row of [...indices, ...chart]) {
    const { line, columns } = row;
    const { move, dealer, count = -1 } = columns;
    const heading = headings.get(columns) ?? -1;
    const isRead = (column: number): boolean =>
      column === move || column === dealer || namesHand(columns, column);
    const isRemark = (text: string, column: number): boolean =>
      !indices.has(row) && !isRead(column) && !isCode(text) && (mentionsMove(text) || text.includes("="));
    unclaimed[line] = (unclaimed[line] ?? []).map((text, column) => {
      const head = sheet.rows[heading]?.[column];
      const mayMatter = isCode(text) || (!isBlank(text) && (column === count || mentionsMove(head ?? "")));
      if (!indices.has(row) && !isRead(column) && mayMatter) {
        if (!extraColumns.has(column))
          extraColumns.set(column, {
            text: head ?? text,
            at: sheet.place(head === undefined ? line : heading, column),
          });
      }
      return isRemark(text, column) ? text : "";
    });
    unclaimed[heading]?.fill("");
  }
  const blockOf = (list: readonly RawRow[], more: Partial<Block>): Block[] =>
    list[0] ? [{ at: list[0].at, rows: list, titles: namesOf(sheet), ...more }] : [];
  return {
    blocks: [
      ...blockOf(chart, { extraColumns: [...extraColumns.values()] }),
      ...blockOf([...indices], { isIndexList: true }),
    ],
    unclaimed,
  };
}
