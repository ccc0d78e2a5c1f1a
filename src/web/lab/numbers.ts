import { t } from "../i18n/index.ts";

export const numberText = (value: number, digits = 0): string =>
  value.toLocaleString(t.locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const compactText = (value: number): string =>
  value.toLocaleString(t.locale, { notation: "compact", maximumSignificantDigits: 3 });

/** A percentage with no trailing zeros, as on an axis. Adding 0 turns −0 into 0. */
export const tickPercentText = (share: number): string =>
  (share + 0).toLocaleString(t.locale, { style: "percent", maximumFractionDigits: 3 }).replace("-", "−");

export function durationText(seconds: number): string {
  const [unit, size] = seconds < 100 ? ["second", 1] : seconds < 6000 ? ["minute", 60] : ["hour", 3600];
  return Math.ceil(seconds / size).toLocaleString(t.locale, { style: "unit", unit });
}
