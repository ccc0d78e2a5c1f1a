// Numbers the hands that are met with one split card and one stake. A split or doubled hand can become only a few
// of the graph's hands, so memos by these numbers are much smaller than memos by hand.
import type { HandRules } from "./hand-rules.ts";

/** The slot of every hand that has not been met. */
export const NO_SLOT = 0;

export class HandSlots {
  /** By hand. */
  readonly slotOf: Int32Array;
  /** By slot. */
  readonly rules: (HandRules | undefined)[] = [undefined];

  constructor(hands: number) {
    this.slotOf = new Int32Array(hands);
  }

  add(hand: number, rules: HandRules): number {
    this.slotOf[hand] = this.rules.length;
    return this.rules.push(rules) - 1;
  }
}
