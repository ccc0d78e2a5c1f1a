import type { MoveName } from "../../core/moves.ts";
import { capitalise, type GameWords } from "../../core/words.ts";
import { type Advice, isClose, type Mistake, type Odds, type Why } from "./advice.ts";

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
    finePercent: (chance: number): string => share(chance, 1),
  };
}

const { amount, value, percent, percents, finePercent } = figuresIn("en", {
  under: "under",
  over: "over",
  just: "",
});

function whyOdds({ better, worse, by, chances, bust }: Odds): string {
  const [good, bad] = percents(chances);
  const first = `${capitalise(DOING[better])} ${by}s ${good} of the time`;
  const second = `${DOING[worse]} ${by}s ${bad}`;
  if (bust < CERTAIN) return `${first}; ${second}.${worse === "stand" ? " One card cannot bust you." : ""}`;
  return better === "stand"
    ? `${first}; ${second}, as the next card busts you ${percent(bust)}.`
    : `${first}, busts and all; ${second}.`;
}

function why(facts: Why, game: GameWords): string {
  const bank = `the ${game.bank.toLowerCase()}`;
  switch (facts.kind) {
    case "odds":
      return whyOdds(facts);
    case "averages":
      return `${capitalise(DOING[facts.better])} averages ${value(facts.value)}, and ${DOING[facts.worse]} ${value(facts.otherwise)}.`;
    case "stand":
      return `Standing wins ${percent(facts.win)} of the time and loses ${percent(facts.lose)}.`;
    case "double":
      return `Raise the stake: doubled, this hand wins ${percent(facts.win)} of the time and loses ${percent(facts.lose)}.`;
    case "rash-double":
      return `Doubled, this hand loses ${percent(facts.lose)} of the time and wins only ${percent(facts.win)}.`;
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
  mistake(mistake) {
    const { move, better, cost, advice } = mistake;
    const chips = cost < 0.005 ? "under 0.01" : amount(cost);
    const price = advice.stake > 0 ? `${chips} chips` : `${chips} a chip`;
    return capitalise(
      `${isClose(mistake) ? "close: " : ""}${DOING[move]} cost ${price}; ${DOING[better]} was best.`,
    );
  },
  footnote: ({ stake, exact, sideBet }) =>
    [
      stake > 0
        ? "Chips won or lost on average."
        : "Won or lost on average, for each chip that might be staked.",
      ...(sideBet ? [`Insuring is for ${amount(sideBet.most)}, then the best play.`] : []),
      ...(exact ? [] : ["These values are estimates."]),
    ].join(" "),
};
