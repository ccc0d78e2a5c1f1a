import { useRef, useState } from "preact/hooks";
import { amountText, t } from "../i18n/index.ts";
import { workbenchText } from "../i18n/screens.ts";
import { amountIn } from "../i18n/typed-number.ts";
import { Field } from "../ui/Fields.tsx";

const LONGEST_AMOUNT = 20;

interface AmountProps {
  value: number;
  least: number;
  most: number;
  mayBeZero?: boolean;
  onChange(value: number): void;
}

/** Passes on each whole amount that is in range, as it is typed. Other text is marked, and on leaving the amount from before returns. */
export function AmountInput({
  value,
  least,
  most,
  mayBeZero,
  onChange,
  ...attributes
}: AmountProps & Partial<Record<"id" | "aria-label", string>>) {
  const [typed, setTyped] = useState<string>();
  const before = useRef(value);
  const read = (text: string): number | undefined => {
    const amount = amountIn(text, t.locale);
    if (mayBeZero && amount === 0) return 0;
    return Number.isInteger(amount) && amount >= least && amount <= most ? amount : undefined;
  };
  const isWrong = typed !== undefined && read(typed) === undefined;
  return (
    <span class="amount-input">
      <input
        {...attributes}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        maxLength={LONGEST_AMOUNT}
        aria-invalid={isWrong}
        value={typed ?? amountText(value)}
        onFocus={() => (before.current = value)}
        onBlur={() => {
          // On the way to "50k", 50 was passed on.
          if (isWrong && value !== before.current) onChange(before.current);
          setTyped(undefined);
        }}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          const amount = read(text);
          if (amount !== undefined) onChange(amount);
        }}
      />
      {isWrong && typed.trim() && (
        <small role="alert">{workbenchText.outOfRange(amountText(least), amountText(most))}</small>
      )}
    </span>
  );
}

export const AmountField = ({ label, help, ...input }: AmountProps & { label: string; help?: string }) => (
  <Field label={label} help={help}>
    {(attributes) => <AmountInput {...attributes} {...input} />}
  </Field>
);
