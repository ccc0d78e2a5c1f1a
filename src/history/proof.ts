// Provably fair shuffles, by commit and reveal. docs/fairness.md specifies the scheme.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { UpcardError } from "../core/errors.ts";
import type { Rulebook } from "../core/game.ts";
import type { StoredRules } from "../core/options.ts";
import { deriveSeed, type Seed } from "../core/random.ts";
import type { Step } from "../core/round.ts";
import { countSchema, nameSchema, seedSchema } from "../core/schema.ts";
import { clearTable, draw, needsShuffle, newShoe, type Shoe } from "../core/shoe.ts";
import { apply } from "../core/state-machine.ts";
import { quote } from "../util/text.ts";
import { type RoundRecord, roundFromBets } from "./record.ts";

/** A player's own randomness, sent with the bet on a shoe's first round. */
export interface Entropy {
  readonly player: string;
  readonly value: string;
}

/** What lets anyone check one shoe of a live table. All but `seed` is public once the shoe is shuffled. */
export interface ShoeProof {
  readonly number: number;
  readonly rules: StoredRules;
  readonly commitment: string;
  /** There is at most one entry for each bettor of the shoe's first round, in seat order. */
  readonly entropy: readonly Entropy[];
  /** `null` until the shoe is retired. */
  readonly seed: Seed | null;
}

export const entropyValueSchema = v.pipe(
  v.string(),
  v.regex(/^[0-9a-f]{32,64}$/, "Expected 32 to 64 hex digits in lower case"),
);
export const entropySchema = v.object({ player: nameSchema, value: entropyValueSchema });

export const proofSchema = v.object({
  number: countSchema,
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  commitment: seedSchema,
  entropy: v.array(entropySchema),
  seed: v.nullable(seedSchema),
});

export const commitmentTo = (seed: Seed): string => bytesToHex(sha256(hexToBytes(seed)));

/** Shuffles a live table's shoe from the server's committed seed and the players' entropy. */
export const provenShoe = (book: Rulebook, seed: Seed, entropy: readonly Entropy[]): Shoe =>
  newShoe(book, deriveSeed(seed, ["entropy", ...entropy.map(({ value }) => value)].join(" ")));

export interface HistoryProblem {
  readonly round: number;
  readonly message: string;
}

function describeStep(step: Step | undefined): string {
  if (!step) return "no card";
  if (step.type === "peek") return `a peek that finds ${step.found ? "blackjack" : "nothing"}`;
  return "card" in step ? step.card : `a ${step.type} step`;
}

/** Deals the round again. Returns the shoe after the round, or a message about the first step that differs. */
function redeal(book: Rulebook, before: Shoe, record: RoundRecord): Shoe | string {
  if (needsShuffle(before)) return "It was dealt from a shoe that was due for a shuffle.";
  const shoe = clearTable(before);
  let round = roundFromBets(book, record);
  try {
    for (const step of record.steps) {
      const due = step.type === "move" ? step : draw(shoe, round);
      if (describeStep(due) !== describeStep(step))
        return `The seed gives ${describeStep(due)} where it has ${describeStep(step)}.`;
      round = apply(round, step);
    }
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    return "Its steps break the rules, so its cards cannot be checked against the seed.";
  }
  return shoe;
}

/**
 * Finds the first entry that is repeated, out of seat order, or from someone who did not bet. A server that could add
 * or reorder entries could keep trying until it got a shoe that it liked.
 */
export function strayEntropy(entropy: readonly Entropy[], firstRound: RoundRecord): Entropy | undefined {
  const bettors = [...new Set(firstRound.bets.map(({ player }) => player))];
  const places = entropy.map(({ player }) => bettors.indexOf(player));
  return entropy[places.findIndex((place, index) => place <= (places[index - 1] ?? -1))];
}

/**
 * Checks a proof against all the `rounds` of its shoe. It stops at the first problem, since later cards depend on
 * it.
 */
export function shoeProblem(
  book: Rulebook,
  proof: ShoeProof,
  rounds: readonly RoundRecord[],
): HistoryProblem | undefined {
  const { number, seed, commitment, entropy } = proof;
  const [first] = rounds;
  const problemWith = (message: string): HistoryProblem => ({ round: first?.number ?? 0, message });
  const stray = first && strayEntropy(entropy, first);
  if (stray) {
    return problemWith(
      `Shoe ${number} has entropy from ${quote(stray.player)} that does not belong: ` +
        "it may hold one entry for each bettor of its first round, in seat order.",
    );
  }
  if (seed === null) return undefined;
  if (commitmentTo(seed) !== commitment)
    return problemWith(`The seed of shoe ${number} is not the one committed to.`);
  // A shoe is shuffled only to deal a round. Otherwise a server could discard shoes until it liked one.
  if (!first) return problemWith(`Shoe ${number} was shuffled and thrown away before it dealt a round.`);
  let shoe = provenShoe(book, seed, entropy);
  for (const record of rounds) {
    const after = redeal(book, shoe, record);
    if (typeof after === "string") return { round: record.number, message: after };
    shoe = after;
  }
  return undefined;
}

/** The rules under which each shoe was dealt, by the number of the shoe. */
export type BookOfShoe = (shoe: number) => Rulebook;

/**
 * Checks every shoe. Only the last may be unrevealed, no number may be skipped, and every round's shoe needs a
 * proof.
 */
export function checkShoes(
  bookOf: BookOfShoe,
  rounds: readonly RoundRecord[],
  proofs: readonly ShoeProof[],
): HistoryProblem[] {
  const byShoe = new Map(proofs.map(({ number }): [number, RoundRecord[]] => [number, []]));
  const problems: HistoryProblem[] = [];
  for (const record of rounds) {
    const ofShoe = byShoe.get(record.shoe);
    if (ofShoe) ofShoe.push(record);
    else problems.push({ round: record.number, message: `There is no proof of its shoe, ${record.shoe}.` });
  }
  const latest = proofs.reduce((most, { number }) => Math.max(most, number), 0);
  for (const [index, proof] of proofs.entries()) {
    const ofShoe = byShoe.get(proof.number) ?? [];
    const round = ofShoe[0]?.number ?? 0;
    const previous = proofs[index - 1];
    if (previous && proof.number !== previous.number + 1)
      problems.push({ round, message: `Shoe ${proof.number} does not follow shoe ${previous.number}.` });
    const withheld = proof.seed === null && proof.number < latest;
    const problem = withheld
      ? { round, message: `The seed of shoe ${proof.number} was never revealed.` }
      : shoeProblem(bookOf(proof.number), proof, ofShoe);
    if (problem) problems.push(problem);
  }
  return problems;
}
