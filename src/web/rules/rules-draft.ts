import * as v from "valibot";
import { sameRules } from "../../core/options.ts";
import { rulebook } from "../../games/index.ts";
import { localTable } from "../play/scene/local-table.ts";
import { keptDraft } from "../storage/drafts.ts";
import type { Mode } from "../storage/modes.ts";
import { readLimits } from "./TableForm.tsx";

const schemaFor = ({ game }: Mode) =>
  v.object({
    rules: v.pipe(
      v.unknown(),
      v.transform((rules) => rulebook(game, { rules }).rules),
    ),
    min: v.string(),
    max: v.string(),
    clockSeconds: v.number(),
    /** Empty, but at a table for two. */
    names: v.array(v.string()),
  });

/** All that the form for a table's house rules holds, as it was typed. */
export type RulesDraft = v.InferOutput<ReturnType<typeof schemaFor>>;

export const keptRulesDraft = (mode: Mode) =>
  keptDraft(`rules:${mode.id}`, (data) => v.parse(schemaFor(mode), data));

export function savedRules(mode: Mode): RulesDraft {
  const { rules, limits, clockSeconds, players } = localTable(mode).snapshot.value;
  const names = mode.forTwo ? players.map(({ name }) => name) : [];
  return {
    rules: rulebook(mode.game, { rules }).rules,
    min: String(limits.min),
    max: String(limits.max),
    clockSeconds,
    names,
  };
}

const termsOf = (draft: RulesDraft): string =>
  JSON.stringify([readLimits(draft), draft.clockSeconds, draft.names.map((name) => name.trim())]);

/** Whether the table's draft differs from the table. */
export function hasUnsavedRules(mode: Mode): boolean {
  const draft = keptRulesDraft(mode).value;
  const saved = savedRules(mode);
  return draft !== undefined && !(sameRules(draft.rules, saved.rules) && termsOf(draft) === termsOf(saved));
}
