// The counters' plans that the lab has saved. Each is practised at a table of its own.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { indicesEntries } from "../../analysis/counting/index-schema.ts";
import type { Plan } from "../../analysis/counting/plan.ts";
import { cardValues, isHundredths } from "../../analysis/counting/systems.ts";
import { LARGEST_PURSE } from "../../core/chips.ts";
import { seedFromText } from "../../core/random.ts";
import { betSchema, countSchema, unsignedAmountSchema, validate } from "../../core/schema.ts";
import { knowsRules, rulebook } from "../../games/index.ts";
import { protectStorage } from "./persistence.ts";
import { scoreEntry, tableEntry } from "./practice.ts";
import { removeEntry, StorageItem } from "./web-storage.ts";

export const MOST_PLANS = 12;
const MOST_INDICES = 5000;

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const atLeastOne = v.pipe(countSchema, v.minValue(1));

const planSchema = v.pipe(
  v.object({
    game: v.string(),
    rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    system: v.string(),
    count: v.object({
      tags: v.array(v.pipe(finite, v.check(isHundredths))),
      byColor: v.exactOptional(v.literal(true)),
      endsAt: v.exactOptional(finite),
      deckEstimate: v.exactOptional(v.pipe(finite, v.minValue(0))),
    }),
    bankroll: v.pipe(unsignedAmountSchema, v.maxValue(LARGEST_PURSE)),
    min: v.pipe(betSchema, v.minValue(1)),
    bets: v.array(v.object({ count: finite, bet: betSchema, hands: v.exactOptional(atLeastOne) })),
    leaveBelow: v.exactOptional(finite),
    seats: atLeastOne,
    roundsPerHour: positive,
    perHour: finite,
    n0: v.nullable(finite),
    advantages: v.array(v.object({ count: finite, advantage: finite })),
    ...indicesEntries(finite, MOST_INDICES),
  }),
  v.check(
    ({ game, rules, count }) =>
      knowsRules(game, rules) && cardValues({ book: rulebook(game, { rules }) }).length === count.tags.length,
    "Its rules and its tags must be those of a known game",
  ),
);

const schema = v.object({
  version: v.literal(1),
  plans: v.array(v.object({ id: v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/)), plan: planSchema })),
});

export interface SavedPlan {
  readonly id: string;
  readonly plan: Plan;
}

export const PLANS_ENTRY = "plans";

export const parsePlans = (data: unknown): readonly SavedPlan[] => v.parse(schema, data).plans;

const stored = new StorageItem(PLANS_ENTRY, parsePlans);

/** The newest comes first. */
export const savedPlans = signal(stored.readIfChanged() ?? []);

function syncFromStorage(): readonly SavedPlan[] {
  // A plan that is still there stays the same object, by which its open table is known.
  const known = (saved: SavedPlan) => savedPlans.peek().find(({ id }) => id === saved.id) ?? saved;
  savedPlans.value = stored.readIfChanged(() => [])?.map(known) ?? savedPlans.peek();
  return savedPlans.peek();
}

stored.onChange(syncFromStorage);

function store(plans: readonly SavedPlan[]): void {
  stored.write({ version: 1, plans });
  savedPlans.value = plans;
}

/**
 * Gives the plan's id, which is the same for an equal plan, and throws if it is no plan. Once there are `MOST_PLANS`, a
 * new one is not kept, and its address shows the list, which asks for one to be deleted.
 */
export function savePlan(given: Plan): string {
  // JSON drops the fields that are undefined, and the schema puts the rest in one order.
  const plan = validate(planSchema, JSON.parse(JSON.stringify(given)), "the plan");
  const rules = Object.entries(plan.rules).sort();
  const id = seedFromText(JSON.stringify({ ...plan, rules })).slice(0, 12);
  const plans = syncFromStorage();
  if (plans.length < MOST_PLANS && !plans.some((saved) => saved.id === id)) store([{ id, plan }, ...plans]);
  protectStorage();
  return id;
}

/** Deletes the plan, with its table and its score. */
export function deletePlan(id: string): void {
  store(syncFromStorage().filter((saved) => saved.id !== id));
  removeEntry(tableEntry(id));
  removeEntry(scoreEntry(id));
}
