import { toNumber } from "../../../core/chips.ts";
import type { Hand, Outcome, Score } from "../../../core/hand.ts";
import type { Round } from "../../../core/round.ts";
import { earlyOutcome, handOutcome } from "../../../core/round.ts";
import { amountText, netText, totalText } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { scoreText } from "./hand-words.ts";
import { type Cell, type LabelNeeds, SMALLEST_TEXT } from "./layout.ts";

/** Widths in ems, as labels.css sets them. */
const PILL = { least: 1.8, padding: 0.6 };
const BETWEEN = 0.3;
const CHIP = 1.4;
/** A chip, or a total in words, is shown only if the figures can then stay this large, in pixels. */
const EASY_TEXT = 12;
/** Pixels left free while the text can still shrink, so that neighbours' figures do not run together. */
const APART = 10;

const rounded = new Intl.NumberFormat(t.locale, { notation: "compact", signDisplay: "never" });

/** A little more than Inter's bold figures take. Measuring them would lay the page out again for every card. */
const emsOf = (text: string): number =>
  [...text].reduce((ems, sign) => ems + (/[.,/\s]/.test(sign) ? 0.36 : /[★½]/.test(sign) ? 1.05 : 0.66), 0);

const pillEms = (total: string): number => Math.max(PILL.least, emsOf(total) + PILL.padding);

/** A soft hand in play shows both of its totals, as 7/17. */
function briefScore({ total, soft, natural }: Score, decided: boolean): string {
  if (natural && !decided) return `${total}★`;
  return soft && !decided ? `${total - 10}/${total}` : totalText(total);
}

export const outcomeOnShow = (round: Round, hand: Hand, settled: boolean): Outcome | undefined =>
  settled ? handOutcome(round, hand) : earlyOutcome(hand);

function amountOf({ stake }: Hand, outcome: Outcome | undefined): string {
  if (stake === 0) return "";
  return outcome ? netText(toNumber(outcome.net)) : amountText(toNumber(stake));
}

/** Allows from the deal for the longest total that the game has, so that the cards do not move when it comes. */
export function labelNeeds(round: Round, settled: boolean, inCompany: boolean): LabelNeeds {
  const { book, hands, boxes } = round;
  const hasSoftTotals = book.pack.cards.some((card) => book.score([card], false).soft);
  const totalEms = pillEms(hasSoftTotals ? "10/20" : "21★");
  const widths = hands.flatMap((hand) => {
    const outcome = outcomeOnShow(round, hand, settled);
    const now = pillEms(briefScore(hand.score, Boolean(outcome))) + emsOf(amountOf(hand, outcome));
    return [now, totalEms + emsOf(amountOf(hand, undefined))];
  });
  return {
    totalEms,
    figuresEms: Math.max(...widths) + BETWEEN,
    named: inCompany,
    insured: boxes.some(({ insurance }) => insurance > 0),
  };
}

export interface Figures {
  readonly total: string;
  /** The stake or, once the hand is decided, what it won or lost. */
  readonly amount: string;
  readonly withChip: boolean;
  /** The size of text, in pixels, at which they would fill the label. */
  readonly largestText: number;
}

/** The fullest way of writing a hand's total and stake that fits its cell. */
export function figuresFor({ book }: Round, hand: Hand, outcome: Outcome | undefined, cell: Cell): Figures {
  const brief = briefScore(hand.score, Boolean(outcome));
  const exact = amountOf(hand, outcome);
  const { figuresWidth, labelSize } = cell;
  if (labelSize === "stacked" || labelSize === "bare") {
    const sign = /^[+−]/.exec(exact)?.[0] ?? "";
    const fits = emsOf(exact) * SMALLEST_TEXT <= figuresWidth;
    const amount = fits ? exact : sign + rounded.format(toNumber(outcome?.net ?? hand.stake));
    return { total: brief, amount, withChip: false, largestText: SMALLEST_TEXT };
  }
  const written = (total: string, withChip: boolean): Figures => {
    const ems = pillEms(total) + BETWEEN + emsOf(exact) + (withChip ? CHIP : 0);
    return { total, amount: exact, withChip, largestText: (figuresWidth - APART) / ems };
  };
  const withChip = !outcome && labelSize !== "tiny";
  const inWords = figuresWidth >= 150 && !hand.score.bust ? [scoreText(book, hand.score)] : [];
  const fuller = [...inWords, brief].map((total) => written(total, withChip));
  return fuller.find(({ largestText }) => largestText >= EASY_TEXT) ?? written(brief, false);
}
