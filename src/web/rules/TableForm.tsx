import { LARGEST_BET } from "../../core/chips.ts";
import type { Limits } from "../../table/state.ts";
import { amountText } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { amountIn } from "../i18n/typed-number.ts";
import { Select, TextField } from "../ui/Fields.tsx";

/** Room to spare, so that a number too large is refused rather than cut short. */
const LONGEST_LIMIT = 16;

/** Limits stay as typed until they are read, so that a half-typed number is not an error. */
export interface TableDraft {
  readonly min: string;
  readonly max: string;
  readonly clockSeconds: number;
}

export function readLimits(draft: TableDraft): Limits | undefined {
  const min = amountIn(draft.min, t.locale);
  const max = amountIn(draft.max, t.locale);
  const whole = Number.isInteger(min) && Number.isInteger(max);
  return whole && min >= 1 && min <= max && max <= LARGEST_BET ? { min, max } : undefined;
}

export const limitsProblem = (draft: TableDraft): string | undefined =>
  readLimits(draft) ? undefined : t.options.badLimits(amountText(LARGEST_BET));

interface TableFormProps {
  draft: TableDraft;
  clocks: readonly number[];
  onChange(draft: TableDraft): void;
}

export const TableForm = ({ draft, clocks, onChange }: TableFormProps) => (
  <>
    <TextField
      label={t.options.least}
      numeric
      maxLength={LONGEST_LIMIT}
      value={draft.min}
      onChange={(min) => onChange({ ...draft, min })}
    />
    <TextField
      label={t.options.most}
      numeric
      maxLength={LONGEST_LIMIT}
      value={draft.max}
      onChange={(max) => onChange({ ...draft, max })}
    />
    <Select
      label={t.options.clock}
      help={t.options.clockHelp}
      value={draft.clockSeconds}
      values={clocks}
      nameOf={(seconds) => (seconds === 0 ? t.options.off : t.options.seconds(seconds))}
      onChange={(clockSeconds) => onChange({ ...draft, clockSeconds })}
    />
  </>
);
