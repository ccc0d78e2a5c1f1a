// Merges the saved parts of one run, after checking that they share a setup and that no block is repeated.
import * as v from "valibot";
import { badInput } from "../../core/errors.ts";
import { checkFormat, checkKeys, validate } from "../../core/schema.ts";
import { isGameId } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { indicesEntries } from "../counting/index-schema.ts";
import { differOnlyInFallbacks } from "./fingerprint.ts";
import { BLOCK_ROUNDS, type BlockRange } from "./kernel/spec.ts";
import { readStakes, type SimOptions } from "./options.ts";
import { addTally, emptyTally, SIM_FORMAT, SIM_VERSION, type SimResult, simResultOf } from "./result.ts";

const finite = v.pipe(v.number(), v.finite());
const limit = v.nullable(finite);
const digits = v.pipe(v.string(), v.regex(/^\d{1,60}$/, "Expected a whole number from 0, as text"));
const signed = v.pipe(v.string(), v.regex(/^-?\d{1,60}$/, "Expected a whole number, as text"));
const blockNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

const partSchema = v.object({
  game: v.pipe(v.string(), v.regex(/^[a-z\d+-]{1,40}$/, "Expected the name of a game")),
  rules: v.record(v.string(), v.union([v.string(), finite, v.boolean()])),
  seats: finite,
  seed: v.string(),
  counting: v.nullable(
    v.object({
      tags: v.array(finite),
      byColor: v.exactOptional(v.literal(true)),
      ...v.entriesFromList(["endsAt", "deckEstimate", "leaveBelow"], v.exactOptional(finite)),
      ramp: v.array(v.object({ from: finite, units: finite, hands: v.exactOptional(finite) })),
      ...indicesEntries(finite),
    }),
  ),
  sides: v.exactOptional(v.record(v.string(), finite)),
  strategy: v.exactOptional(v.object({ bet: v.boolean(), move: v.boolean() })),
  bankroll: limit,
  risk: finite,
  fingerprint: v.string(),
  chartGap: v.nullish(v.object({ chartEv: finite, bestEv: finite, gap: finite, exact: v.boolean() }), null),
  interrupted: v.boolean(),
  blocks: v.array(
    v.pipe(
      v.strictTuple([blockNumber, blockNumber]),
      v.check(([first, last]) => first <= last, "Expected the first block, then the last"),
    ),
  ),
  tally: v.object({
    totals: v.object({ rounds: digits, bet: digits, won: signed, squares: digits }),
    shoes: v.object({
      ...v.entriesFromList(["shoes", "wonWon", "roundsRounds", "betBet"], digits),
      ...v.entriesFromList(["wonRounds", "wonBet"], signed),
    }),
    byCount: v.record(
      signed,
      v.object({
        rounds: digits,
        net: signed,
        squares: digits,
        bet: v.exactOptional(digits),
        satOut: v.exactOptional(digits),
      }),
    ),
    byDepth: v.exactOptional(
      v.record(signed, v.object({ rounds: v.array(digits), net: v.array(signed), squares: v.array(digits) })),
    ),
    rounds: v.object({
      ...v.entriesFromList(["win", "push", "lose", "double", "split", "insure"], digits),
      raise: v.exactOptional(digits),
    }),
    reasons: v.record(v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/i)), digits),
  }),
});

type SimPart = v.InferOutput<typeof partSchema> & { readonly name: string };

function refuse(message: string): never {
  throw badInput(message);
}

function readPart(data: unknown, name: string): SimPart {
  checkFormat(data, SIM_FORMAT, SIM_VERSION, name);
  const part = validate(partSchema, data, name);
  const blocks = part.blocks.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const rounds = Number(part.tally.totals.rounds);
  if (rounds < blocks || rounds > blocks * BLOCK_ROUNDS)
    refuse(`Cannot read ${name}: its rounds do not fit its blocks.`);
  return { ...part, name };
}

const NAMES = {
  game: "game",
  rules: "rules",
  seats: "seats",
  seed: "seed",
  sides: "side bets",
  strategy: "strategy",
  counting: "counting",
};

function checkSameRun(reference: SimPart, part: SimPart): void {
  const differing = (
    ["game", "rules", "seats", "seed", "sides", "strategy", "counting", "fingerprint"] as const
  ).find((field) => JSON.stringify(reference[field]) !== JSON.stringify(part[field]));
  if (differing === undefined) return;
  if ((differing === "counting" || differing === "fingerprint") && differOnlyInFallbacks(part, reference))
    return;
  const hashed = part.strategy ? "chart or strategy" : isGameId(part.game) ? "chart" : "chart or definition";
  const what = { ...NAMES, fingerprint: hashed }[differing];
  refuse(
    `Cannot merge ${reference.name} and ${part.name}: they differ in their ${what}. Merge the parts of one run.`,
  );
}

function joinBlocks(parts: readonly SimPart[]): BlockRange[] {
  const ranges = parts
    .flatMap(({ name, blocks }) => blocks.map(([first, last]) => ({ name, first, last })))
    .sort((a, b) => a.first - b.first);
  const joined: BlockRange[] = [];
  ranges.forEach(({ name, first, last }, index) => {
    const before = ranges[index - 1];
    if (before && first <= before.last)
      refuse(`Cannot merge ${before.name} and ${name}: both hold block ${first}. Give each its own blocks.`);
    const adjoining = before?.last === first - 1 ? joined.pop() : undefined;
    joined.push([adjoining?.[0] ?? first, last]);
  });
  return joined;
}

type Stakes = Pick<SimOptions, "bankroll" | "risk">;

/** Like `mergeSims`, for unchecked data. Each part comes with the name that an error should call it by. */
export function mergeNamed(
  named: readonly (readonly [name: string, data: unknown])[],
  stakes: Stakes,
): SimResult {
  const parts = named.map(([name, data]) => readPart(data, name));
  const [first = refuse("There is nothing to merge. Give at least one result.")] = parts;
  const reference = parts.find((part) => part.chartGap) ?? first;
  const sum = emptyTally();
  for (const part of parts) {
    checkSameRun(reference, part);
    addTally(sum, part.tally);
  }
  const { name, blocks, tally, interrupted, ...setup } = reference;
  const { bankroll = first.bankroll ?? undefined, risk = first.risk } = stakes;
  const wasInterrupted = parts.some((part) => part.interrupted);
  return simResultOf({ ...setup, ...readStakes({ bankroll, risk }) }, sum, joinBlocks(parts), wasInterrupted);
}

/** The result of one run over all the parts' blocks. The bankroll and risk default to the first part's. */
export function mergeSims(results: readonly SimResult[], stakes: Stakes = {}): SimResult {
  if (!Array.isArray(results)) refuse(`Expected a list of results, not ${quote(results)}.`);
  checkKeys("option", stakes, ["bankroll", "risk"]);
  return mergeNamed(
    results.map((result, index) => [`result ${index + 1}`, result]),
    stakes,
  );
}
