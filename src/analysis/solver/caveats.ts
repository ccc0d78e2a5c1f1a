import type { Rulebook, RuleRemark } from "../../core/game.ts";
import { messageFor } from "../../core/messages.ts";
import { caveats, remarks } from "../../locales/en/analysis.ts";

export type Caveat = keyof typeof caveats;

export interface Exactness {
  exact: boolean;
  /** Why the figure is not exact, and which way it errs. */
  caveats: { code: Caveat; message: string }[];
}

export function exactness(applies: Readonly<Partial<Record<Caveat, boolean>>>): Exactness {
  const codes = (Object.keys(caveats) as Caveat[]).filter((code) => applies[code]);
  return { exact: codes.length === 0, caveats: codes.map((code) => ({ code, message: caveats[code] })) };
}

export interface Remarked {
  /** Where these rules are kinder than casino rules of the same name. */
  remarks: { code: RuleRemark["code"]; message: string }[];
}

export const remarked = ({ game, rules }: Pick<Rulebook, "game" | "rules">): Remarked => ({
  remarks: (game.remarks?.(rules) ?? []).map((remark) => ({
    code: remark.code,
    message: messageFor(remarks, remark),
  })),
});
