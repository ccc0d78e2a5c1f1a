import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { rulebook } from "../../games/index.ts";
import { parseHistory, verifyHistory, writeHistory } from "../../history/history.ts";
import { commitmentTo, type ShoeProof, strayEntropy } from "../../history/proof.ts";
import type { RoundRecord, SettledRecord } from "../../history/record.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { isRecord } from "../../util/data.ts";

/**
 * Stored as a code, so that it is worded in the language of the page that shows it. A shoe is `withheld` if its seed
 * is not shown, or if it dealt no round.
 */
const faultSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["commitment", "proof", "seed", "withheld", "entropy"]) }),
  v.object({ kind: v.picklist(["round", "payout", "replay"]), round: v.number() }),
]);
export type Fault = v.InferOutput<typeof faultSchema>;

const roundSchema = v.object({
  number: v.number(),
  /** How many steps were shown, and a digest of the round up to there. */
  steps: v.number(),
  digest: v.string(),
  /** This player's purse before the round, and as shown once it was settled. */
  before: v.optional(v.number()),
  after: v.optional(v.number()),
});

/** What this device saw of one shoe. The first sight of a thing is the one that is kept. */
export const shoeSeenSchema = v.object({
  number: v.number(),
  commitment: v.string(),
  /** A digest of the proof without its seed, once the shoe is in use. */
  proof: v.optional(v.string()),
  seed: v.optional(v.string()),
  /** Entropy sent while this shoe was the next one. */
  sent: v.array(v.object({ round: v.number(), value: v.string() })),
  rounds: v.array(roundSchema),
  /** The table contradicted what it had shown before. */
  fault: v.optional(faultSchema),
});
export type ShoeSeen = v.InferOutput<typeof shoeSeenSchema>;

export const findingSchema = v.object({
  shoe: v.number(),
  commitment: v.string(),
  seed: v.nullable(v.string()),
  rounds: v.number(),
  /** This device's entropy went into the shuffle. */
  mixed: v.boolean(),
  fault: v.nullable(faultSchema),
});
export type Finding = v.InferOutput<typeof findingSchema>;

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

export function shoeNumbered(shoes: ShoeSeen[], number: number, commitment: string): ShoeSeen {
  const known = shoes.find((shoe) => shoe.number === number);
  const shoe = known ?? { number, commitment, sent: [], rounds: [] };
  if (!known) shoes.push(shoe);
  if (shoe.commitment !== commitment) shoe.fault ??= { kind: "commitment" };
  return shoe;
}

function journalRound(shoe: ShoeSeen, table: LiveSnapshot, record: RoundRecord, me: string): void {
  const known = shoe.rounds.find(({ number }) => number === record.number);
  if (known && roundDigest(record, known.steps) !== known.digest)
    shoe.fault ??= { kind: "round", round: record.number };
  const shown = { steps: record.steps.length, digest: roundDigest(record, record.steps.length) };
  const round: ShoeSeen["rounds"][number] = Object.assign(known ?? { number: record.number }, shown);
  if (!known) shoe.rounds.push(round);
  const purse = table.players.find(({ name }) => name === me)?.purse;
  const inPlay = table.inTurn !== null;
  const asBanker = inPlay && record.banker === me ? purse : undefined;
  round.before ??= record.bets.find(({ player }) => player === me)?.purse ?? asBanker;
  if (inPlay || purse === undefined) return;
  round.after ??= purse + (table.bets.find(({ player }) => player === me)?.bet ?? 0);
}

/** Adds what a snapshot shows to `shoes`. A shoe that has been `judged` is left alone. */
export function noteSnapshot(shoes: ShoeSeen[], judged: number, table: LiveSnapshot, me: string): void {
  const { proof, record } = table;
  shoeNumbered(shoes, table.shoe.number + 1, table.nextCommitment);
  if (!proof || proof.number <= judged) return;
  const shoe = shoeNumbered(shoes, proof.number, proof.commitment);
  shoe.proof ??= proofDigest(proof);
  shoe.seed ??= proof.seed ?? undefined;
  if (shoe.proof !== proofDigest(proof)) shoe.fault ??= { kind: "proof" };
  if (record) journalRound(shoe, table, record, me);
}

function roundFault(
  seen: ShoeSeen["rounds"][number],
  record: SettledRecord | undefined,
  me: string,
): Fault | undefined {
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
 * Holds a retired shoe in the table's `history` against its seed, and against what this device saw. There is no
 * finding on a shoe that was only ever promised. `overtaken` means that a later shoe has been seen in use.
 */
export function judge(seen: ShoeSeen, history: unknown, me: string, overtaken = false): Finding | undefined {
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

  function fault(): Fault | undefined {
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
 * A shoe that dealt one round is all in the snapshot that reveals it, so it can pass without a request. Only a pass
 * counts: what fails may be the last round of a longer shoe.
 */
export function passFromSnapshot(shoes: ShoeSeen[], table: LiveSnapshot, me: string): Finding | undefined {
  const { game, proof, record, nets } = table;
  const seen = shoes.find(({ number }) => number === proof?.number);
  if (!proof?.seed || !record || !nets || seen?.rounds.length !== 1) return undefined;
  const history = writeHistory(rulebook(game, { rules: proof.rules }), [{ ...record, nets }], [proof]);
  const finding = judge(seen, history, me);
  return finding?.fault ? undefined : finding;
}
