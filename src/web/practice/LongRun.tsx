import type { Plan } from "../../analysis/counting/plan.ts";
import { amountText } from "../i18n/index.ts";
import { practiceText as words } from "../i18n/screens.ts";

const roughly = (number: number): string =>
  amountText(Math.max(1, Math.round(Number(number.toPrecision(2)))));

/** How little one sitting says about a plan. */
export const LongRun = ({ plan: { n0, roundsPerHour } }: { plan: Plan }) => (
  <p class="lead long-run">
    {n0 === null ? words.noLongRun : words.longRun(roughly(n0), roughly(n0 / roundsPerHour))}{" "}
    {words.playChips}
  </p>
);
