import {
  type OptionWords,
  type RuleSection,
  type RuleText,
  ruling,
  type TableTerms,
} from "../../core/words.ts";

/** Introduces a game's rulings, where they are listed apart from its rules. */
export const RULINGS_NOTE = {
  heading: "Where these rules come from",
  text: "They follow the game’s published description. Where it is silent or unclear, we decided:",
};

export const DECKS_WORDS: OptionWords = { label: "Decks", help: "How many 52-card decks fill the shoe." };

export const MAX_HANDS_WORDS: OptionWords = {
  label: "Most hands",
  help: "How many hands one seat may reach by splitting.",
  values: { 1: "1 (no splitting)" },
};

export const PENETRATION_WORDS: OptionWords = {
  label: "Penetration",
  help: "The share of the shoe that is dealt before it is shuffled.",
  values: { 0: "Shuffle every round" },
};

export const NO_SPLITTING = ruling("This table does not allow splitting.");

export const SEAT_ORDER = ruling(
  "The table has one to seven seats. They play in order, and each finishes its hands one after another.",
);

export const SPLIT_ORDER = ruling(
  "In a split, your second card starts a new hand beside the first, with an equal bet. Each of the two is dealt a card straight away, the first hand first.",
);

export const shoeRules = (penetration: number): RuleText[] => [
  ruling(
    penetration === 0
      ? "The shoe is shuffled before every round."
      : `The shoe is shuffled between rounds, once ${Number((penetration * 100).toPrecision(10))}% of it has been dealt.`,
  ),
  ruling(
    "Should the shoe empty during a round, the discards are shuffled and dealt. Should they run out as well, the round is void and all stakes go back.",
  ),
];

export const chipsSection = (table?: TableTerms): RuleSection => ({
  heading: "Chips",
  rules: [
    ruling("You bet whole chips. Payouts are exact to a hundredth of a chip, and are never rounded."),
    ruling(
      "You start with 1,000 chips. Once you cannot make the least bet, the house refills your purse for free.",
    ),
    ruling(
      table
        ? `This table takes bets from ${table.limits.min.toLocaleString("en")} to ${table.limits.max.toLocaleString("en")}. The limits apply only to your opening bet.`
        : "The table's limits, 1 to 500 unless changed, apply only to your opening bet.",
    ),
    ruling(
      "You are offered only the moves you can pay for. What you win is yours to spend when the round is over.",
    ),
  ],
});

function clockRule(table: TableTerms | undefined): string {
  if (!table) return "If the table has a clock and your time runs out, your hand stands.";
  return table.clockSeconds > 0
    ? `You have ${table.clockSeconds} seconds for each decision. If your time runs out, your hand stands.`
    : "This table has no clock. With one, your hand stands when your time runs out.";
}

/** Only Blackjack's description speaks of the clock. */
export const clockSection = (source: RuleText["source"], table?: TableTerms): RuleSection => ({
  heading: "The clock",
  rules: [
    { source, text: clockRule(table) },
    ruling(
      "The clock never spends your chips: it declines any side offer, and a seat that has not bet sits out.",
    ),
  ],
});
