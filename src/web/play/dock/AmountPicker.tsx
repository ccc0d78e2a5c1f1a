import { useEffect, useRef, useState } from "preact/hooks";
import { toNumber } from "../../../core/chips.ts";
import { doubleCost, maxInsurance, raiseCost, refusalCodeOf } from "../../../core/legality.ts";
import type { Move } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import type { Snapshot } from "../../../table/view.ts";
import { amountText, oddsText, t } from "../../i18n/index.ts";
import { amountIn } from "../../i18n/typed-number.ts";
import { Button } from "../../ui/Button.tsx";
import { useBackCloses } from "../../ui/Dialog.tsx";
import { StatusRow } from "./StatusRow.tsx";

/** The amounts that a move may name, the one to start from, and the picker's words. */
const TERMS = {
  /** The slider moves in half chips where it can, but any number of hundredths can be typed. */
  insure(round: Round) {
    const max = toNumber(maxInsurance(round));
    const range = t.insurance.range(amountText(max), oddsText(round.book.insurance?.pays));
    const step = Number.isInteger(max * 2) ? 0.5 : 0.01;
    return { max, step, first: max, range, label: t.insurance.amount, action: t.insurance.buy };
  },
  double(round: Round) {
    const max = toNumber(doubleCost(round));
    const range = t.double.range(amountText(max));
    return { max, step: 1, first: Math.ceil(max / 2), range, label: t.double.amount, action: t.moves.double };
  },
  raise(round: Round) {
    const max = toNumber(raiseCost(round));
    return {
      max,
      step: 1,
      first: max,
      range: t.raise.range(amountText(max)),
      label: t.raise.amount,
      action: t.moves.raise,
    };
  },
};

export type SizedMove = keyof typeof TERMS;

interface AmountPickerProps {
  round: Round;
  move: SizedMove;
  countdown: Snapshot["countdown"];
  onPlay(move: Move): void;
  onCancel(): void;
}

/** Takes the place of the moves while the player chooses how many chips to insure, double or raise for. */
export function AmountPicker({ round, move, countdown, onPlay, onCancel }: AmountPickerProps) {
  const { max, step, first, range, label, action } = TERMS[move](round);
  const [typed, setTyped] = useState(amountText(first));
  const amount = amountIn(typed, t.locale);
  const sized: Move = `${move}:${amount}`;
  const valid = refusalCodeOf(round, sized) === undefined;
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);
  useBackCloses(onCancel);
  const field = {
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Escape") onCancel();
      if (event.key !== "Enter") return;
      // Otherwise the same key press would also click the button that takes the focus next.
      event.preventDefault();
      if (valid && !event.repeat) onPlay(sized);
    },
    "aria-label": label,
  };
  return (
    <>
      <StatusRow text={range} problem={valid ? undefined : range} countdown={countdown} />
      <div class="dock-row lesser amount-picker">
        <input
          ref={slider}
          type="range"
          min={step}
          max={max}
          step={step}
          value={valid ? amount : max}
          onInput={(event) => setTyped(amountText(event.currentTarget.valueAsNumber))}
          {...field}
        />
        <input
          type="text"
          inputMode={step === 1 ? "numeric" : "decimal"}
          maxLength={16}
          value={typed}
          aria-invalid={!valid}
          onInput={(event) => setTyped(event.currentTarget.value)}
          {...field}
        />
      </div>
      <div class="dock-row main">
        <Button shortcut="Escape" onClick={onCancel}>
          {t.common.cancel}
        </Button>
        <Button
          tone="primary"
          shortcut={t.keys[move]}
          unavailable={!valid}
          onClick={() => valid && onPlay(sized)}
        >
          {action}
        </Button>
      </div>
    </>
  );
}
