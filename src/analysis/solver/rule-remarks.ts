import { type Messages, messageFor } from "../../core/messages.ts";
import type { Rules } from "../../core/options.ts";

/** Where rules are kinder than casino rules of the same name, so that their edge is not the published one. */
export type RuleRemark =
  | { readonly code: "early-surrender" | "early-surrender-ten" }
  | { readonly code: "even-money-short-pay"; readonly pays: string };

export const RULE_REMARKS: Messages<RuleRemark> = {
  "early-surrender": () => "With no peek, this is early surrender, worth more than the usual late surrender.",
  "early-surrender-ten": () =>
    "With no peek under a ten, this is early surrender against tens, worth more than the usual late surrender.",
  "even-money-short-pay": ({ pays }) =>
    `With even money on, this is kinder than the casinos' ${pays}, which does not offer it.`,
};

/** Below 3:2, even money is worth more than the blackjack that it replaces. */
const SHORT_PAYS = ["7:5", "6:5", "1:1"];

export function ruleRemarks({ surrender, peek, evenMoney, blackjackPays }: Rules): RuleRemark[] {
  const pays = String(blackjackPays);
  const remarks: RuleRemark[] = [];
  if (surrender && peek === "none") remarks.push({ code: "early-surrender" });
  if (surrender && peek === "ace") remarks.push({ code: "early-surrender-ten" });
  if (evenMoney && SHORT_PAYS.includes(pays)) remarks.push({ code: "even-money-short-pay", pays });
  return remarks;
}

export interface Remarked {
  /** Where these rules are kinder than casino rules of the same name. */
  remarks: { code: RuleRemark["code"]; message: string }[];
}

export const remarked = (rules: Rules): Remarked => ({
  remarks: ruleRemarks(rules).map((remark) => ({
    code: remark.code,
    message: messageFor(RULE_REMARKS, remark),
  })),
});
