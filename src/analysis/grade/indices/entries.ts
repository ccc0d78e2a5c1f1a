// Finds the indices in a sheet, as rows of hand, up card, count and move, or as cells of a grid. It only collects their
// text, so that the ways of splitting a file can be compared before any is refused.
import type { Excerpt } from "../parse/diagnostics.ts";
import { type ColumnRange, categoryOfTitle, looksLikeHand, stateOfTitle } from "../parse/labels.ts";
import { isBlank, isMoveText, mentionsMove } from "../parse/moves.ts";
import type { Sheet, SourceRow } from "../parse/sheet.ts";
import { toEnglish } from "../parse/translate.ts";
import type { UpCardReader } from "../parse/up-cards.ts";

/** One index as the file words it. */
export interface IndexEntry {
  readonly row: SourceRow;
  readonly up: Excerpt;
  /** Its count, and any move. */
  readonly cell: Excerpt;
}

export interface OfferEntry {
  readonly offer: "insureFrom" | "evenMoneyFrom";
  readonly cell: Excerpt;
}

export interface SheetEntries {
  readonly plays: IndexEntry[];
  readonly offers: OfferEntry[];
  /** Lines and cells that hold a number or speak of insurance, but no index. */
  readonly unread: Excerpt[];
  /** Pairs of headings that each claim the counts, or the moves. */
  readonly rivals: [Excerpt, Excerpt][];
}

export interface EntryContext {
  readonly upCards: UpCardReader;
  /** Whether `S4` is a chart's code in this game, and so no index. */
  readonly countsCards: boolean;
}

type Role = "up" | "count" | "move" | "kind" | "hand";
type ListColumns = Readonly<Record<Role, readonly number[]>>;

/** A heading takes the first role that fits. */
const HEADINGS: readonly (readonly [Role | "other", RegExp])[] = [
  ["other", /basic|otherwise|else|default|normal|chart|note|comment|gain|rank|^#|^no\b/],
  ["up", /dealer|up.?card|^up$|^vs?\.?$|against|bank/],
  ["count", /index|indices|count|\b[rt]c\b|threshold|hi.?lo|^when$/],
  ["kind", /^(hand.)?(type|kind|section|category)$/],
  ["hand", /hand|player|total|cards|situation/],
  ["move", /action|move|decision|play|deviation|departure|strategy|^do$/],
];

const VERSUS =
  /^(.+?) ?(?:(?:(?<![a-z])|(?<=^[at]{2}|\d[at]))(?:versus|against|contra|vs?)\.?(?![b-su-z])) ?(?:an? (?=\w))?([\da-z]+)[ :,]*(.*)$/i;
/** The number or the bullet before an item of a list. */
const LIST_MARK = /^(\d{1,3}[.)]|[•*-]) +(?=\S)/;
/** The two famous lists. The Fab 4 are all surrenders. */
const ILLUSTRIOUS_18 = /\b(illustrious ?|i-?)18\b/i;
const FAB_4 = /\bfab(ulous)? ?(4|four)\b/i;
const asTitle = (text: string): string =>
  FAB_4.test(text) && !ILLUSTRIOUS_18.test(text) ? "Surrender" : text;
const OFFER = /\binsur(?:e|ance)\b|^ins\b|\beven.?money\b/;
/** The fewest up cards that head a grid: as a rule, and under a list, whose own rows may hold three numbers together. */
const MIN_GRID_COLUMNS = { usual: 3, underList: 5 };

function listColumns(line: readonly string[]): ListColumns | undefined {
  const roles = line.map((head) =>
    head.length > 30 || looksLikeHand(head)
      ? undefined
      : HEADINGS.find(([, pattern]) => pattern.test(toEnglish(head)))?.[0],
  );
  const having = (role: Role): number[] => roles.flatMap((each, column) => (each === role ? [column] : []));
  const move = having("move");
  // A column headed "Play" may hold "16 v 10".
  const hand = having("hand").length > 0 ? having("hand") : move.splice(0, 1);
  // Before the hand, "index" numbers the rows.
  const count = having("count").filter((column, _, all) => all.length === 1 || column > (hand[0] ?? 0));
  return hand.length > 0 && count.length > 0
    ? { hand, count, move, up: having("up"), kind: having("kind") }
    : undefined;
}

/** A row of a list may begin with numbers that pass for up cards, but only a heading has a corner and nothing after. */
function gridRanges(line: readonly string[], upCards: UpCardReader, fewest: number): ColumnRange[] {
  const ranges = upCards.shown ? upCards.rangesIn(line) : [];
  const isHeading = ({ start, end }: ColumnRange): boolean =>
    start > 0 &&
    new Set(line.slice(start, end)).size >= fewest &&
    !looksLikeHand(line[start - 1] ?? "") &&
    !isMoveText(line[end] ?? "");
  return ranges.filter(isHeading);
}

const ENDS_IN_CARD = /(^|\s)([2-9atjqk]|10)$/i;
const CARD_VERSUS = /^([2-9atjqk]|10) ?(v|against|contra)/i;

/**
 * The cells from a sentence on. The comma of "A,8 v 6" splits its hand in two, so a card before it is joined to it again,
 * unless that is the row's number in a list that `isNumbered`.
 */
function withWholeHand(cells: readonly Excerpt[], versus: number, isNumbered: boolean): Excerpt[] {
  const [lead, sentence] = [cells[versus - 1], cells[versus]];
  const isRowNumber = isNumbered && versus === 1 && /^\d/.test(lead?.text ?? "");
  return lead && sentence && !isRowNumber && ENDS_IN_CARD.test(lead.text) && CARD_VERSUS.test(sentence.text)
    ? [{ ...lead, text: `${lead.text},${sentence.text}` }, ...cells.slice(versus + 1)]
    : cells.slice(versus);
}

export function findEntries(sheet: Sheet, { upCards, countsCards }: EntryContext): SheetEntries {
  const found: SheetEntries = { plays: [], offers: [], unread: [], rivals: [] };
  let columns: ListColumns | undefined;
  let grid: { heads: readonly string[]; row: number; ranges: ColumnRange[]; titles: string[] } | undefined;
  const isNumbered = sheet.rows.some(
    ([first = "", second = ""]) =>
      /^\d+\.?$/.test(first) &&
      VERSUS.test(second) &&
      !(ENDS_IN_CARD.test(first) && CARD_VERSUS.test(second)),
  );
  let titles: readonly string[] = [asTitle(sheet.name ?? "")];
  let playsBeforeTitle = 0;

  const excerpt = (text: string, row: number, column?: number): Excerpt => ({
    text,
    at: sheet.locate(row, column),
  });
  const rowOf = ({ text, at }: Excerpt, ...names: string[]): SourceRow => ({
    label: text,
    at,
    category: names.map(categoryOfTitle).find(Boolean),
    state: names.map(stateOfTitle).find(Boolean),
    cells: [],
  });
  const isTitle = (text: string): boolean => Boolean(categoryOfTitle(text) ?? stateOfTitle(text));
  const titleOver = (end: number): string => titles.slice(0, end).findLast(isTitle) ?? "";

  function readGridRow(line: readonly string[], row: number): boolean {
    const { heads = [], row: headRow = 0, ranges = [], titles: gridTitles = [] } = grid ?? {};
    const before = found.plays.length;
    ranges.forEach(({ start, end }, block) => {
      const label = excerpt(line[start - 1] ?? "", row, start - 1);
      const kind = start - 2 >= (ranges[block - 1]?.end ?? 0) ? (line[start - 2] ?? "") : "";
      for (let column = start; column < end; column++) {
        const text = line[column] ?? "";
        const isChartCell = isMoveText(text) && (countsCards || !/\d/.test(text));
        if (isBlank(text) || isChartCell || (!/\d/.test(text) && !looksLikeHand(label.text))) continue;
        for (const part of text.split(/;| \/ /))
          found.plays.push({
            row: rowOf(label, kind, gridTitles[block] ?? ""),
            up: excerpt(heads[column] ?? "", headRow, column),
            cell: excerpt(part.trim(), row, column),
          });
      }
    });
    if (found.plays.length === before && !ranges.some(({ start }) => looksLikeHand(line[start - 1] ?? "")))
      return false;
    line.forEach((text, column) => {
      if (/\d/.test(text) && !ranges.some(({ start, end }) => column >= start - 1 && column < end))
        found.unread.push(excerpt(text, row, column));
    });
    return true;
  }

  /** The hand's cell may go on to the up card and the index, as in "16 v 10: stand at 0+". */
  function addRow(hand: Excerpt, kind: string, up: Excerpt | undefined, index: Excerpt): void {
    const [, label = hand.text, against = "", rest = ""] = (!up && VERSUS.exec(hand.text)) || [];
    const [, move = "", name = label] =
      /^(stand|hit|double|split|surrender)(?: on)? (.+)$/i.exec(label) ?? [];
    const text = [rest, index.text].filter(Boolean).join(" ");
    found.plays.push({
      row: rowOf({ ...hand, text: name }, kind, move, titleOver(titles.length)),
      up: up ?? { ...hand, text: against },
      cell: {
        at: index.text ? index.at : hand.at,
        text: mentionsMove(text) ? text : `${text} ${move}`.trim(),
      },
    });
  }

  function readHeadedRow(line: readonly string[], row: number, { hand, kind, up, count, move }: ListColumns) {
    const joined = (places: readonly number[]): Excerpt =>
      excerpt(
        places.flatMap((place) => (isBlank(line[place] ?? "") ? [] : line[place])).join(" "),
        row,
        places[0],
      );
    if (!/\d|\*|any|always/i.test(joined(count).text) && !looksLikeHand(joined(hand).text)) return false;
    addRow(
      joined(hand),
      joined(kind).text,
      up.length > 0 ? joined(up) : undefined,
      joined([...count, ...move]),
    );
    return true;
  }

  function readBareRow(line: readonly string[], row: number): boolean {
    const cells = line.flatMap((text, column) => (text === "" ? [] : [excerpt(text, row, column)]));
    const versus = cells.findIndex(({ text }) => VERSUS.test(text) && /\d|^[at]\W?[at]/i.test(text));
    const [hand, ...others] = versus < 0 ? cells : withWholeHand(cells, versus, isNumbered);
    if (!hand || (versus < 0 && (others.length === 0 || !looksLikeHand(hand.text)))) return false;
    const up = versus < 0 && upCards.shown ? others.shift() : undefined;
    addRow(hand, "", up, { at: (others[0] ?? hand).at, text: others.map(({ text }) => text).join(" ") });
    return true;
  }

  function readOffer(line: readonly string[], row: number): boolean {
    const named = line.findIndex((cell) => OFFER.test(toEnglish(cell)));
    if (named < 0) return false;
    const place = columns?.count.find((column) => /\d|\*/.test(line[column] ?? ""));
    const text = place === undefined ? line.slice(named).join(" ").trim() : (line[place] ?? "");
    if (!/\d|\*/.test(text)) {
      found.unread.push(excerpt(text, row, named));
      return true;
    }
    const offer = /insur|^ins\b/.test(toEnglish(line[named] ?? "")) ? "insureFrom" : "evenMoneyFrom";
    found.offers.push({ offer, cell: excerpt(text, row, place ?? named) });
    return true;
  }

  sheet.rows.forEach((cells, row) => {
    const line = cells.map((cell, column) => (column === 0 ? cell.replace(LIST_MARK, "") : cell));
    if (line.every(isBlank) || readOffer(line, row)) return;
    const ranges = gridRanges(line, upCards, columns ? MIN_GRID_COLUMNS.underList : MIN_GRID_COLUMNS.usual);
    const heads = ranges.length === 0 ? listColumns(line) : undefined;
    if (ranges.length > 0) {
      const corners = ranges.map(({ start }) => line[start - 1] ?? "");
      const named = ranges.map(
        ({ end }, block) => corners.slice(block, block + 1).find(isTitle) ?? titleOver(end),
      );
      [grid, columns] = [{ heads: line, row, ranges, titles: named }, undefined];
    } else if (heads) {
      [grid, columns] = [undefined, heads];
      for (const [first, second] of [heads.count, heads.move])
        if (first !== undefined && second !== undefined)
          found.rivals.push([
            excerpt(line[first] ?? "", row, first),
            excerpt(line[second] ?? "", row, second),
          ]);
    } else if (
      !(columns ? readHeadedRow(line, row, columns) : grid ? readGridRow(line, row) : readBareRow(line, row))
    ) {
      const text = line.filter(Boolean).join(" ");
      const named = line.map(asTitle);
      const isKnownTitle = named.some(isTitle) || ILLUSTRIOUS_18.test(text);
      // Any text after a list and a blank line begins another list.
      const endsList = !grid && found.plays.length > playsBeforeTitle && sheet.rows[row - 1]?.every(isBlank);
      if (isKnownTitle || endsList) {
        [titles, playsBeforeTitle] = [named, found.plays.length];
        if (grid) grid.titles = grid.ranges.map(({ end }) => titleOver(end));
      }
      if (!isKnownTitle && /\d/.test(text)) found.unread.push(excerpt(text, row));
    }
  });
  return found;
}
