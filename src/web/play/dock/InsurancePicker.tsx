import { useEffect, useRef, useState } from "preact/hooks";
import type { Odds } from "../../../core/chips.ts";
import { isInsurableAmount } from "../../../core/moves.ts";
import type { Snapshot } from "../../../table/view.ts";
import { accessText } from "../../i18n/access.ts";
import { amountText, oddsText } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { amountIn } from "../../i18n/typed-number.ts";
import { Button } from "../../ui/Button.tsx";
import { useBackCloses } from "../../ui/use-back-closes.ts";
import { Status } from "./Status.tsx";

interface InsurancePickerProps {
  most: number;
  pays: Odds | undefined;
  countdown: Snapshot["countdown"];
  onBuy(amount: number): void;
  onCancel(): void;
}

/** The slider moves in half chips where it can; any hundredth can be typed. */
export function InsurancePicker({ most, pays, countdown, onBuy, onCancel }: InsurancePickerProps) {
  const [typed, setTyped] = useState(amountText(most));
  const amount = amountIn(typed, t.locale);
  const valid = isInsurableAmount(amount) && amount <= most;
  const range = t.insurance.range(amountText(most), oddsText(pays));
  const step = Number.isInteger(most * 2) ? 0.5 : 0.01;
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);
  useBackCloses(onCancel);
  const field = {
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Escape") onCancel();
      if (event.key !== "Enter") return;
      // Or the same press would go on to the button that takes the focus.
      event.preventDefault();
      if (valid && !event.repeat) onBuy(amount);
    },
    "aria-label": t.insurance.amount,
  };
  return (
    <>
      <Status text={range} problem={valid ? undefined : range} countdown={countdown} />
      <div class="dock-row lesser amount-picker">
        <input
          ref={slider}
          type="range"
          min={step}
          max={most}
          step={step}
          value={valid ? amount : most}
          onInput={(event) => setTyped(amountText(event.currentTarget.valueAsNumber))}
          {...field}
        />
        <input
          type="text"
          inputMode="decimal"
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
          shortcut={accessText.keys.insure}
          unavailable={!valid}
          onClick={() => valid && onBuy(amount)}
        >
          {t.insurance.buy}
        </Button>
      </div>
    </>
  );
}
