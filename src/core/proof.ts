import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { apply } from "./apply.ts";
import { UpcardError } from "./errors.ts";
import type { Rulebook } from "./game.ts";
import type { Rules } from "./options.ts";
import { deriveSeed, type Seed } from "./random.ts";
import { openRound, type RoundRecord } from "./record.ts";
import type { Step } from "./round.ts";
import { countSchema, nameSchema, seedSchema } from "./schema.ts";
import { clearTable, draw, needsShuffle, newShoe, openShoe, type Shoe } from "./shoe.ts";

/** A player's own randomness, sent with the bet on a shoe's first round. */
export interface Entropy {
  readonly player: string;
  readonly value: string;
}

/** What lets anyone check one shoe of a live table. All but `seed` is public from its first card. */
export interface ShoeProof {
  readonly number: number;
  readonly rules: Rules;
  readonly commitment: string;
  /** In seat order. */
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

export const provenShoe = (book: Rulebook, seed: Seed, entropy: readonly Entropy[]): Shoe =>
  newShoe(book, deriveSeed(seed, ["entropy", ...entropy.map(({ value }) => value)].join(" ")));

export interface Problem {
  readonly round: number;
  readonly message: string;
}

function describe(step: Step | undefined): string {
  if (!step) return "no card";
  if (step.type === "peek") return `a peek that finds ${step.found ? "blackjack" : "nothing"}`;
  return "card" in step ? step.card : `a ${step.type} step`;
}

/** Deals the round again from `shoe`, and gives the shoe after it or else the first step that differs. */
function redeal(book: Rulebook, before: Shoe, record: RoundRecord): Shoe | string {
  if (needsShuffle(before)) return "It was dealt from a shoe that was due for a shuffle.";
  const shoe = openShoe(clearTable(before));
  let round = openRound(book, record.bets);
  try {
    for (const step of record.steps) {
      const due = step.type === "move" ? step : draw(shoe, round);
      if (describe(due) !== describe(step))
        return `The seed gives ${describe(due)} where it has ${describe(step)}.`;
      round = apply(round, step);
    }
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    return "Its steps break the rules, so its cards cannot be checked against the seed.";
  }
  return shoe;
}

/** Checks a revealed shoe against all of its `rounds`. After one wrong card the rest cannot be judged. */
export function shoeProblem(
  book: Rulebook,
  proof: ShoeProof,
  rounds: readonly RoundRecord[],
): Problem | undefined {
  const { number, seed, commitment, entropy } = proof;
  if (seed === null) return undefined;
  if (commitmentTo(seed) !== commitment) {
    return {
      round: rounds[0]?.number ?? 0,
      message: `The seed of shoe ${number} is not the one committed to.`,
    };
  }
  let shoe = provenShoe(book, seed, entropy);
  for (const record of rounds) {
    const after = redeal(book, shoe, record);
    if (typeof after === "string") return { round: record.number, message: after };
    shoe = after;
  }
  return undefined;
}
