import type { MoveName } from "../../core/moves.ts";
import type { GameWords } from "../../core/words.ts";
import { capitalise } from "../../util/text.ts";
import type { WinLoss } from "../solver/hand-evaluator.ts";
import {
  type Advice,
  type ChanceComparison,
  type HandSummary,
  isClose,
  type Rationale,
  type SuboptimalMove,
  type WinLossComparison,
} from "./advice.ts";

/** What the coach says, in one language. */
export interface CoachWords {
  /** An amount of chips with its sign. */
  value(chips: number): string;
  why(why: Rationale, game: GameWords): string;
  hint(advice: Advice): string;
  /** A cost, with its unit. It is never rounded to nothing. */
  chips(cost: number): string;
  /** `player` is named where several share the screen. */
  mistake(mistake: SuboptimalMove, player?: string): string;
  /** The remark on a move that follows the chart where another is better. */
  exception(exception: SuboptimalMove, player?: string): string;
  /** The title over a round's mistakes and exceptions. */
  readonly notesTitle: string;
  /** What the values are, and how far to trust them. */
  footnote(advice: Advice): string;
}

const DOING: Record<MoveName, string> = {
  hit: "hitting",
  stand: "standing",
  double: "doubling",
  split: "splitting",
  surrender: "surrendering",
  insure: "insuring",
  "even-money": "even money",
  decline: "declining",
};

export const CERTAIN = 1e-9;

/** Writes the coach's numbers for a locale, with that language's words for under, over and just a percentage. */
export function figuresIn(locale: string, words: { under: string; over: string; just: string }) {
  const fixed = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });
  const share = (chance: number, digits = 0): string =>
    chance.toLocaleString(locale, { style: "percent", ...fixed(digits) });
  const amount = (chips: number): string =>
    Math.abs(chips).toLocaleString(locale, fixed(Math.abs(chips) < 99.995 ? 2 : 0));
  /** Never rounds a mere likelihood to a certainty. */
  const percent = (chance: number): string => {
    if (chance > CERTAIN && chance < 0.005) return `${words.under} ${share(0.01)}`;
    return chance < 1 - CERTAIN && chance >= 0.995
      ? `${words.over} ${share(0.99)}`
      : words.just + share(chance);
  };
  return {
    amount,
    value: (chips: number): string => (Math.abs(chips) < 0.005 ? "" : chips < 0 ? "−" : "+") + amount(chips),
    percent,
    /** Two that are compared get a decimal where they would otherwise look equal. */
    percents: (pair: readonly [number, number]): string[] =>
      pair.map((chance) =>
        share(pair[0]) === share(pair[1]) ? words.just + share(chance, 1) : percent(chance),
      ),
    /** With halves as fractions, as on the felt. */
    total: (total: number): string =>
      Number.isInteger(total) ? String(total) : `${Math.floor(total) || ""}½`,
    finePercent: (chance: number): string => share(chance, 1),
  };
}

/** Puts before a note whose hand it is about, where that could be doubted. */
export const labelled = (labels: readonly (string | null | undefined)[], note: string): string =>
  [...labels.filter(Boolean), capitalise(note)].join(" · ");

const { amount, value, percent, percents, finePercent, total } = figuresIn("en", {
  under: "under",
  over: "over",
  just: "",
});

function whyOdds({ better, worse, by, chances, bust }: ChanceComparison): string {
  const [good, bad] = percents(chances);
  const first = `${capitalise(DOING[better])} ${by}s ${good} of the time`;
  const second = `${DOING[worse]} ${by}s ${bad}`;
  if (bust < CERTAIN) return `${first}; ${second}.${worse === "stand" ? " One card cannot bust you." : ""}`;
  return better === "stand"
    ? `${first}; ${second}, as the next card busts you ${percent(bust)}.`
    : `${first}, busts and all; ${second}.`;
}

const STAKES: Partial<Record<MoveName, string>> = {
  split: " on each of two hands",
  double: " at twice the stake",
};

const ends = (move: MoveName, { win, lose }: WinLoss, unit = " of the time"): string =>
  `${DOING[move]} wins ${percent(win)}${unit} and loses ${percent(lose)}${STAKES[move] ?? ""}`;

function whyOutcomes({ better, worse, endings: [good, bad], bySize }: WinLossComparison): string {
  if (!bySize) return `${capitalise(ends(better, good))}; ${ends(worse, bad, "")}.`;
  const later = better === "split" ? "later play on two hands" : "a later double or surrender";
  return `${capitalise(DOING[better])} wins ${percent(good.win)} of the time and ${DOING[worse]} ${percent(bad.win)}, but ${later} tips the balance.`;
}

function why(facts: Rationale, game: GameWords): string {
  const bank = `the ${game.dealer.toLowerCase()}`;
  switch (facts.kind) {
    case "odds":
      return whyOdds(facts);
    case "outcomes":
      return whyOutcomes(facts);
    case "stand":
      return `Standing wins ${percent(facts.win)} of the time and loses ${percent(facts.lose)}.`;
    case "double":
      return `Raise the stake: doubled, this hand wins ${percent(facts.win)} of the time and loses ${percent(facts.lose)}.`;
    case "rash-double":
      return `Doubled, this hand loses ${percent(facts.lose)} of the time and wins only ${percent(facts.win)}.`;
    case "surrender":
      return `${capitalise(ends(facts.playOn, facts))}, which is worse than giving up half.`;
    case "rash-surrender":
      return `${capitalise(ends(facts.playOn, facts))}, which beats giving up half.`;
    case "insurance":
    case "even-money": {
      const offer = facts.kind === "insurance" ? "insurance" : "even money";
      return `${capitalise(bank)} has a ${finePercent(facts.chance)} chance of ${game.natural}; ${offer} needs over ${finePercent(facts.breakEven)}.`;
    }
    case "bank-ahead":
      return `The bank wins as it stands; a card busts it ${percent(facts.bust)} of the time.`;
    case "bank-behind":
      return `Standing behind always loses; drawing on wins ${percent(facts.win)} of the time.`;
  }
}

function handText({ total: points, soft, pairOf, against }: HandSummary): string {
  const pair = pairOf === "ace" ? "two aces" : `two ${pairOf}s`;
  const hand = pairOf === null ? `${soft ? "soft " : ""}${total(points)}` : pair;
  return against === null ? hand : `${hand} against ${against === "ace" ? "an ace" : total(against)}`;
}

const chips = (cost: number): string => `${cost < 0.005 ? "under 0.01" : amount(cost)} chips`;

const noteOn = ({ situation: { handNumber } }: Advice, player: string | undefined, note: string): string =>
  labelled([player, handNumber === null ? null : `Hand ${handNumber}`], note);

export const englishCoach: CoachWords = {
  value,
  why,
  chips,
  hint: ({ best, exact }) => `${capitalise(DOING[best])} ${exact ? "is" : "looks"} best.`,
  mistake(mistake, player) {
    const { move, better, cost, advice } = mistake;
    const best = `${DOING[better]} ${advice.exact ? "was" : "looked"} best on ${handText(advice.situation)}`;
    const note =
      advice.stake > 0
        ? `${DOING[move]} cost ${chips(cost)} on average; ${best}.`
        : `${best}; ${DOING[move]} would lose ${chips(cost)} more on average, were 1 chip bet.`;
    return noteOn(advice, player, (isClose(mistake) ? "close: " : "") + note);
  },
  exception({ move, better, cost, advice }, player) {
    const hand = handText(advice.situation);
    const chart =
      better === "insure" ? `the chart never insures ${hand}` : `${DOING[move]} follows the chart on ${hand}`;
    const cards = advice.source === "seen" ? "the cards seen" : "these very cards";
    const gain = `${chips(cost)} on average${advice.stake > 0 ? "" : ", were 1 chip bet"}`;
    return noteOn(advice, player, `${chart}. With ${cards}, ${DOING[better]} is better by ${gain}.`);
  },
  notesTitle: "The coach on this round",
  footnote: ({ stake, exact, sideBet }) =>
    [
      stake > 0
        ? "Chips won or lost on average."
        : "Won or lost on average, for each chip that might be staked.",
      ...(sideBet ? [`Insurance of ${amount(sideBet.most)} is valued alone, apart from the hand.`] : []),
      ...(exact ? [] : ["These values are estimates."]),
    ].join(" "),
};
