// Turns a row's label, such as `13-16` or `A,7`, into the hands that it stands for.
import { UpcardError } from "../../../core/errors.ts";
import type { ChartLayout } from "../../chart/layout.ts";
import { type Excerpt, type HandNotation, NoteSet, refuseChart } from "./diagnostics.ts";
import { ACE_VALUE, numberRange, parseCardValue, parseLabel, rankOfValue } from "./labels.ts";
import { usualMeaning } from "./moves.ts";
import type { RowCategory, SourceBlock, SourceRow } from "./sheet.ts";

const labelOf = ({ label, at }: SourceRow): Excerpt => ({ text: label, at });

const TWO_CARDS = /^(10|[2-9ajqkt]|1(?=\D))[-,./&+; ]?(10|[2-9ajqkt]|(?<=\D)1)$/;

function cardsIn(text: string): [number, number] | undefined {
  const spelt = text
    // A spreadsheet with decimal commas turns "10,10" into 10.1.
    .replace(/^10[.,]1$/, "10,10")
    // An ace may be 11, except where that would be a total: 11-9 is a range, and 10,11 a list.
    .replace(/^11[-,./&+; ]?11$/, "a,a")
    .replace(/^11[,./&+; ]?(?=[2-9t]$)|^11(?=10$)/, "a,");
  const [, first = "", second = ""] = TWO_CARDS.exec(spelt) ?? [];
  const [a, b] = [parseCardValue(first), parseCardValue(second)];
  return a && b ? [a, b] : undefined;
}

const cardsName = (cards: readonly number[]): string =>
  cards
    .toSorted((a, b) => (a % ACE_VALUE) - (b % ACE_VALUE))
    .map(rankOfValue)
    .join(",");

/** The numbers that a label covers: `16`, `5-8`, `17+`, `8-`, `<9` or `13,14`. */
function numbersIn(body: string, lowest: number, highest: number, step = 1): number[] | undefined {
  const [, sign, from, mark, to] = /^([<>])?(\d\d?(?:\.5)?)([-+])?(\d\d?(?:\.5)?)?$/.exec(body) ?? [];
  const [a, b] = [Number(from), Number(to)];
  if (from === undefined) return /^\d\d([,/&]\d\d)+$/.test(body) ? body.split(/\D/).map(Number) : undefined;
  if (a % step !== 0 || (to && mark !== "-")) return undefined;
  if (to) return numberRange(Math.min(a, b), Math.max(a, b), step);
  if (sign) return sign === "<" ? numberRange(lowest, a - step, step) : numberRange(a + step, highest, step);
  if (mark) return mark === "-" ? numberRange(lowest, a, step) : numberRange(a, highest, step);
  return [a];
}

/** Some labels can be understood only from the file's other rows, so a resolver is made for all the rows at once. */
export class HandResolver {
  readonly #notation: HandNotation;
  /** The highest total that is not bust. */
  readonly #maxTotal: number;
  /** The hands that our chart has rows for. */
  readonly #known: ReadonlySet<string>;
  /** Rows such as `s8` hold splits somewhere in the file. */
  readonly #sIsSplit: boolean;
  /** The file names pairs by their totals, as in `pair 16`. */
  readonly #pairsByTotal: boolean;

  constructor(
    blocks: readonly SourceBlock[],
    { notation, maxTotal, layout }: { notation: HandNotation; maxTotal: number; layout: ChartLayout },
  ) {
    const named = blocks.flatMap(({ rows }) => rows).map((row) => ({ row, ...parseLabel(row.label) }));
    const splits = ({ cells }: SourceRow): boolean =>
      cells
        .map(({ text }) => usualMeaning(text))
        .some((meaning) => meaning?.answer || meaning?.moves.includes("split"));
    this.#notation = notation;
    this.#maxTotal = maxTotal;
    this.#known = new Set(layout.rows.map(({ hand }) => hand));
    this.#sIsSplit = named.some(
      ({ row, category, body }) => category === "s" && parseCardValue(body) && splits(row),
    );
    this.#pairsByTotal = named.some(
      ({ row, category, body }) => (category ?? row.category) === "pairs" && /^(14|16|18|20)$/.test(body),
    );
  }

  /** The hands that a row stands for, named as in our charts. Our chart may have no row for some of them. */
  resolve(row: SourceRow, notes: NoteSet): string[] {
    const { category, body, wasDate, minCards, suit, state = row.state } = parseLabel(row.label);
    if (wasDate) notes.add({ code: "date", text: row.label, range: body });
    if (/^(bj|blackjack)$/.test(body)) return ["natural"];
    const hands = this.#handsOf(
      body,
      category === "s" ? this.#meaningOfS(row, body, notes) : (category ?? row.category),
      row,
      notes,
    );
    if (!hands?.length) refuseChart({ code: "bad-hand", cell: labelOf(row), notation: this.#notation });
    return hands.map((hand) => {
      // Two cards have one row, whoever put up their stake.
      const prefix = (state === "doubled" || (state === "free" && !hand.includes(","))) && state;
      const name = [prefix, hand, minCards && `(${minCards}+ cards)`, suit].filter(Boolean).join(" ");
      if (this.#known.has(hand) && !this.#known.has(name))
        refuseChart({ code: "no-such-row", cell: labelOf(row), hand: name });
      return name;
    });
  }

  /** Like `resolve`, for a row that may turn out not to belong to the chart: it adds no note, and refuses nothing. */
  guess(row: SourceRow): string[] {
    try {
      return this.resolve(row, new NoteSet());
    } catch (error) {
      if (error instanceof UpcardError) return [];
      throw error;
    }
  }

  #meaningOfS(row: SourceRow, body: string, notes: NoteSet): RowCategory {
    const { label, category } = row;
    if (!parseCardValue(body) && !/^[2-9a][,/&]/.test(body)) return "soft";
    if (category === "soft" || category === "pairs") return category;
    if (/s$/i.test(label)) return "pairs";
    if (!this.#sIsSplit) {
      refuseChart({ code: "pair-or-soft", cell: labelOf(row) });
    }
    notes.add({ code: "s-is-pair" });
    return "pairs";
  }

  /** A label in our own spelling. It covers what only some games have: `6,7`, a `J,Q` unlike `T,T`, a total of `23`. */
  #ownRow(body: string, category: RowCategory | undefined): string | undefined {
    const byCards = category === "first-two" || category === "pairs";
    const ranks =
      TWO_CARDS.exec(body)
        ?.slice(1)
        .map((rank) => rank.replace("10", "t").toUpperCase()) ?? [];
    const areCards = byCards || !/^\d+(-\d+)?$/.test(body);
    const names = areCards ? [ranks.join(), ranks.toReversed().join()] : [`${category} ${body}`, body];
    return names.find((name) => this.#known.has(name));
  }

  #handsOf(
    body: string,
    category: RowCategory | undefined,
    row: SourceRow,
    notes: NoteSet,
  ): string[] | undefined {
    if (body === "wild") return [body];
    if (body.startsWith("wild+"))
      return numbersIn(body.slice("wild+".length), 0.5, this.#maxTotal, 0.5)?.map(
        (others) => `wild+${others}`,
      );
    if (this.#notation === "halves") {
      const totals = numbersIn(body.replaceAll(",5", ".5"), 0.5, this.#maxTotal, 0.5);
      return totals?.every((total) => total <= this.#maxTotal) ? totals.map(String) : undefined;
    }
    const cards = cardsIn(body);
    const isRange = cards !== undefined && cards[0] !== cards[1] && /^\d+-\d+$/.test(body);
    if (category === "pairs" && (this.#pairsByTotal || !cards || isRange)) {
      const pairs = this.#pairs(body, notes);
      if (pairs) return pairs;
    }
    const own = this.#ownRow(body, parseLabel(row.label).suit ? "first-two" : category);
    if (own) return [own];
    if (this.#notation === "first-two") {
      if (isRange && category === undefined) {
        refuseChart({ code: "cards-or-range", cell: labelOf(row) });
      }
      if (cards && (!isRange || category === "first-two")) return [cardsName(cards)];
    } else if (cards && !(isRange && cards[0] < cards[1])) return this.#twoCards(cards);
    return this.#totals(body, category, notes) ?? this.#several(body);
  }

  #twoCards([a, b]: readonly [number, number]): string[] | undefined {
    if (a === b) return [cardsName([a, b])];
    return a === ACE_VALUE || b === ACE_VALUE ? [`soft ${a + b}`] : undefined;
  }

  #pairs(body: string, notes: NoteSet): string[] | undefined {
    const ofTotal = (total: number): number => (total === 2 || total === 22 ? ACE_VALUE : total / 2);
    const byTotal = this.#pairsByTotal && /^\d\d?$/.test(body);
    const values = byTotal
      ? [ofTotal(Number(body))]
      : body.split(/[-,/& ]/).map((word) => parseCardValue(word) ?? 0);
    if (!values.every((value) => parseCardValue(String(value)))) return undefined;
    if (byTotal) notes.add({ code: "pair-by-total" });
    const [low = 0, high = low] = values;
    return (body.includes("-") ? numberRange(low, high) : values).map((value) => cardsName([value, value]));
  }

  #totals(body: string, category: RowCategory | undefined, notes: NoteSet): string[] | undefined {
    const soft = category === "soft";
    // Among soft hands, 8+ counts the card beside the ace.
    const highest = soft && /^([2-9]|10)\+$/.test(body) ? 10 : this.#maxTotal;
    const totals = numbersIn(soft && body === "a" ? "12" : body, soft ? 12 : 2, highest);
    if (!totals?.every((total) => total > 0 && total <= this.#maxTotal) || category === "pairs")
      return undefined;
    if (!soft) return totals.map((total) => (this.#notation === "pairs" ? `hard ${total}` : String(total)));
    const besideAce = totals.every((total) => total < ACE_VALUE);
    if (besideAce) notes.add({ code: "soft-by-card" });
    return totals.map((total) => `soft ${besideAce ? total + ACE_VALUE : total}`);
  }

  /** A label of several two-card hands: `A2-A3`, `A,8+`, `A,8-10` or `2,2 / 3,3`. */
  #several(body: string): string[] | undefined {
    const kickers = /^a[-,]?(\d+(?:\+|-\d+))$/.exec(body.replace(/-a[-,]?/, "-").replace("t", "10"))?.[1];
    if (kickers && this.#notation === "pairs")
      return numbersIn(kickers, 2, 10)?.map((value) => `soft ${value + ACE_VALUE}`);
    const parts = body.match(/(10|[2-9ajqkt])[-,]?(10|[2-9ajqkt])/g) ?? [];
    const separators = parts.reduce((left, part) => left.replace(part, ""), body);
    const cards = parts.map(cardsIn).filter((each) => each !== undefined);
    const [first, last] = cards;
    if (!first || !last || !/^([ ,/&;]+|-)$/.test(separators)) return undefined;
    if (separators === "-") {
      const arePairs = first[0] === first[1] && last[0] === last[1];
      return arePairs ? numberRange(first[0], last[0]).map((value) => cardsName([value, value])) : undefined;
    }
    const hands = cards.map((each) =>
      this.#notation === "pairs" ? this.#twoCards(each)?.[0] : cardsName(each),
    );
    return hands.every((hand) => hand !== undefined) ? hands : undefined;
  }
}
