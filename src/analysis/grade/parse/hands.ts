import { UpcardError } from "../../../core/errors.ts";
import { type Excerpt, type Naming, Remarks, refuse } from "./diagnostics.ts";
import type { Topic } from "./labels.ts";
import { ACE, cardName, cardValue, readLabel, span } from "./labels.ts";
import { readPlay } from "./moves.ts";
import type { RawRow } from "./sheet.ts";

const nameOf = ({ label, at }: RawRow): Excerpt => ({ text: label, at });

const TWO_CARDS = /^(10|[2-9ajqkt]|1(?=\D))[-,./&+; ]?(10|[2-9ajqkt]|(?<=\D)1)$/;

function cardsIn(text: string): [number, number] | undefined {
  const spelt = text
    // A spreadsheet with decimal commas makes 10.1 of "10,10".
    .replace(/^10[.,]1$/, "10,10")
    // An ace may be 11, except where that would be a total: 11-9 is a range, and 10,11 a list.
    .replace(/^11[-,./&+; ]?11$/, "a,a")
    .replace(/^11[,./&+; ]?(?=[2-9t]$)|^11(?=10$)/, "a,");
  const [, first = "", second = ""] = TWO_CARDS.exec(spelt) ?? [];
  const [a, b] = [cardValue(first), cardValue(second)];
  return a && b ? [a, b] : undefined;
}

const cardsName = (cards: readonly number[]): string =>
  cards
    .toSorted((a, b) => (a % ACE) - (b % ACE))
    .map(cardName)
    .join(",");

/** `16`, `5-8`, `17+`, `8-`, `<9` or `13,14`. */
function numbersIn(body: string, lowest: number, highest: number, step = 1): number[] | undefined {
  const [, sign, from, mark, to] = /^([<>])?(\d\d?(?:\.5)?)([-+])?(\d\d?(?:\.5)?)?$/.exec(body) ?? [];
  const [a, b] = [Number(from), Number(to)];
  if (from === undefined) return /^\d\d([,/&]\d\d)+$/.test(body) ? body.split(/\D/).map(Number) : undefined;
  if (a % step !== 0 || (to && mark !== "-")) return undefined;
  if (to) return span(Math.min(a, b), Math.max(a, b), step);
  if (sign) return sign === "<" ? span(lowest, a - step, step) : span(a + step, highest, step);
  if (mark) return mark === "-" ? span(lowest, a, step) : span(a, highest, step);
  return [a];
}

/** Gives rows' names their meaning. Some can be told only from the company that they keep. */
export class Hands {
  readonly #naming: Naming;
  #remarks: Remarks;
  /** The highest total that is not bust. */
  readonly #top: number;
  /** Rows such as `s8` hold splits somewhere in the file. */
  readonly #sIsSplit: boolean;
  /** Pairs go by their totals, as `pair 16` shows. */
  readonly #pairsByTotal: boolean;

  constructor(naming: Naming, rows: readonly RawRow[], remarks: Remarks, top: number) {
    const named = rows.map((row) => ({ row, ...readLabel(row.label) }));
    const splits = ({ cells }: RawRow): boolean =>
      cells.map(({ text }) => readPlay(text)).some((play) => play?.answer || play?.moves.includes("split"));
    this.#naming = naming;
    this.#remarks = remarks;
    this.#top = top;
    this.#sIsSplit = named.some(({ row, topic, body }) => topic === "s" && cardValue(body) && splits(row));
    this.#pairsByTotal = named.some(
      ({ row, topic, body }) => (topic ?? row.topic) === "pairs" && /^(14|16|18|20)$/.test(body),
    );
  }

  /** The hands that a row stands for, named as in our charts, which may have no row for some of them. */
  of(row: RawRow): string[] {
    const { topic, body, wasDate } = readLabel(row.label);
    if (wasDate) this.#remarks.add({ code: "date", text: row.label, range: body });
    if (/^(bj|blackjack)$/.test(body)) return ["natural"];
    const hands = this.#named(body, topic === "s" ? this.#meaningOfS(row, body) : (topic ?? row.topic), row);
    if (hands?.length) return hands;
    return refuse({ code: "bad-hand", cell: nameOf(row), naming: this.#naming });
  }

  /** As `of`, for a row that may turn out to be no part of the chart: it makes no remark, and refuses nothing. */
  guess(row: RawRow): string[] {
    const remarks = this.#remarks;
    this.#remarks = new Remarks();
    try {
      return this.of(row);
    } catch (error) {
      if (error instanceof UpcardError) return [];
      throw error;
    } finally {
      this.#remarks = remarks;
    }
  }

  #meaningOfS(row: RawRow, body: string): Topic {
    const { label, topic } = row;
    if (!cardValue(body) && !/^[2-9a][,/&]/.test(body)) return "soft";
    if (topic === "soft" || topic === "pairs") return topic;
    if (/s$/i.test(label)) return "pairs";
    if (!this.#sIsSplit) {
      refuse({ code: "pair-or-soft", cell: nameOf(row) });
    }
    this.#remarks.add({ code: "s-is-pair" });
    return "pairs";
  }

  #named(body: string, topic: Topic | undefined, row: RawRow): string[] | undefined {
    if (this.#naming === "halves") {
      const totals = numbersIn(body.replaceAll(",5", ".5"), 0.5, this.#top, 0.5);
      return totals?.every((total) => total <= this.#top) ? totals.map(String) : undefined;
    }
    const cards = cardsIn(body);
    const isRange = cards !== undefined && cards[0] !== cards[1] && /^\d+-\d+$/.test(body);
    if (topic === "pairs" && (this.#pairsByTotal || !cards || isRange)) {
      const pairs = this.#pairs(body);
      if (pairs) return pairs;
    }
    if (this.#naming === "first-two") {
      if (isRange && topic === undefined) {
        refuse({ code: "cards-or-range", cell: nameOf(row) });
      }
      if (cards && (!isRange || topic === "first-two")) return [cardsName(cards)];
    } else if (cards && !(isRange && cards[0] < cards[1])) return this.#twoCards(cards);
    return this.#totals(body, topic) ?? this.#several(body);
  }

  #twoCards([a, b]: readonly [number, number]): string[] | undefined {
    if (a === b) return [cardsName([a, b])];
    return a === ACE || b === ACE ? [`soft ${a + b}`] : undefined;
  }

  #pairs(body: string): string[] | undefined {
    const ofTotal = (total: number): number => (total === 2 || total === 22 ? ACE : total / 2);
    const byTotal = this.#pairsByTotal && /^\d\d?$/.test(body);
    const values = byTotal
      ? [ofTotal(Number(body))]
      : body.split(/[-,/& ]/).map((word) => cardValue(word) ?? 0);
    if (!values.every((value) => cardValue(String(value)))) return undefined;
    if (byTotal) this.#remarks.add({ code: "pair-by-total" });
    const [low = 0, high = low] = values;
    return (body.includes("-") ? span(low, high) : values).map((value) => cardsName([value, value]));
  }

  #totals(body: string, topic: Topic | undefined): string[] | undefined {
    const soft = topic === "soft";
    // Among soft hands, 8+ counts the card beside the ace.
    const highest = soft && /^([2-9]|10)\+$/.test(body) ? 10 : this.#top;
    const totals = numbersIn(soft && body === "a" ? "12" : body, soft ? 12 : 2, highest);
    if (!totals?.every((total) => total > 0 && total <= this.#top) || topic === "pairs") return undefined;
    if (!soft) return totals.map((total) => (this.#naming === "pairs" ? `hard ${total}` : String(total)));
    const besideAce = totals.every((total) => total < ACE);
    if (besideAce) this.#remarks.add({ code: "soft-by-card" });
    return totals.map((total) => `soft ${besideAce ? total + ACE : total}`);
  }

  /** `A2-A3`, `A,8+`, `A,8-10` or `2,2 / 3,3`. */
  #several(body: string): string[] | undefined {
    const kickers = /^a[-,]?(\d+(?:\+|-\d+))$/.exec(body.replace(/-a[-,]?/, "-").replace("t", "10"))?.[1];
    if (kickers && this.#naming === "pairs")
      return numbersIn(kickers, 2, 10)?.map((value) => `soft ${value + ACE}`);
    const parts = body.match(/(10|[2-9ajqkt])[-,]?(10|[2-9ajqkt])/g) ?? [];
    const joints = parts.reduce((left, part) => left.replace(part, ""), body);
    const cards = parts.map(cardsIn).filter((each) => each !== undefined);
    const [first, last] = cards;
    if (!first || !last || !/^([ ,/&;]+|-)$/.test(joints)) return undefined;
    if (joints === "-") {
      const arePairs = first[0] === first[1] && last[0] === last[1];
      return arePairs ? span(first[0], last[0]).map((value) => cardsName([value, value])) : undefined;
    }
    const hands = cards.map((each) =>
      this.#naming === "pairs" ? this.#twoCards(each)?.[0] : cardsName(each),
    );
    return hands.every((hand) => hand !== undefined) ? hands : undefined;
  }
}
