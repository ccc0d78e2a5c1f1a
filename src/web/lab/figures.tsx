import type { ComponentChildren } from "preact";
import type { SimResult } from "../../analysis/simulator/result.ts";
import { formatNumber, labText, percentText } from "../i18n/screens.ts";

export const numberText = (value: number, digits = 0): string =>
  formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const compactText = (value: number): string =>
  formatNumber(value, { notation: "compact", maximumSignificantDigits: 3 });

/** A percentage with no trailing zeros, as on an axis. Adding 0 turns −0 into 0. */
export const tickPercentText = (share: number): string =>
  formatNumber(share + 0, { style: "percent", maximumFractionDigits: 3 }).replace("-", "−");

export function durationText(seconds: number): string {
  const [unit, size] = seconds < 100 ? ["second", 1] : seconds < 6000 ? ["minute", 60] : ["hour", 3600];
  return formatNumber(Math.ceil(seconds / size), { style: "unit", unit });
}

/** The column headings: A and B in a comparison, and otherwise `single`. */
export const sideHeadings = (sides: readonly unknown[], single: string): string[] =>
  sides.length > 1 ? labText.sides : [single];

export type MeasuredReturn = Pick<SimResult, "ev" | "standardError"> & { rounds?: number };

/** A return with its standard error. The error of a single round is unknown. */
export const returnCell = (figure: MeasuredReturn | null | undefined, digits = 3): ComponentChildren =>
  figure ? (
    <>
      {percentText(figure.ev, digits)}
      <small>± {figure.rounds === 1 ? "?" : percentText(figure.standardError, digits, "never")}</small>
    </>
  ) : (
    labText.figures.none
  );
