// Works out everything that the workbench shows from one run. It is quick enough to follow a slider.
import { bestRamp, type CountOdds, type NoRamp } from "../../analysis/counting/best-ramp.ts";
import { type Outlook, outlookOf } from "../../analysis/counting/outlook.ts";
import { type ChipBet, chipBetAt, type Plan, withoutRepeats } from "../../analysis/counting/plan.ts";
import { COUNT_SYSTEMS, MAX_COUNT } from "../../analysis/counting/systems.ts";
import type { Counting } from "../../analysis/simulator/kernel/spec.ts";
import type { WorkbenchSettings } from "./workbench-settings.ts";

export interface Answer {
  readonly odds: readonly CountOdds[];
  readonly bets: readonly ChipBet[];
  readonly problem: NoRamp | undefined;
  readonly outlook: Outlook;
}

/** An edited ramp says only what to bet. The hands at each count are the run's. */
function withHands(own: readonly ChipBet[], odds: readonly CountOdds[], min: number): ChipBet[] {
  const atLeastMinimum = (bet: number): number => (bet === 0 ? 0 : Math.max(min, bet));
  const steps = odds.map(({ count, hands }, place) => ({
    count: place === 0 ? -MAX_COUNT : count,
    bet: atLeastMinimum(chipBetAt(own, min, count).bet),
    ...(hands > 1 && { hands }),
  }));
  return withoutRepeats(steps, min);
}

export function answerOf(
  { odds, rounds }: { odds: readonly CountOdds[]; rounds: number },
  { stakes, own }: WorkbenchSettings,
): Answer {
  const { bankroll, min, enterAt, tripBankroll, goal } = stakes;
  const { bets, problem } = own
    ? { bets: withHands(own, odds, min), problem: undefined }
    : bestRamp(odds, { ...stakes, enterAt: enterAt ?? undefined });
  const prospect = { ...stakes, tripBankroll: tripBankroll ?? bankroll, goal: goal ?? bankroll };
  return { odds, bets, problem, outlook: outlookOf(odds, rounds, bets, prospect) };
}

export function planOf(
  { table, stakes }: WorkbenchSettings,
  counting: Counting,
  { odds, bets, outlook }: Answer,
): Plan {
  const { ramp: _ramp, indices, insureFrom, evenMoneyFrom, leaveBelow, ...count } = counting;
  return {
    game: table.book.id,
    rules: table.book.storedRules,
    system: COUNT_SYSTEMS.find(({ name }) => name === table.count)?.title ?? "",
    ...{ count, indices, insureFrom, evenMoneyFrom, bets },
    ...(leaveBelow !== undefined && { leaveBelow }),
    bankroll: stakes.bankroll,
    min: stakes.min,
    seats: table.seats,
    roundsPerHour: stakes.roundsPerHour,
    perHour: outlook.perHour,
    n0: outlook.n0,
    advantages: odds.map(({ count, advantage, hands }) => ({ count, advantage: advantage / hands })),
  };
}
