import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { toNumber } from "../core/chips.ts";
import { rulebook } from "../games/index.ts";
import { parseHistory, verifyHistory, writeHistory } from "../history/history.ts";
import { commitmentTo, type ShoeProof, strayEntropy } from "../history/proof.ts";
import type { RoundRecord, SettledRecord } from "../history/record.ts";
import type { LiveSnapshot } from "../table/live/protocol.ts";
import { totalBets } from "../table/state.ts";
import { isRecord } from "../util/data.ts";

/**
 * A way in which a shoe failed its check. It is stored as a code, so that it can be shown in any language.
 * A shoe is `withheld` if its seed is not revealed, or if it dealt no round.
 */
const faultSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["commitment", "proof", "seed", "withheld", "entropy"]) }),
  v.object({ kind: v.picklist(["round", "payout", "replay"]), round: v.number() }),
]);
export type ShuffleFault = v.InferOutput<typeof faultSchema>;

const roundSchema = v.object({
  number: v.number(),
  /** How many steps were shown, and a digest of the round up to there. */
  steps: v.number(),
  digest: v.string(),
  /** This player's purse before the round, and as shown once it was settled. */
  before: v.optional(v.number()),
  after: v.optional(v.number()),
});

/** What this device saw of one shoe. The first value seen is kept, and later ones are compared with it. */
export const shoeEvidenceSchema = v.object({
  number: v.number(),
  commitment: v.string(),
  /** A digest of the proof without its seed, once the shoe is in use. */
  proof: v.optional(v.string()),
  seed: v.optional(v.string()),
  /** Entropy sent while this shoe was the next one. */
  sent: v.array(v.object({ round: v.number(), value: v.string() })),
  rounds: v.array(roundSchema),
  /** Set if the table contradicted what it had shown before. */
  fault: v.optional(faultSchema),
});
export type ShoeEvidence = v.InferOutput<typeof shoeEvidenceSchema>;

/** Drops what concerns one player, when a device changes seats. It would otherwise be held against the next. */
export function forgetPlayer(shoes: readonly ShoeEvidence[]): void {
  for (const shoe of shoes) {
    shoe.sent = [];
    shoe.rounds = shoe.rounds.map(({ number, steps, digest }) => ({ number, steps, digest }));
  }
}

export const shoeResultSchema = v.object({
  shoe: v.number(),
  commitment: v.string(),
  seed: v.nullable(v.string()),
  rounds: v.number(),
  /** Whether this device's entropy went into the shuffle. */
  mixed: v.boolean(),
  fault: v.nullable(faultSchema),
});
export type ShoeResult = v.InferOutput<typeof shoeResultSchema>;

/** Keys are sorted, since the socket and the history need not agree on their order. */
function digestOf(data: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(data, sorted))));
}

const roundDigest = ({ banker, bets, steps }: RoundRecord, count: number): string =>
  digestOf([banker, bets, steps.slice(0, count)]);

const proofDigest = ({ rules, commitment, entropy }: ShoeProof): string =>
  digestOf([rules, commitment, entropy]);

export function findOrAddShoe(shoes: ShoeEvidence[], number: number, commitment: string): ShoeEvidence {
  const known = shoes.find((shoe) => shoe.number === number);
  const shoe = known ?? { number, commitment, sent: [], rounds: [] };
  if (!known) shoes.push(shoe);
  if (shoe.commitment !== commitment) shoe.fault ??= { kind: "commitment" };
  return shoe;
}

function recordRound(shoe: ShoeEvidence, table: LiveSnapshot, record: RoundRecord, me: string): void {
  const known = shoe.rounds.find(({ number }) => number === record.number);
  if (known && roundDigest(record, known.steps) !== known.digest)
    shoe.fault ??= { kind: "round", round: record.number };
  const shown = { steps: record.steps.length, digest: roundDigest(record, record.steps.length) };
  const round: ShoeEvidence["rounds"][number] = Object.assign(known ?? { number: record.number }, shown);
  if (!known) shoe.rounds.push(round);
  const purse = table.players.find(({ name }) => name === me)?.purse;
  const inPlay = table.inTurn !== null;
  const asBanker = record.banker === me ? (record.bankPurse ?? (inPlay ? purse : undefined)) : undefined;
  round.before ??= record.bets.find(({ player }) => player === me)?.purse ?? asBanker;
  if (inPlay || purse === undefined) return;
  round.after ??= purse + toNumber(totalBets(table.bets, me));
}

/** Adds what a snapshot shows to `shoes`, unless its shoe has already been checked. */
export function recordSnapshot(
  shoes: ShoeEvidence[],
  lastChecked: number,
  table: LiveSnapshot,
  me: string,
): void {
  const { proof, record } = table;
  findOrAddShoe(shoes, table.shoe.number + 1, table.nextCommitment);
  if (!proof || proof.number <= lastChecked) return;
  const shoe = findOrAddShoe(shoes, proof.number, proof.commitment);
  shoe.proof ??= proofDigest(proof);
  shoe.seed ??= proof.seed ?? undefined;
  if (shoe.proof !== proofDigest(proof)) shoe.fault ??= { kind: "proof" };
  if (record) recordRound(shoe, table, record, me);
}

function roundFault(
  seen: ShoeEvidence["rounds"][number],
  record: SettledRecord | undefined,
  me: string,
): ShuffleFault | undefined {
  if (!record || roundDigest(record, seen.steps) !== seen.digest)
    return { kind: "round", round: seen.number };
  if (seen.before === undefined || seen.after === undefined) return undefined;
  const share = (index: number): number =>
    record.banker === me ? -1 : Number(record.bets[index]?.player === me);
  const due = record.nets.reduce((sum, net, index) => sum + net * share(index), 0);
  return Math.round((seen.after - seen.before - due) * 100) === 0
    ? undefined
    : { kind: "payout", round: seen.number };
}

/**
 * Checks a retired shoe in the table's `history` against its seed, and against what this device saw. A shoe that was
 * committed to but never shuffled has no result. `overtaken` means that a later shoe has been seen in use.
 */
export function checkShoe(
  seen: ShoeEvidence,
  history: unknown,
  me: string,
  overtaken = false,
): ShoeResult | undefined {
  const all = parseHistory(history);
  const proof = all.shoes?.find(({ number }) => number === seen.number);
  const wasShuffled =
    overtaken || seen.proof !== undefined || all.shoes?.some(({ number }) => number >= seen.number);
  if (!wasShuffled && !seen.fault) return undefined;
  const rounds = all.rounds.filter(({ shoe }) => shoe === seen.number);
  const [first] = rounds;
  const sent = seen.sent.filter(({ round }) => round === first?.number);
  const mine = proof?.entropy.find(({ player }) => player === me);
  const mixed = sent.some(({ value }) => value === mine?.value);

  function fault(): ShuffleFault | undefined {
    if (!proof?.seed || !first) return { kind: "withheld" };
    if (proof.commitment !== seen.commitment || commitmentTo(proof.seed) !== seen.commitment)
      return { kind: "commitment" };
    if ((seen.proof ?? proofDigest(proof)) !== proofDigest(proof)) return { kind: "proof" };
    if ((seen.seed ?? proof.seed) !== proof.seed) return { kind: "seed" };
    const leftOut = !mixed && sent.length > 0 && first.bets.some(({ player }) => player === me);
    if (leftOut || strayEntropy(proof.entropy, first)) return { kind: "entropy" };
    const [problem] = verifyHistory({ ...(history as object), rounds, shoes: [proof] }).problems;
    if (problem) return { kind: "replay", round: problem.round };
    const recordOf = (round: number) => rounds.find(({ number }) => number === round);
    return seen.rounds.map((round) => roundFault(round, recordOf(round.number), me)).find(Boolean);
  }

  const { number: shoe, commitment } = seen;
  const seed = proof?.seed ?? null;
  return { shoe, commitment, seed, rounds: rounds.length, mixed, fault: seen.fault ?? fault() ?? null };
}

/**
 * If a shoe dealt one round, the snapshot that reveals its seed holds all that the check needs, which saves a request.
 * Only a pass is returned, because a failure may just mean that the round was the last of a longer shoe.
 */
export function checkSingleRoundShoe(
  shoes: ShoeEvidence[],
  table: LiveSnapshot,
  me: string,
): ShoeResult | undefined {
  const { game, proof, record, nets } = table;
  const seen = shoes.find(({ number }) => number === proof?.number);
  if (!proof?.seed || !record || !nets || seen?.rounds.length !== 1) return undefined;
  const history = writeHistory(rulebook(game, { rules: proof.rules }), [{ ...record, nets }], {
    shoes: [proof],
  });
  const result = checkShoe(seen, history, me);
  return result?.fault ? undefined : result;
}
