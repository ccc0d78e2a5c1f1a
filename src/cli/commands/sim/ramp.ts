import { isBalanced, startingCount } from "../../../analysis/counting/systems.ts";
import { type RampReport, solveRamp } from "../../../analysis/simulator/solve-ramp.ts";
import { badInput } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { printable } from "../../../util/text.ts";
import { percent, remarkLines, signed, unsignedPercent } from "../../shared/figures.ts";
import type { JsonFlag } from "../../shared/flags.ts";
import { counted, formatNumber, type Terminal } from "../../shared/terminal.ts";
import { numberFlag, type PlayFlags, readPlayFlags, shareFlag } from "./play-flags.ts";
import { withProgress } from "./progress.ts";
import { section, systemLines, whenText } from "./report.ts";

type OwnFlag =
  | "risk"
  | "spread"
  | "chip"
  | "perHour"
  | "hands"
  | "handsFrom"
  | "enterAt"
  | "hours"
  | "tripBankroll"
  | "goal";

interface RampFlags extends PlayFlags, JsonFlag, Partial<Record<OwnFlag, string>> {
  readonly bankroll: string;
  readonly min: string;
}

const whole = (amount: number): string => formatNumber(Math.round(amount));
const net = (amount: number): string => `${amount < 0 ? "−" : "+"}${formatNumber(Math.abs(amount))}`;

function chanceText(chance: number): string {
  if (chance < 1e-4) return "under 0.01%";
  return chance > 0.9999 && chance < 1 ? "over 99.99%" : unsignedPercent(chance);
}

function betLines(terminal: Terminal, { bets: best, problem, byCount, min }: RampReport): string[] {
  const bets = problem?.nearest ?? best;
  const steps = [{ count: -Infinity, bet: min, hands: undefined }, ...bets];
  const rows = steps.flatMap(({ count: from, bet, hands }, place) => {
    const to = (steps[place + 1]?.count ?? Infinity) - 1;
    const counts = byCount.filter(({ count }) => count >= from && count <= to);
    const frequency = counts.reduce((sum, each) => sum + each.frequency, 0);
    const won = counts.reduce((sum, each) => sum + (each.frequency * each.advantage) / each.hands, 0);
    if (frequency === 0) return [];
    const when = whenText({ min: counts[0] === byCount[0] ? null : from, max: to === Infinity ? null : to });
    const amount = bet === 0 ? "sit out" : `${hands ? `${hands} × ` : ""}${formatNumber(bet)}`;
    return [
      [
        when,
        terminal.bold(amount.padStart(9)),
        unsignedPercent(frequency).padStart(9),
        percent(won / frequency, 2).padStart(9),
      ],
    ];
  });
  const head = ["Count", ...["Bet", "Frequency", "Advantage"].map((title) => title.padStart(9))];
  return section(terminal, problem ? "The nearest miss" : "Bets, in chips", [head, ...rows]);
}

function outlookLines(terminal: Terminal, report: RampReport): string[] {
  const { perHour, standardError, deviationPerHour, averageBet, n0, score, trip, goal, roundsPerHour } =
    report;
  const longRun =
    n0 && score
      ? [
          ["N0", `${whole(n0)} rounds, or ${whole(n0 / roundsPerHour)} hours`],
          ["SCORE", score.toFixed(2)],
        ]
      : [];
  return [
    ...section(terminal, `An hour of ${counted(roundsPerHour, "round")}`, [
      ["Win", `${terminal.bold(net(perHour))} ± ${formatNumber(standardError)}`],
      ["Deviation", whole(deviationPerHour)],
      ["Average bet", formatNumber(averageBet)],
    ]),
    ...section(terminal, `The long run, from a bankroll of ${formatNumber(report.bankroll)}`, [
      ["Risk of ruin", chanceText(report.riskOfRuin)],
      [`Winning ${formatNumber(goal.win)} first`, chanceText(goal.chance)],
      ...longRun,
    ]),
    ...section(terminal, `A trip of ${counted(trip.hours, "hour")}, with ${formatNumber(trip.bankroll)}`, [
      ["Win", `${net(Math.round(trip.win))}, give or take ${whole(trip.deviation)}`],
      ["Ends behind, or ruined", chanceText(trip.chanceBehind)],
      ["Risk of ruin", chanceText(trip.riskOfRuin)],
    ]),
  ];
}

export async function ramp(terminal: Terminal, game: Game, flags: RampFlags): Promise<void> {
  const { bold, paint, print, wrap } = terminal;
  const { count } = flags;
  if (count === undefined) throw badInput("A ramp needs a count. Add --count hi-lo, or give your own tags.");
  const stakes = {
    bankroll: numberFlag("--bankroll", flags.bankroll) ?? 0,
    risk: shareFlag("--risk", flags.risk),
    min: numberFlag("--min", flags.min) ?? 0,
    // A spread is often written as 1-12 or 1:12.
    spread: numberFlag("--spread", flags.spread?.replace(/^1[-:–]/, "")),
    chip: numberFlag("--chip", flags.chip),
    roundsPerHour: numberFlag("--per-hour", flags.perHour),
    hands: numberFlag("--hands", flags.hands),
    handsFrom: numberFlag("--hands-from", flags.handsFrom),
    enterAt: numberFlag("--enter-at", flags.enterAt),
    hours: numberFlag("--hours", flags.hours),
    tripBankroll: numberFlag("--trip-bankroll", flags.tripBankroll),
    goal: numberFlag("--goal", flags.goal),
  };
  const { book, options, threads, indexNotes } = await readPlayFlags(game, flags);
  for (const note of indexNotes) terminal.warn(note);
  const report = await withProgress(
    terminal,
    (controls) => solveRamp(game, { ...options, ...stakes, count, threads, ...controls }),
    false,
  );
  if (flags.json) return terminal.printJson(report);
  if (report.rounds === 0) return print("Stopped before the first block of rounds was done.");
  const { rounds, seed, seats, problem, interrupted, counting, unit } = report;
  const cut =
    book.penetration > 0
      ? [
          `${counted(Number((book.decks * (1 - book.penetration)).toFixed(2)), "deck")} of ${book.decks} cut off`,
        ]
      : [];
  const facts = [
    ...cut,
    seats > 1 ? `the last of ${seats} seats` : "one seat",
    counted(rounds, "round"),
    `seed ${printable(seed)}`,
  ];
  return print(
    `${bold(book.game.words.title)}: ${facts.join(", ")}`,
    ...(interrupted ? [paint("yellow", "Stopped early. This is the result so far.")] : []),
    ...remarkLines(terminal, book),
    ...systemLines(terminal, counting),
    isBalanced({ book }, counting.tags)
      ? "Counts are true counts, floored."
      : `These tags are unbalanced for this pack, so counts are running counts, from ${signed(startingCount({ book }, counting))}.`,
    ...(problem ? ["", ...wrap(problem.message).map((line) => paint("yellow", line))] : []),
    ...betLines(terminal, report),
    ...outlookLines(terminal, report),
    "",
    `For sim, in units of ${counted(unit, "chip")}: --ramp "${report.ramp}"`,
  );
}
