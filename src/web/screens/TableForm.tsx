import { LARGEST_BET } from "../../core/chips.ts";
import type { Limits } from "../../table/state.ts";
import { amountText } from "../text/format.ts";
import { t } from "../text/index.ts";
import { Select, TextField } from "../ui/Fields.tsx";

/** Limits stay as typed until they are read, so that a half-typed number is not an error. */
export interface TableDraft {
  readonly min: string;
  readonly max: string;
  readonly clockSeconds: number;
}

export function readLimits(draft: TableDraft): Limits | undefined {
  const [min = 0, max = 0] = [draft.min, draft.max].map((typed) =>
    /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0,
  );
  return min >= 1 && min <= max && max <= LARGEST_BET ? { min, max } : undefined;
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
      maxLength={7}
      value={draft.min}
      onChange={(min) => onChange({ ...draft, min })}
    />
    <TextField
      label={t.options.most}
      numeric
      maxLength={7}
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
