import type { Card } from "./cards.ts";
import { hasAmount, type Move, type MoveName } from "./moves.ts";
import type { Step } from "./round.ts";

// There are only a few thousand different steps, so each is made once, frozen and shared. A long history then
// holds references, not objects for the garbage collector to move.

type Side = number | "bank";

const fixed = (step: Step): Step => Object.freeze(step);

function shared<Key>(make: (side: Side, key: Key) => Step): (side: Side, key: Key) => Step {
  const bySide: Map<Key, Step>[] = [];
  return (side, key) => {
    const place = side === "bank" ? 0 : side + 1;
    bySide[place] ??= new Map();
    const made = bySide[place];
    const known = made.get(key);
    if (known) return known;
    const step = fixed(make(side, key));
    made.set(key, step);
    return step;
  };
}

export const HOLE_STEP = fixed({ type: "hole" });
export const PEEK_FOUND = fixed({ type: "peek", found: true });
export const PEEK_CLEAR = fixed({ type: "peek", found: false });

export const cardStep = shared<Card>((to, card) => ({ type: "card", to, card }));
export const revealStep = shared<Card>((_bank, card) => ({ type: "reveal", card })).bind(null, "bank");

const namedMoveStep = shared<MoveName>((by, move) => ({ type: "move", by, move }));

/** Amounts of insurance are too many to keep. */
export const moveStep = (by: Side, move: Move): Step =>
  hasAmount(move) ? { type: "move", by, move } : namedMoveStep(by, move);
