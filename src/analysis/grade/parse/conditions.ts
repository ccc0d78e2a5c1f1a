// The words that narrow a row, a block or a move to some hands: by number of cards, by suits, doubled or free.
import type { HandState } from "./sheet.ts";

/** What a label says besides its hand, as in `14 (4+ cards)`, `6,7 suited` or `doubled hard 12`. */
export interface HandConditions {
  readonly minCards?: number | undefined;
  /** `suited`, or a suit's name. */
  readonly suit?: string | undefined;
  readonly state?: HandState | undefined;
}

/** When a cell's move gives way to a hit, as in the published charts of Spanish 21. */
export interface HitConditions {
  /** With this many cards or more. */
  readonly hitFrom?: number | undefined;
  /** Where the next card could make a bonus hand: in `any` suits, `suited` or in `spades`. */
  readonly hitForBonus?: string | undefined;
}

const SUIT_OF_SIGN: Readonly<Record<string, string>> = {
  "♠": "spades",
  "♥": "hearts",
  "♦": "diamonds",
  "♣": "clubs",
};
const SUIT =
  /(?<=.)[ (]*(?:in |of )?([♠♥♦♣]|suited|spades|hearts|diamonds|clubs|oros|copas|espadas|bastos)\ufe0f?\)?$/;
const MIN_CARDS = /(?<=.)(?: ?\(|,? (?:with )?(?=.*cards))(\d)(?:\+| or more)(?: cards)?\)?$/;
const STATE = /^(doubled|free) (?=.*\d)/;

/** Parts a label, in English, into its hand and its conditions. */
export function splitConditions(label: string): HandConditions & { readonly hand: string } {
  const [suit, cards, state] = [SUIT, MIN_CARDS, STATE].map((pattern) => pattern.exec(label)?.[1]);
  return {
    hand: label.replace(SUIT, "").replace(MIN_CARDS, "").replace(STATE, ""),
    minCards: cards ? Number(cards) : undefined,
    suit: suit && (SUIT_OF_SIGN[suit] ?? suit),
    state: state === "doubled" || state === "free" ? state : undefined,
  };
}

/** The words of a title, in English, that give its rows a state. The first that matches counts. */
export const STATE_WORDS: readonly (readonly [HandState, RegExp])[] = [
  ["doubled", /\b((double[ -]?(down )?)?rescue|after (a )?doubl(e|ing)|(already )?doubled|redoubl(e|ing))\b/],
  ["free", /\b(on a |en una )?(free[ -](bet )?hands?|hand free)\b|(?<=^(hard|soft)-)free$/],
  ["free-bet", /\b(free[ -]?bets?|bet free)\b/],
  ["paid", /\b(real[ -]money( bets?)?|real bets?|dinero real)\b/],
];

const WITH_CARDS =
  /[,;]? ?\(?(?:(?:but |except )?hit (?:with|on|if)|unless|except with)(?: you have| holding)? ([3-9])(?:\+| or more) cards\)?/;
const FOR_BONUS =
  /[,;]? ?(?:(?:but |except )?hit|or) (?:if|when|with) (?:an? |any )?(suited |spaded |spades? )?(?:6.?7.?8|7.?7(?:.?7)?|sevens)(?: bonus)?(?: (?:is |are |in |of )?(suited|spades))?(?: bonus)?(?: is)?(?: possible| allowed)?/;

/** Parts a legend's sentence, such as "stand, but hit with 4 or more cards", into those conditions and the rest. */
export function splitHitConditions(sentence: string): HitConditions & { readonly rest: string } {
  const [cards, bonus] = [WITH_CARDS.exec(sentence), FOR_BONUS.exec(sentence)];
  const suits = bonus?.[1] ?? bonus?.[2] ?? "any";
  return {
    rest: sentence.replace(WITH_CARDS, "").replace(FOR_BONUS, ""),
    ...(cards && { hitFrom: Number(cards[1]) }),
    ...(bonus && { hitForBonus: suits.startsWith("spade") ? "spades" : suits.trim() }),
  };
}

/** Whether a line, in English, only says what the digit in a code such as `S4` usually means. */
export const explainsDigits = (line: string): boolean =>
  /^\D*\b(digit|number)\b\D*\bhit (with|on) (that|this|so) many (cards or more|or more cards)\W*$/.test(line);
