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

/** What lets anyone check one shoe of a live table. All but `seed` is public from its first card. */
export interface ShoeProof {
  readonly number: number;
  readonly rules: StoredRules;
  readonly commitment: string;
  /** At most one for each bettor of the shoe's first round, in seat order. */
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

export interface HistoryProblem {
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
  const shoe = clearTable(before);
  let round = roundFromBets(book, record.bets);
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

/**
 * The first entry that is not the next bettor's own. A server that could add an entry, or order them as it liked,
 * could try until it liked the shoe.
 */
export function strayEntropy(entropy: readonly Entropy[], firstRound: RoundRecord): Entropy | undefined {
  const bettors = [...new Set(firstRound.bets.map(({ player }) => player))];
  const places = entropy.map(({ player }) => bettors.indexOf(player));
  return entropy[places.findIndex((place, index) => place <= (places[index - 1] ?? -1))];
}

/** Checks a shoe against all of its `rounds`, and its cards once it is revealed. After one wrong card the rest cannot be judged. */
export function shoeProblem(
  book: Rulebook,
  proof: ShoeProof,
  rounds: readonly RoundRecord[],
): HistoryProblem | undefined {
  const { number, seed, commitment, entropy } = proof;
  const [first] = rounds;
  const problem = (message: string): HistoryProblem => ({ round: first?.number ?? 0, message });
  const stray = first && strayEntropy(entropy, first);
  if (stray) {
    return problem(
      `Shoe ${number} has entropy from ${quote(stray.player)} that does not belong: ` +
        "it may hold one entry for each bettor of its first round, in seat order.",
    );
  }
  if (seed === null) return undefined;
  if (commitmentTo(seed) !== commitment)
    return problem(`The seed of shoe ${number} is not the one committed to.`);
  // A shoe is shuffled only to deal a round. Otherwise a server could go through shoes until it liked one.
  if (!first) return problem(`Shoe ${number} was shuffled and thrown away before it dealt a round.`);
  let shoe = provenShoe(book, seed, entropy);
  for (const record of rounds) {
    const after = redeal(book, shoe, record);
    if (typeof after === "string") return { round: record.number, message: after };
    shoe = after;
  }
  return undefined;
}
