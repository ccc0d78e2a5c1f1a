// Wraps a user's functions. Each is handed only the facts that the rules may know, and has its answer checked, so a
// fault is reported under the function's name, with the hand that showed it.
import { type Card, FRENCH, SPANISH_48 } from "../../core/cards.ts";
import type { HandFacts, Mechanics, Score, Showdown, SideBet, TableFacts } from "../../core/definition.ts";
import { badGame, UpcardError } from "../../core/errors.ts";
import type { Hand } from "../../core/hand.ts";
import { spell } from "../../core/hand-graph.ts";
import { isRecord, type Mutable } from "../../util/data.ts";
import { printable, quote } from "../../util/text.ts";
import { isExactOdds } from "./shape.ts";

const scoreText = ({ total, soft, natural }: Score): string =>
  natural ? "natural" : `${soft ? "soft " : ""}${total}`;

/** The engine passes its own hand, which has cards too. A game that calls its base passes only the facts. */
export function handText(hand: HandFacts & Partial<Pick<Hand, "cards">>): string {
  const { cards, tag, doubled, split } = hand;
  const notes = [
    scoreText(hand.score),
    tag && `tagged ${quote(tag)}`,
    split && "split",
    doubled && "doubled",
  ];
  const held = cards ? `the hand ${tag ? cards.join(" ") : spell(cards)}` : `a hand of ${hand.size} cards`;
  return `${held} (${notes.filter(Boolean).join(", ")})`;
}

export const contestText = (hand: HandFacts, dealer: Score): string =>
  `${handText(hand)} against a dealer's ${scoreText(dealer)}`;

/** While this is set, each function is asked twice, to catch one that keeps a state or draws at random. */
let asksTwice = false;

/** A copy of the facts, so a function that changes them changes nothing. */
class CopiedFacts implements HandFacts {
  readonly score: Score;
  readonly size: number;
  readonly doubled: boolean;
  readonly split: boolean;
  readonly splitValue: number;
  readonly tag: string | undefined;

  constructor(hand: HandFacts) {
    this.score = scoreCopy(hand.score);
    this.size = hand.size;
    this.doubled = hand.doubled;
    this.split = hand.split;
    this.splitValue = hand.splitValue;
    this.tag = hand.tag;
  }
}

/** Makes these fields throw. Reading one would give `undefined`, and so other rules than the author meant. */
function forbid(prototype: object, fields: readonly string[], explain: (field: string) => string): object {
  for (const field of fields) {
    Object.defineProperty(prototype, field, {
      get() {
        throw new TypeError(explain(field));
      },
    });
  }
  return prototype;
}

forbid(
  CopiedFacts.prototype,
  ["cards", "values", "stake", "bet", "free", "doubles", "total", "soft", "bust", "natural"],
  (field) =>
    `a hand has no ${field}, only score, size, doubled, split, splitValue and tag. Ranks and suits reach the rules through tag, and other facts through fields of the score`,
);

const BARE_SCORE = forbid(
  {},
  ["cards", "values", "size", "score", "upCard"],
  (field) => `a score has no ${field}, unless the game's score function adds a field of that name`,
);

/** The slower copy, which catches a field that is not there, is made only while a game is being checked. */
const scoreCopy = (score: Score): Score =>
  asksTwice ? ({ __proto__: BARE_SCORE, ...score } as Score) : { ...score };

const handFacts = (hand: HandFacts): HandFacts => new CopiedFacts(hand);

const tableFacts = (table: TableFacts): TableFacts => ({ ...table, dealer: scoreCopy(table.dealer) });

export function askingTwice(action: () => void): void {
  const before = asksTwice;
  asksTwice = true;
  try {
    action();
  } finally {
    asksTwice = before;
  }
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return Object.is(a, b);
  for (const key in a) if (!isSame(a[key as keyof object], b[key as keyof object])) return false;
  return true;
}

const shown = (answer: unknown): string =>
  typeof answer === "object" && answer !== null && !(answer instanceof Promise)
    ? printable(JSON.stringify(answer).slice(0, 200))
    : quote(answer);

/** Calls the function `name` through `ask`. `fault` says what its answer should have been, if it is not allowed. */
export function guarded<Answer>(
  id: string,
  name: string,
  ask: () => Answer,
  question: () => string,
  fault: (answer: unknown) => string | false,
): Answer {
  let answer: Answer;
  let again: Answer;
  try {
    answer = ask();
    again = asksTwice ? ask() : answer;
  } catch (error) {
    if (error instanceof UpcardError && error.code === "bad-game") throw error;
    const cause = printable(error instanceof Error ? error.message : String(error));
    throw Object.assign(badGame(id, `${name} threw an error for ${question()}: ${cause}`), { cause: error });
  }
  const expected = fault(answer);
  if (expected)
    throw badGame(id, `${name} gave ${shown(answer)} for ${question()}. It must give ${expected}`);
  if (isSame(answer, again)) return answer;
  throw badGame(
    id,
    `${name} gave ${shown(answer)} and then ${shown(again)} for ${question()}. It must give the same answer each time`,
  );
}

const notBoolean = (answer: unknown) => typeof answer !== "boolean" && "true or false";
const notCode = (answer: unknown) =>
  answer !== undefined && (typeof answer !== "string" || answer === "") && "text or undefined";
const isPlain = (field: unknown): boolean =>
  typeof field === "string" || typeof field === "boolean" || Number.isFinite(field);

function notScore(score: unknown): string | false {
  if (!isRecord(score) || !Number.isFinite(score.total))
    return "an object with a total, and soft, bust and natural";
  if (notBoolean(score.bust) || notBoolean(score.soft ?? false) || notBoolean(score.natural ?? false))
    return "true or false for soft, bust and natural";
  if (score.bust && score.natural) return "no score that is both bust and natural";
  return (
    !Object.values(score).every((field) => field === undefined || isPlain(field)) &&
    "only numbers, booleans and text"
  );
}

const RESULTS: readonly unknown[] = ["win", "lose", "push"];
const SHOWDOWN_FIELDS = ["result", "reason", "odds", "on"];

function notShowdown(showdown: unknown): string | false {
  if (!isRecord(showdown) || !RESULTS.includes(showdown.result)) return "a result of win, lose or push";
  const { result, reason, odds, on = "stake" } = showdown;
  if (typeof reason !== "string" || !/^[a-z][a-z\d-]*$/i.test(reason)) return "a reason such as dealer-bust";
  for (const field in showdown)
    if (!SHOWDOWN_FIELDS.includes(field)) return "no field but result, reason, odds and on";
  if (on !== "stake" && (on !== "bet" || result !== "win")) return "on as stake or, for a win, bet";
  if (odds === undefined) return false;
  if (!isExactOdds(odds)) return "odds such as [3, 2], at which one chip makes whole hundredths";
  const [won, staked] = odds as NonNullable<Showdown["odds"]>;
  return result === "lose" && won > staked && "odds of at most 1:1 for a loss";
}

/** `tag` and side bets get their cards by rank and then by suit, so that they cannot tell the order of the deal. */
const CARD_ORDER = new Map(
  [FRENCH, SPANISH_48].flatMap(({ ranks, suits }) =>
    ranks.flatMap((rank, place) =>
      suits.map((suit, order): [Card, number] => [`${rank}${suit}`, place * 4 + order]),
    ),
  ),
);
const inOrder = <Cards extends readonly Card[]>(cards: Cards): Cards =>
  cards.toSorted((a, b) => (CARD_ORDER.get(a) ?? 0) - (CARD_ORDER.get(b) ?? 0)) as readonly Card[] as Cards;

const notValue = (value: unknown) =>
  !(typeof value === "number" && value > 0 && value < 1e6) && "a number above 0";

function guardScore(id: string, score: Mechanics["score"]): Mechanics["score"] {
  return (values) => {
    const sorted = () => values.toSorted((a, b) => a - b);
    const question = () => `the values ${sorted().join(" ")}`;
    const answer = guarded(id, "score", () => score(sorted()), question, notScore);
    return { ...answer, soft: answer.soft ?? false, natural: answer.natural ?? false };
  };
}

/** Wraps each function that the user's mechanics have. */
export function guardMechanics(id: string, own: Partial<Mechanics>): Partial<Mechanics> {
  const { value, score, tag, refuse, isFree, dealerDraws, showdown, banker } = own;
  const safe: Mutable<Partial<Mechanics>> = { ...own };
  if (value) {
    safe.value = (rank) =>
      guarded(
        id,
        "value",
        () => value(rank),
        () => `the rank ${rank}`,
        notValue,
      );
  }
  if (score) safe.score = guardScore(id, score);
  if (tag) {
    safe.tag = (cards) => {
      const question = () => `the hand ${cards.join(" ")}`;
      return guarded(id, "tag", () => tag(inOrder(cards)), question, notCode);
    };
  }
  if (refuse) {
    safe.refuse = (move, hand, table) => {
      const question = () => `${move} on ${contestText(hand, table.dealer)}`;
      return guarded(id, "refuse", () => refuse(move, handFacts(hand), tableFacts(table)), question, notCode);
    };
  }
  if (isFree) {
    safe.isFree = (move, hand) => {
      const question = () => `${move} on ${handText(hand)}`;
      return guarded(id, "isFree", () => isFree(move, handFacts(hand)), question, notBoolean);
    };
  }
  if (dealerDraws) {
    safe.dealerDraws = (dealer, hand) => {
      const ask = () => dealerDraws(scoreCopy(dealer), handFacts(hand));
      return guarded(id, "dealerDraws", ask, () => contestText(hand, dealer), notBoolean);
    };
  }
  if (showdown) {
    safe.showdown = (hand, dealer) => {
      const ask = () => showdown(handFacts(hand), scoreCopy(dealer));
      return guarded(id, "showdown", ask, () => contestText(hand, dealer), notShowdown);
    };
  }
  if (banker) {
    const mayDraw = (dealer: Score): boolean => {
      const question = () => `a score of ${scoreText(dealer)}`;
      return guarded(id, "banker.mayDraw", () => banker.mayDraw(scoreCopy(dealer)), question, notBoolean);
    };
    safe.banker = { ...banker, mayDraw };
  }
  return safe;
}

export function guardSideBet(id: string, name: string, bet: SideBet): SideBet {
  const isPlace = (place: unknown): boolean => typeof place === "number" && bet.lines[place] !== undefined;
  return {
    title: bet.title,
    lines: bet.lines.map((line) => ({ ...line })),
    line: (deal) =>
      guarded(
        id,
        `line of the side bet ${name}`,
        () => bet.line({ ...deal, cards: inOrder(deal.cards) }),
        () => `the hand ${deal.cards.join(" ")} against ${deal.upCard}`,
        (met) =>
          met !== undefined &&
          !(Array.isArray(met) ? met.every(isPlace) : isPlace(met)) &&
          `undefined, a number from 0 to ${bet.lines.length - 1}, or a list of them`,
      ),
  };
}
