import { type ChipBet, chipBetAt } from "../../analysis/counting/plan.ts";
import { MAX_COUNT } from "../../analysis/counting/systems.ts";
import { LARGEST_BET } from "../../core/chips.ts";
import { sum } from "../../util/data.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { netText } from "../i18n/index.ts";
import { labText, percentText, workbenchText } from "../i18n/screens.ts";
import { Button } from "../ui/Button.tsx";
import { AmountInput } from "./AmountInput.tsx";
import { countsText } from "./LabForm.tsx";
import type { Answer } from "./workbench-answer.ts";

const words = workbenchText.ramp;
/** The first row holds about this share of the rounds, and the last about that, unless the bet changes within them. */
const [LOW_SHARE, HIGH_SHARE] = [0.3, 0.004];

/** A row for each count that matters, with all the lower ones in the first and the higher ones in the last. */
function rowsOf({ odds, bets }: Answer) {
  let below = 0;
  const middle = odds.filter(({ frequency }) => {
    const isMiddle = below >= LOW_SHARE && below <= 1 - HIGH_SHARE;
    below += frequency;
    return isMiddle;
  });
  const starts = [...new Set([-MAX_COUNT, ...[...middle, ...bets].map(({ count }) => count)])].sort(
    (a, b) => a - b,
  );
  return starts.flatMap((from, place) => {
    const to = starts[place + 1] ?? Infinity;
    const counts = odds.filter(({ count }) => count >= from && count < to);
    const frequency = sum(counts.map((each) => each.frequency));
    const advantage = sum(counts.map((each) => (each.frequency * each.advantage) / each.hands)) / frequency;
    const name = countsText({ min: place === 0 ? null : from, max: to === Infinity ? null : to - 1 });
    return frequency > 0 ? [{ from, name, frequency, advantage }] : [];
  });
}

interface RampTableProps {
  answer: Answer;
  min: number;
  isOwn: boolean;
  /** Where a running count starts. It is left out for a true count. */
  start: number | undefined;
  /** `null` goes back to the best ramp. */
  onChange(bets: ChipBet[] | null): void;
}

export function RampTable({ answer, min, isOwn, start, onChange }: RampTableProps) {
  const rows = rowsOf(answer).map((row) => ({ ...row, ...chipBetAt(answer.bets, min, row.from) }));
  const edit = (edited: number, bet: number): void =>
    onChange(rows.map((row) => ({ count: row.from, bet: row.from === edited ? bet : row.bet })));
  const title = isOwn ? words.own : answer.problem ? words.nearest : words.best;
  return (
    <section class="ramp-table">
      <h2>{title}</h2>
      <small>
        {words.help} {start !== undefined && words.startsAt(netText(start))}
      </small>
      <FigureTable
        label={title}
        head={[
          start === undefined ? labText.plots.trueCount : labText.plots.runningCount,
          words.frequency,
          words.advantage,
          words.bet,
        ]}
        rows={rows.map(({ from, name, frequency, advantage, bet, hands }) => [
          name,
          percentText(frequency, frequency < 0.001 ? 2 : 1, "never"),
          percentText(advantage, 1),
          <span key={from} class="ramp-bet">
            {hands && bet > 0 && `${hands} ×`}
            <AmountInput
              aria-label={words.betAt(name)}
              least={min}
              mayBeZero
              most={LARGEST_BET}
              value={bet}
              onChange={(typed) => edit(from, typed)}
            />
          </span>,
        ])}
      />
      {isOwn && <Button onClick={() => onChange(null)}>{words.reset}</Button>}
    </section>
  );
}
