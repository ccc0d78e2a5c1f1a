import type { ComponentChildren } from "preact";
import { LARGEST_BET } from "../../core/chips.ts";
import type { Limits } from "../../table/state.ts";
import { amountText, t } from "../i18n/index.ts";
import { amountIn } from "../i18n/typed-number.ts";
import { Select, TextField } from "../ui/Fields.tsx";

/** Longer than any valid limit, so that too large a number is refused rather than cut short. */
const LONGEST_LIMIT = 16;

/** The limits are kept as text, so that a half-typed number is not lost. */
interface TableFields {
  readonly min: string;
  readonly max: string;
  readonly clockSeconds: number;
}

export function readLimits(fields: TableFields): Limits | undefined {
  const min = amountIn(fields.min, t.locale);
  const max = amountIn(fields.max, t.locale);
  const whole = Number.isInteger(min) && Number.isInteger(max);
  return whole && min >= 1 && min <= max && max <= LARGEST_BET ? { min, max } : undefined;
}

export const limitsProblem = (fields: TableFields): string | undefined =>
  readLimits(fields) ? undefined : t.options.badLimits(amountText(LARGEST_BET));

interface TableFormProps {
  fields: TableFields;
  clocks: readonly number[];
  onChange(fields: TableFields): void;
}

export const TableForm = ({ fields, clocks, onChange }: TableFormProps) => (
  <>
    <TextField
      label={t.options.least}
      numeric
      maxLength={LONGEST_LIMIT}
      value={fields.min}
      onChange={(min) => onChange({ ...fields, min })}
    />
    <TextField
      label={t.options.most}
      numeric
      maxLength={LONGEST_LIMIT}
      value={fields.max}
      onChange={(max) => onChange({ ...fields, max })}
    />
    <Select
      label={t.options.clock}
      help={t.options.clockHelp}
      value={fields.clockSeconds}
      values={clocks}
      nameOf={(seconds) => (seconds === 0 ? t.options.off : t.options.seconds(seconds))}
      onChange={(clockSeconds) => onChange({ ...fields, clockSeconds })}
    />
  </>
);

interface FormFooterProps {
  /** Shown in place of `help`. */
  problem: string | undefined;
  help: string;
  /** Given only while there are changes to discard. */
  onDiscard?: (() => void) | undefined;
  /** The button that submits the form. */
  children: ComponentChildren;
}

export const FormFooter = ({ problem, help, onDiscard, children }: FormFooterProps) => (
  <div class="page-foot">
    <p role="status" data-problem={problem ? true : undefined}>
      {problem ?? help}
    </p>
    {onDiscard && (
      <button type="button" class="link" onClick={onDiscard}>
        {t.options.discard}
      </button>
    )}
    {children}
  </div>
);
