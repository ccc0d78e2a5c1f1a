import type { Found, RawRow } from "./block.ts";
import { looksLikeHand } from "./labels.ts";
import { isBlank, isPlay } from "./plays.ts";
import { refuse } from "./problems.ts";
import type { Sheet } from "./sheet.ts";
import { type Topic, topicOf } from "./topics.ts";
import { upCards } from "./up-cards.ts";

const MOVE = /action|move|decision|^play$|^best|^strategy$|^code$|^any$/i;
const DEALER = /dealer|up.?card|^up$|^vs\.?$|against|bank/i;
const HAND = /hand|player|total|sum|value|pair|type|group|kind|section|category|table|soft|ace|card/i;
const YES = /^(1|y|yes|t|true)$/i;

interface Columns {
  readonly move: number;
  readonly dealer: number;
  /** Without headings, every other column may name the hand. */
  readonly heads?: readonly string[];
}

function headedColumns(heads: readonly string[], hasUp: boolean): Columns | undefined {
  const move = heads.findIndex((head) => head.length < 30 && MOVE.test(head));
  const dealer = heads.findIndex((head, index) => index !== move && head.length < 30 && DEALER.test(head));
  const named = heads.some((head, index) => index !== move && index !== dealer && HAND.test(head));
  return move >= 0 && named && dealer >= 0 === hasUp ? { move, dealer, heads } : undefined;
}

function bareColumns(line: readonly string[], hasUp: boolean): Columns | undefined {
  const move = line.findLastIndex(Boolean);
  const fits = isPlay(line[move] ?? "") && line.slice(0, move - Number(hasUp)).some(looksLikeHand);
  if (!hasUp) return fits ? { move, dealer: -1 } : undefined;
  return fits && upCards(line[move - 1] ?? "").length > 0 ? { move, dealer: move - 1 } : undefined;
}

function handIn(
  line: readonly string[],
  { move, dealer, heads }: Columns,
): { label: string; topic: Topic | undefined } {
  const labels: { head: string; text: string }[] = [];
  let topic: Topic | undefined;
  line.forEach((text, index) => {
    const head = heads?.[index]?.toLowerCase() ?? "hand";
    if (index === move || index === dealer || isBlank(text) || !HAND.test(head)) return;
    const asks = /^(is|has|usable)?.?(soft|ace|pair)$/.exec(head)?.[2];
    if (asks && /^([01]|y|n|yes|no|true|false)$/i.test(text)) {
      if (YES.test(text) && topic !== "pairs") topic = asks === "pair" ? "pairs" : "soft";
    } else if (topicOf(text) || /^s$/i.test(text)) topic = topicOf(text) ?? "soft";
    else if (!/^totals?$/i.test(text)) labels.push({ head, text });
  });
  const rank = labels.find(({ head }) => /pair/.test(head));
  if (rank && (topic ?? "pairs") === "pairs") return { label: rank.text, topic: "pairs" };
  const cards = labels.filter(({ head }) => !heads || /card.?[12]/.test(head));
  if (cards.length === 2) return { label: cards.map(({ text }) => text).join(","), topic };
  return { label: (labels.find(({ text }) => looksLikeHand(text)) ?? labels[0])?.text ?? "", topic };
}

/** One cell to a row: the hand, the up card if the game shows one, and the move. */
export function findList({ name = "", rows: lines, place }: Sheet, hasUp: boolean): Found {
  const rows: RawRow[] = [];
  const rest: Found["rest"][number][] = [];
  let headed: Columns | undefined;
  let title = topicOf(name);
  lines.forEach((line, row) => {
    const heading = headedColumns(line, hasUp);
    headed = heading ?? headed;
    if (heading) return;
    const columns = headed ?? bareColumns(line, hasUp);
    const [text = "", up = ""] = columns ? [line[columns.move], line[columns.dealer]] : [];
    const ups = hasUp ? upCards(up) : ["any"];
    const { label = "", topic = title } = columns ? handIn(line, columns) : {};
    const signs = [
      looksLikeHand(label),
      hasUp && ups.length > 0,
      isPlay(text),
      !hasUp && looksLikeHand(label) && text !== "",
    ];
    if (!columns || signs.filter(Boolean).length < 2) {
      const cells = line.filter(Boolean);
      if (cells.length === 1) title = topicOf(cells.join()) ?? title;
      rest.push({ at: place(row), cells });
      return;
    }
    if (ups.length === 0) refuse({ code: "bad-up-card", cell: { text: up, at: place(row, columns.dealer) } });
    rows.push({ label, topic, at: place(row), cells: [{ text, ups, at: place(row, columns.move) }] });
  });
  return { blocks: rows[0] ? [{ at: rows[0].at, rows }] : [], rest };
}
