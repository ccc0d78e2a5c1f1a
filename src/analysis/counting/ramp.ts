import { wordsOf } from "../../core/cards.ts";
import { FURTHEST_COUNT, type RampStep } from "../simulator/spec.ts";
import { isHundredths, numberIn, withPlainMinus } from "./numerals.ts";
import { countRefusal } from "./problems.ts";

const MOST_UNITS = 1000;

function parseStep(step: string): RampStep {
  const [from = Number.NaN, units = Number.NaN, ...spare] = step.split(":").map(numberIn);
  if (Number.isNaN(from) || Number.isNaN(units) || spare.length > 0)
    throw countRefusal({ code: "bad-step", step });
  if (!Number.isInteger(from) || Math.abs(from) > FURTHEST_COUNT)
    throw countRefusal({ code: "step-count", step, furthest: FURTHEST_COUNT });
  if (units < 0 || units > MOST_UNITS || !isHundredths(units))
    throw countRefusal({ code: "step-units", step, most: MOST_UNITS });
  return { from: from + 0, units: units + 0 };
}

/** Reads steps such as `1:2,2:4,3:8`, in any order, and gives them in rising order. */
export function parseRamp(text: string): RampStep[] {
  const words = wordsOf(
    withPlainMinus(text)
      .split(":")
      .map((part) => part.trim())
      .join(":"),
  );
  if (words.length === 0) throw countRefusal({ code: "empty-ramp" });
  const steps = words.map(parseStep).sort((a, b) => a.from - b.from);
  const repeated = steps.find(({ from }, place) => from === steps[place - 1]?.from);
  if (repeated) throw countRefusal({ code: "step-twice", count: repeated.from });
  return steps;
}
