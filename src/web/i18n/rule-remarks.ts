import { RULE_REMARKS, type RuleRemark, ruleRemarks } from "../../analysis/solver/rule-remarks.ts";
import { type Messages, messageFor } from "../../core/messages.ts";
import type { Rules } from "../../core/options.ts";
import { inLanguage } from "./language.ts";

const es: Messages<RuleRemark> = {
  "early-surrender": () =>
    "Como el crupier no mira, es rendición temprana, que vale más que la tardía habitual.",
  "early-surrender-ten": () =>
    "Como el crupier no mira bajo un diez, contra dieces es rendición temprana, que vale más que la tardía habitual.",
  "even-money-short-pay": ({ pays }) =>
    `Con el pago a la par, es más favorable que el ${pays} de los casinos, que no lo ofrece.`,
};

const wording = inLanguage({ en: RULE_REMARKS, es });

export const remarkText = (remark: RuleRemark): string => messageFor(wording, remark);

/** What to say beside the edge of these rules. */
export const remarkTexts = (rules: Rules): string[] => ruleRemarks(rules).map(remarkText);
