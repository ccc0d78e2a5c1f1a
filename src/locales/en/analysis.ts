import { quote, unknownName } from "../../util/text.ts";
import { number } from "./numbers.ts";

/** The ways in which a figure can fall short of exact, each with the way that it errs. */
export const caveats = {
  "dry-shoe":
    "So few cards could run out within the round. Such a round is counted as void, where a table would shuffle the discards in, so the figure errs toward zero; a split hand is also given the cards that its partner would use, and insurance is not refunded.",
  "resplit-any":
    "Splitting unlike cards more than once is estimated: each hand is valued with one other card out of the shoe, not all of them. It can err a little either way, and errs low beside a player who also sees the other hands.",
  "resplit-tagged":
    "Cards of one rank are resplit here, and the game's tag looks at those cards too. The two are treated as unrelated, which can err a little either way.",
  "unknown-ranks":
    "Tens are split by rank here, and the counts do not say which ranks are left. They are taken as evenly spread, which makes pairs rarest, so the figure errs low.",
  "player-bank":
    "A person holds the bank, and these values are for a bank that plays as the house does. A banker who reads the table can do better, so against one the figure errs high.",
};

/** Where a game's rules are kinder than casino rules of the same name. */
export const remarks = {
  "early-surrender": () => "With no peek, this is early surrender, worth more than the usual late surrender.",
  "early-surrender-ten": () =>
    "With no peek under a ten, this is early surrender against tens, worth more than the usual late surrender.",
  "even-money-short-pay": ({ pays }: { pays: string }) =>
    `With even money on, this is kinder than the casinos' ${pays}, which does not offer it.`,
};

/** `values` are those of the game's cards, one for each tag. With `wild`, the first is the wild card's. */
export interface Tags {
  values: readonly number[];
  wild?: boolean;
}

export interface OutOfRange {
  given: number;
  least: number;
  most: number;
}

const tagOrder = ({ values, wild }: Tags) =>
  `${values.length} tags, for ${wild ? "the wild card and then " : ""}the cards worth ${values.slice(wild ? 1 : 0).join(", ")}`;

export const notWhole = (what: string, { given, least, most }: OutOfRange) =>
  `${what} must be a whole number from ${least} to ${number(most)}, not ${quote(given)}.`;

/**
 * What is wrong with a count, a bet ramp or another value that the lab's form can give. `title` is the game's.
 * Errors that only a program can make are in English alone, where they are thrown.
 */
export const simProblems = {
  "unknown-count": ({ name, known, ...tags }: Tags & { name: string; known: readonly string[] }) =>
    `${unknownName("count", name, known)} Or give ${tagOrder(tags)}.`,
  "unfit-count": ({ system, title, ...tags }: Tags & { system: string; title: string }) =>
    `${system} does not fit the cards of ${title}. Give ${tagOrder(tags)}.`,
  "tag-number": ({ given, ...tags }: Tags & { given: number }) =>
    `A count is ${tagOrder(tags)}; not ${given}.`,
  "bad-tag": ({ given, largest }: { given: unknown; largest: number }) =>
    `A tag is a number from -${largest} to ${largest}, in hundredths at the finest; not ${quote(given)}.`,
  "flat-tags": () => "The highest and lowest tags must differ by at least 1, or the count would hardly move.",
  "empty-ramp": () => 'A ramp needs at least one step of count:units, as in "1:2,2:4,3:8".',
  "bad-step": ({ step }: { step: string }) =>
    `Each step of a ramp is count:units, as in "1:2,2:4,3:8"; not ${quote(step)}. "<1:0" is the bet below a count.`,
  "step-count": ({ step, furthest }: { step: string; furthest: number }) =>
    `A ramp's count is a whole number from -${furthest} to ${furthest}; not so in ${quote(step)}.`,
  "step-units": ({ step, most }: { step: string; most: number }) =>
    `A ramp bets from 0 to ${most} units, in hundredths at the finest; not so in ${quote(step)}.`,
  "step-hands": ({ step, most }: { step: string; most: number }) =>
    `A ramp plays from 1 to ${most} hands, as "3:2x6" plays two of 6 units; not so in ${quote(step)}.`,
  "too-many-hands": ({ hands, others, most }: { hands: number; others: number; most: number }) =>
    `The table has ${most} ${most === 1 ? "seat" : "seats"}: too few for ${hands} hands${others > 0 ? ` beside ${others} more` : ""}.`,
  "leave-below": (range: OutOfRange) =>
    `${notWhole("The count to leave below", range)} A fresh shoe starts at ${range.most}.`,
  "step-twice": ({ count }: { count: number }) =>
    `The ramp gives the count ${count} twice. Keep one of them.`,
  "step-overlap": ({ step, count }: { step: string; count: number }) =>
    `The ramp gives the count ${count} two bets, as ${quote(step)} covers it too. Keep one of them.`,
  "below-twice": () => 'A ramp has one step with "<" at most. Write the others as count:units.',
  rounds: (range: OutOfRange) => notWhole("The number of rounds", range),
  "insure-at": (range: OutOfRange) => notWhole("The count to insure at", range),
  seats: (range: OutOfRange & { title: string }) => notWhole(`The number of seats in ${range.title}`, range),
  bankroll: ({ given }: { given: number }) =>
    `The bankroll must be a number of units above 0, not ${quote(given)}.`,
  "standard-error": ({ given, least }: { given: number; least: number }) =>
    `The standard error must be at least ${least} units a round, such as 0.0001, not ${quote(given)}.`,
};

/** Why no ramp will do, and what would. */
export const noRamp = {
  noShoe:
    "No ramp wins: the cards are shuffled for every round, so the count never moves. It takes a shoe dealt to a cut card.",
  noAdvantage:
    "No ramp wins: this count too seldom finds an advantage. It would take a deeper cut, kinder rules or a better count.",
  spreadTooSmall: ({ spread, enterAt }: { spread: number; enterAt: number }) =>
    `No ramp within this spread wins. It would take a spread of ${number(spread)} just to break even, or betting only from a count of ${number(enterAt, { signDisplay: "exceptZero" })}.`,
  bankrollTooSmall: ({ bankroll, riskOfRuin }: { bankroll: number; riskOfRuin: number }) =>
    `No ramp is within this risk. The safest has a risk of ruin of ${number(riskOfRuin, { style: "percent", maximumFractionDigits: 1 })}, and would need a bankroll of ${number(bankroll)}. A lower minimum would help too.`,
};
