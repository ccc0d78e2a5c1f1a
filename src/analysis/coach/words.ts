import type { MoveName } from "../../core/moves.ts";
import type { GameWords } from "../../core/words.ts";
import type { coach, MoveChances } from "../../locales/en/coach.ts";
import { capitalise, totalText } from "../../util/text.ts";
import type { WinLoss } from "../solver/win-loss.ts";
import {
  type Advice,
  type ChanceComparison,
  type HandSummary,
  isClose,
  type Rationale,
  type SuboptimalMove,
} from "./advice.ts";

/** A chance within this of 0 or 1 differs from it only by rounding error. */
const CERTAIN = 1e-9;

const fixed = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Puts the coach's advice into the sentences of one language. */
export function coachWordsIn(strings: typeof coach) {
  const { locale } = strings;
  const share = (chance: number, digits = 0): string =>
    chance.toLocaleString(locale, { style: "percent", ...fixed(digits) });
  const amount = (chips: number): string =>
    Math.abs(chips).toLocaleString(locale, fixed(Math.abs(chips) < 99.995 ? 2 : 0));

  /** A chance that is neither impossible nor certain is never shown as 0% or 100%. */
  function percent(chance: number): string {
    const { under, over, exactly } = strings.percent;
    if (chance > CERTAIN && chance < 0.005) return under(share(0.01));
    return chance < 1 - CERTAIN && chance >= 0.995 ? over(share(0.99)) : exactly(share(chance));
  }

  /** A cost with its unit. It is never rounded to zero. */
  const chips = (cost: number): string =>
    cost < 0.005 ? strings.underChips(amount(0.01)) : strings.chips(amount(cost));

  function oddsText({ better, worse, by, chances: [good, bad], bust }: ChanceComparison): string {
    const { odds } = strings;
    // Two chances that would look equal get a decimal each.
    const compared = (chance: number): string =>
      share(good) === share(bad) ? strings.percent.exactly(share(chance, 1)) : percent(chance);
    const first = odds.first[by](better, compared(good));
    const second = odds.second[by](worse, compared(bad));
    if (bust < CERTAIN) return (worse === "stand" ? odds.cannotBust : odds.plain)(first, second);
    return better === "stand"
      ? odds.forFearOfBust(first, second, percent(bust))
      : odds.despiteBust(first, second);
  }

  const chancesOf = (move: MoveName, { win, lose }: WinLoss): MoveChances => ({
    move,
    win: percent(win),
    lose: percent(lose),
    stake: move === "split" || move === "double" ? strings.stakes[move] : "",
  });

  function whyText(facts: Rationale, { dealer, natural = "" }: GameWords): string {
    const { why, laterPlay } = strings;
    switch (facts.kind) {
      case "odds":
        return oddsText(facts);
      case "outcomes": {
        const better = chancesOf(facts.better, facts.endings[0]);
        const worse = chancesOf(facts.worse, facts.endings[1]);
        const later = laterPlay[facts.byBonus ? "bonus" : facts.better === "split" ? "split" : "other"];
        return facts.bySize ? why.laterPlay(better, worse, later) : why.outcomes(better, worse);
      }
      case "free-stake": {
        const [better, worse] = [facts.better, facts.worse].map((move, index) => ({
          ...chancesOf(move, facts.endings[index] as WinLoss),
          stake: "",
        })) as [MoveChances, MoveChances];
        return why.freeStake(better, worse);
      }
      case "stand":
      case "double":
      case "rash-double":
        return why[facts.kind](percent(facts.win), percent(facts.lose));
      case "surrender":
      case "rash-surrender":
        return why[facts.kind](chancesOf(facts.playOn, facts));
      case "insurance":
      case "even-money": {
        const [chance, breakEven] = [share(facts.chance, 1), share(facts.breakEven, 1)];
        return why[facts.kind]({ dealer, natural, chance, breakEven });
      }
      case "bank-ahead":
        return why[facts.kind](percent(facts.bust));
      case "bank-behind":
        return why[facts.kind](percent(facts.win));
      case "raise":
      case "rash-raise":
      case "bluff":
        return why[facts.kind](percent(facts.win), percent(facts.lose), amount(facts.perChip));
      case "bank-draws":
      case "bank-stands":
        return why[facts.kind](percent(facts.beaten), percent(facts.bust));
    }
  }

  function handText({ total, soft, pairOf, against }: HandSummary): string {
    const { hand } = strings;
    const points = soft ? hand.soft(totalText(total)) : totalText(total);
    const held = pairOf === null ? points : pairOf === "ace" ? hand.aces : hand.pair(pairOf);
    return against === null ? held : hand.against(held, against === "ace" ? hand.ace : totalText(against));
  }

  /** Names the player and the hand before a note, where there are several. */
  function labelled({ situation: { handNumber } }: Advice, player: string | undefined, note: string): string {
    const hand = handNumber !== null && strings.hand.number(handNumber);
    return [player, hand, capitalise(note)].filter(Boolean).join(" · ");
  }

  return {
    chips,
    hand: handText,
    notesTitle: strings.notesTitle,

    /** An amount of chips with its sign. */
    value: (net: number): string => (Math.abs(net) < 0.005 ? "" : net < 0 ? "−" : "+") + amount(net),

    why: (facts: Rationale, game: GameWords): string => capitalise(whyText(facts, game)),

    hint: ({ best, exact, assumes }: Advice): string =>
      capitalise(
        assumes
          ? strings.hint.assuming(best, strings.assumptions[assumes].brief)
          : strings.hint[exact ? "exact" : "estimated"](best),
      ),

    /** `player` is named where several share the screen. */
    mistake(mistake: SuboptimalMove, player?: string): string {
      const { move, better, cost, advice } = mistake;
      const { exact, estimated, staked, unstaked, close } = strings.mistake;
      const best =
        move === better
          ? strings.mistake[move === "raise" ? "wholeRaise" : "wholeDouble"]
          : (advice.exact ? exact : estimated)(better, handText(advice.situation));
      const note = (advice.stake > 0 ? staked : unstaked)(move, chips(cost), best);
      return labelled(advice, player, isClose(mistake) ? close(note) : note);
    },

    /** The note on a move that follows basic strategy where another move is better, or on a bluff. */
    exception({ move, better, cost, why, advice }: SuboptimalMove, player?: string): string {
      const { neverInsures, followsChart, staked, unstaked, cards, note } = strings.exception;
      const hand = handText(advice.situation);
      if (why.kind === "bluff") return labelled(advice, player, strings.exception.bluff(hand, chips(cost)));
      const chart = better === "insure" ? neverInsures(hand) : followsChart(move, hand);
      const gain = (advice.stake > 0 ? staked : unstaked)(chips(cost));
      return labelled(advice, player, note(chart, cards[advice.source], better, gain));
    },

    /** What the values are, and how far to trust them. */
    footnote({ stake, exact, sideBet, assumes }: Advice): string {
      const { footnote } = strings;
      const unit = stake > 0 ? footnote.staked : footnote.unstaked;
      return [
        unit,
        sideBet && footnote.sideBet(amount(sideBet.most)),
        !exact && footnote.estimated,
        assumes && strings.assumptions[assumes].full,
      ]
        .filter(Boolean)
        .join(" ");
    },
  };
}
