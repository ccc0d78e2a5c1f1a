// What the workbench is asked. A change to the `table` deals the rounds again. Nothing else does.
import * as v from "valibot";
import { indicesEntries } from "../../analysis/counting/index-schema.ts";
import type { Indices } from "../../analysis/counting/indices.ts";
import { parseCount } from "../../analysis/counting/parse-count.ts";
import type { ChipBet } from "../../analysis/counting/plan.ts";
import { MAX_HANDS, rampText } from "../../analysis/counting/ramp.ts";
import {
  COUNT_SYSTEMS,
  type CountRule,
  countOf,
  isBalanced,
  MAX_COUNT,
  systemsFor,
} from "../../analysis/counting/systems.ts";
import { trialRamp, usualHandsFrom } from "../../analysis/counting/trial-ramp.ts";
import type { SimOptions } from "../../analysis/simulator/options.ts";
import { LARGEST_BET } from "../../core/chips.ts";
import type { Rulebook } from "../../core/game.ts";
import { isPenetration } from "../../core/options.ts";
import { GAME_IDS, type GameId, rulebook } from "../../games/index.ts";
import { withoutSideBets } from "../../games/without-side-bets.ts";
import { at } from "../../util/data.ts";
import { withRule } from "../rules/RulesForm.tsx";
import { CUSTOM_COUNT, LONGEST_FIELD } from "./lab-settings.ts";
import { encodeJson, readLink, rulesSchema, unknownRuleIn } from "./links.ts";

/** The games that are dealt to a cut card, and have named counts. */
export const COUNTED_GAMES = GAME_IDS.filter((game) => {
  const book = rulebook(game);
  return isPenetration(book.game.options.penetration) && systemsFor({ book }).length > 0;
});

/** Every run is dealt this deep, so that it answers for any cut card. */
export const DEEPEST = 0.9;
const USUAL_PENETRATION = 0.75;
const ROUNDS = 2.5e8;
/** The indices are ranked for a usual ramp, so that a change of spread needs no new run. */
const TRIAL_SPREAD = 12;

export const INDEX_SETS = ["none", "top:6", "top:18", "top:30", "all"] as const;
export const USUAL_INDICES = "top:18";
export const DECK_ESTIMATES = [0, 0.25, 0.5, 1];
export const MOST_CHIPS = 1e9;
export const WIDEST_SPREAD = 100;
/** The top bet must be one that the practice table takes. */
export const HIGHEST_MINIMUM = LARGEST_BET / WIDEST_SPREAD;
export const MOST_ROUNDS_AN_HOUR = 1000;
export const MOST_HOURS = 100_000;

export interface TableChoice {
  readonly book: Rulebook;
  /** A system's name, or `CUSTOM_COUNT` for `tags`. */
  readonly count: string;
  readonly tags: string;
  /** One of `INDEX_SETS`, or a person's own. */
  readonly indices: (typeof INDEX_SETS)[number] | Indices;
  readonly seats: number;
  readonly hands: number;
  readonly handsFrom: number | null;
  readonly leaveBelow: number | null;
  readonly deckEstimate: number;
}

/** Amounts are in chips. */
export interface Stakes
  extends Readonly<
    Record<"bankroll" | "min" | "spread" | "risk" | "chip" | "roundsPerHour" | "hours", number>
  > {
  readonly enterAt: number | null;
  /** By default, each of these is the bankroll. */
  readonly tripBankroll: number | null;
  readonly goal: number | null;
}

export interface WorkbenchSettings {
  readonly table: TableChoice;
  readonly stakes: Stakes;
  /** A ramp that the person has edited, in place of the best one. */
  readonly own: readonly ChipBet[] | null;
}

/** A table that shuffles for every round cannot be counted, so it is given a cut card. */
export const withCutCard = (book: Rulebook): Rulebook =>
  book.penetration > 0 ? book : withRule(book, "penetration", USUAL_PENETRATION);

export const usualTable = (game: GameId): TableChoice => ({
  book: withCutCard(rulebook(game)),
  count: at(COUNT_SYSTEMS, 0).name,
  tags: "",
  indices: USUAL_INDICES,
  seats: 1,
  hands: 1,
  handsFrom: null,
  leaveBelow: null,
  deckEstimate: 0,
});

export const usualSettings = (): WorkbenchSettings => ({
  table: usualTable(at(COUNTED_GAMES, 0)),
  stakes: {
    bankroll: 20_000,
    min: 15,
    spread: 20,
    risk: 0.05,
    chip: 5,
    roundsPerHour: 100,
    hours: 100,
    enterAt: null,
    tripBankroll: null,
    goal: null,
  },
  own: null,
});

export const countIn = ({ count, tags }: TableChoice): string => (count === CUSTOM_COUNT ? tags : count);

/** `undefined` while the typed tags are wrong. The run then says how. */
export function ruleOf(table: TableChoice): CountRule | undefined {
  const count = parseCount(table, countIn(table));
  return "code" in count ? undefined : count;
}

export function runOptionsOf(table: TableChoice): SimOptions {
  const { book, indices, seats, hands, handsFrom, leaveBelow, deckEstimate } = table;
  const rule = ruleOf(table);
  const ramp = rule && trialRamp(table, rule, TRIAL_SPREAD, hands, handsFrom ?? usualHandsFrom(table, rule));
  return {
    rules: { ...book.rules, penetration: DEEPEST },
    rounds: ROUNDS,
    seed: "lab",
    seats,
    count: countIn(table),
    ramp: ramp && rampText(ramp),
    ...(indices === "all" ? { indices: true } : indices !== "none" && { indexSet: indices }),
    leaveBelow:
      rule && leaveBelow !== null ? Math.min(leaveBelow, countOf(table, rule, []).count) : undefined,
    deckEstimate: (rule && isBalanced(table, rule.tags) && deckEstimate) || undefined,
  };
}

/** No other link of the lab has a dot. */
export const WORKBENCH_PREFIX = "bets.";
const LINK_VERSION = 1;

const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(within(least, most), v.integer());
const anyCount = whole(-MAX_COUNT, MAX_COUNT);
const limit = v.nullable(anyCount);
const chips = whole(1, MOST_CHIPS);

const linkSchema = v.object({
  game: v.picklist(COUNTED_GAMES),
  rules: rulesSchema,
  table: v.object({
    count: v.picklist([CUSTOM_COUNT, ...COUNT_SYSTEMS.map(({ name }) => name)]),
    tags: v.pipe(v.string(), v.maxLength(LONGEST_FIELD)),
    indices: v.union([v.picklist(INDEX_SETS), v.object(indicesEntries(anyCount))]),
    seats: whole(1, MAX_HANDS),
    hands: whole(1, MAX_HANDS),
    handsFrom: limit,
    leaveBelow: limit,
    deckEstimate: v.picklist(DECK_ESTIMATES),
  }),
  stakes: v.object({
    ...v.entriesFromList(["bankroll", "chip"], chips),
    min: whole(1, HIGHEST_MINIMUM),
    ...v.entriesFromList(["tripBankroll", "goal"], v.nullable(chips)),
    spread: within(1, WIDEST_SPREAD),
    risk: within(1e-6, 0.99),
    roundsPerHour: within(1, MOST_ROUNDS_AN_HOUR),
    hours: within(1, MOST_HOURS),
    enterAt: limit,
  }),
  own: v.nullable(v.array(v.object({ count: anyCount, bet: whole(0, LARGEST_BET) }))),
});

export const encodeWorkbenchLink = ({ table: { book, ...table }, stakes, own }: WorkbenchSettings): string =>
  WORKBENCH_PREFIX +
  encodeJson({ version: LINK_VERSION, game: book.id, rules: book.storedRules, table, stakes, own });

/** A link that is refused gives the usual settings, and a `problem`. */
export function decodeWorkbenchLink(link: string): { settings: WorkbenchSettings; problem?: string } {
  if (link === "") return { settings: usualSettings() };
  const { data, problem } = readLink(link.slice(WORKBENCH_PREFIX.length), LINK_VERSION, linkSchema);
  if (!data) return { settings: usualSettings(), problem };
  const { game, rules, table, stakes, own } = data;
  const refusal = unknownRuleIn(game, rules);
  if (refusal) return { settings: usualSettings(), problem: refusal };
  const book = withCutCard(withoutSideBets(rulebook(game, { rules })));
  return {
    settings: { table: { ...table, book }, stakes, own: own?.toSorted((a, b) => a.count - b.count) ?? null },
  };
}
