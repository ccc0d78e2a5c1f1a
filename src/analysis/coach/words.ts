import type { MoveName } from "../../core/moves.ts";
import { capitalise, type GameWords } from "../../core/words.ts";
import type { Advice, Chances, Mistake, Why } from "./advice.ts";

/** What the coach says, in one language. */
export interface CoachWords {
  /** An amount of chips with its sign. */
  value(chips: number): string;
  why(why: Why, game: GameWords): string;
  hint(advice: Advice): string;
  mistake(mistake: Mistake): string;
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
  return {
    amount,
    value: (chips: number): string => (Math.abs(chips) < 0.005 ? "" : chips < 0 ? "−" : "+") + amount(chips),
    /** Never rounds a mere likelihood to a certainty. */
    percent: (chance: number): string => {
      if (chance > CERTAIN && chance < 0.005) return `${words.under} ${share(0.01)}`;
      return chance < 1 - CERTAIN && chance >= 0.995
        ? `${words.over} ${share(0.99)}`
        : words.just + share(chance);
    },
    finePercent: (chance: number): string => share(chance, 1),
  };
}

const { amount, value, percent, finePercent } = figuresIn("en", { under: "under", over: "over", just: "" });

function whyStand({ bust, win, lose, bankBust }: Chances, bank: string): string {
  if (bust < CERTAIN) return `Standing wins ${percent(win)} of the time and loses ${percent(lose)}.`;
  const risk = `A card busts you ${percent(bust)} of the time`;
  return win > CERTAIN && Math.abs(win - bankBust) < CERTAIN
    ? `${risk}; stand, and ${bank} busts ${percent(bankBust)}.`
    : `${risk}, while standing wins ${percent(win)}.`;
}

function why(facts: Why, game: GameWords): string {
  const bank = `the ${game.bank.toLowerCase()}`;
  switch (facts.kind) {
    case "stand":
      return whyStand(facts, bank);
    case "hit":
      return facts.bust < CERTAIN
        ? `The next card cannot bust you, and standing loses ${percent(facts.lose)} of the time.`
        : `Standing loses ${percent(facts.lose)} of the time; the next card busts you ${percent(facts.bust)}.`;
    case "double":
      return facts.bust < CERTAIN
        ? `Raise the stake: one card cannot bust you, and ${bank} busts ${percent(facts.bankBust)} of the time.`
        : `Raise the stake: ${bank} busts ${percent(facts.bankBust)} of the time, and a card busts you ${percent(facts.bust)}.`;
    case "split":
      return `Two hands average ${value(facts.value)} in all; kept as one, ${value(facts.otherwise)} at best.`;
    case "surrender":
      return `Playing on loses ${amount(facts.otherwise)} on average; giving up loses ${amount(facts.value)}.`;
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

export const englishCoach: CoachWords = {
  value,
  why,
  hint: ({ best, exact }) => `${capitalise(DOING[best])} ${exact ? "is" : "looks"} best.`,
  mistake({ move, better, cost, advice }) {
    const chips = cost < 0.005 ? "under 0.01" : amount(cost);
    const price = advice.staked ? `${chips} chips` : `${chips} a chip`;
    return `${capitalise(DOING[move])} cost ${price}; ${DOING[better]} was best.`;
  },
  footnote: ({ staked, exact, sideBet }) =>
    [
      staked
        ? "Chips won or lost on average."
        : "Won or lost on average, for each chip that might be staked.",
      ...(sideBet ? [`Insuring is for ${amount(sideBet.most)}, then the best play.`] : []),
      ...(exact ? [] : ["These values are estimates."]),
    ].join(" "),
};
