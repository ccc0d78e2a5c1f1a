import type { Plan } from "../../analysis/counting/plan.ts";
import { type Wager, wagerKey, wagersOf } from "../../analysis/practice/wagers.ts";
import { Button } from "../ui/Button.tsx";
import { wagerText } from "./plan-text.ts";

const MOST_IN_ONE_ROW = 3;
const MOST_IN_TWO_ROWS = 10;
const LAST_DIGIT = 9;

export const isLongRamp = (plan: Plan): boolean => wagersOf(plan).length > MOST_IN_TWO_ROWS;

interface WagerButtonsProps {
  plan: Plan;
  isOpen?(wager: Wager): boolean;
  onChoose(wager: Wager): void;
}

/** A button for each of the plan's wagers, so that any bet, on any number of hands, is one tap. */
export function WagerButtons({ plan, isOpen = () => true, onChoose }: WagerButtonsProps) {
  const wagers = wagersOf(plan);
  const rows = isLongRamp(plan) ? 3 : wagers.length > MOST_IN_ONE_ROW ? 2 : 1;
  return (
    <div class="dock-row wagers" style={{ "--columns": Math.ceil(wagers.length / rows) }}>
      {wagers.map((wager, place) => (
        <Button
          key={wagerKey(wager)}
          tone={wager === "leave" || wager.bet === 0 ? "pass" : "wager"}
          {...(place < LAST_DIGIT && { shortcut: String(place + 1) })}
          unavailable={!isOpen(wager)}
          onClick={() => isOpen(wager) && onChoose(wager)}
        >
          {wagerText(wager)}
        </Button>
      ))}
    </div>
  );
}
