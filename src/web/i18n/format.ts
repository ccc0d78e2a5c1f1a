import type { Odds } from "../../core/chips.ts";
import { t } from "./index.ts";

export { totalText } from "../../util/text.ts";

const amounts = new Intl.NumberFormat(t.locale, { maximumFractionDigits: 2 });

export const amountText = (amount: number): string => amounts.format(amount);

export const netText = (net: number): string =>
  (net > 0 ? "+" : net < 0 ? "−" : "") + amountText(Math.abs(net));

export const oddsText = (odds: Odds | undefined): string => odds?.join(":") ?? "";
