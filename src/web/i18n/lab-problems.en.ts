import { SIM_PROBLEMS, type SimProblem } from "../../analysis/simulator/problems.ts";
import type { Messages } from "../../core/messages.ts";
import { quote } from "../../util/text.ts";

export const problems: Messages<SimProblem> = {
  ...SIM_PROBLEMS,
  // The library speaks of units and of named systems, where the form has a percentage and a field for tags.
  "standard-error": ({ least }) =>
    `The wanted error must be at least ${(100 * least).toLocaleString("en", { maximumSignificantDigits: 3 })}%. Try 0.02.`,
  "unknown-count": ({ name, values }) =>
    `The tags are ${values.length} numbers, for the cards worth ${values.join(", ")}; not ${quote(name)}.`,
};
