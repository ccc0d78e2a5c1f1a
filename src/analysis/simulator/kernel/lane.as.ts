// AssemblyScript. Reads a lane, which is one shoe in play: its cards, its count, and the nodes that those lead to.
import * as at from "./layout";

const MAX_BUCKET = 120;
/** Makes a count a bucket. The small part outweighs the rounding of `PER_POINT`, and is less than any true fraction. */
const BUCKET_BIAS: i64 = (i64(MAX_BUCKET / 2) << at.COUNT_SHIFT) + (1 << 21);
export const NO_COUNT: u32 = MAX_BUCKET / 2;

// Each loop is compiled twice, by its `Mode`, so that a flat bet does not pay for a count.
export type Counting = u64;
export type Flat = u32;

export function counts<Mode>(): bool {
  return sizeof<Mode>() === sizeof<Counting>();
}

export function symbolAt(position: u32): u32 {
  return load<u8>(position);
}

export function placeAt(position: u32): u32 {
  return load<u8>(position, 1);
}

export function bucketAt(position: u32, hiddenTags: i32, unseenEnd: u32): u32 {
  const running = load<i32>(position * 2, at.RUNNING) - hiddenTags;
  const bucket = i32((i64(running) * load<i64>((unseenEnd - position) * 4) + BUCKET_BIAS) >> at.COUNT_SHIFT);
  if (u32(bucket) > u32(MAX_BUCKET)) return bucket < 0 ? 0 : MAX_BUCKET;
  return bucket;
}

export function bucketInTurn(lane: u32, position: u32): u32 {
  return bucketAt(position, load<i32>(lane, at.LANE_TURN_TAGS), load<u32>(lane, at.LANE_TURN_END));
}

/** The node in a row's entry or, if that forks, the one for this bucket. */
export function nodeIn<Mode>(entry: u32, bucket: u32): u32 {
  const node = load<u32>(entry);
  return counts<Mode>() ? load<u32>(select<u32>(node - at.FORKS + bucket * 4, entry, node & at.FORKS)) : node;
}

/** The same, by the count when the lane has reached this position. */
export function follow<Mode>(lane: u32, entry: u32, position: u32): u32 {
  return nodeIn<Mode>(entry, counts<Mode>() ? bucketInTurn(lane, position) : NO_COUNT);
}

export function addFlags(lane: u32, flags: u32): void {
  store<u32>(lane, load<u32>(lane, at.LANE_FLAGS) | flags, at.LANE_FLAGS);
}

export function keptBy(lane: u32): u32 {
  return at.KEPT + (lane - at.LANE_DATA) * (at.KEPT_BYTES / at.LANE_BYTES);
}

export function bucketOf<Mode>(lane: u32): u32 {
  return counts<Mode>() ? load<u32>(lane, at.LANE_BUCKET) : NO_COUNT;
}

export function dealOf<Mode>(lane: u32): u32 {
  return load<u32>(bucketOf<Mode>(lane) * at.BUCKET_BYTES, at.BY_BUCKET + at.BUCKET_DEAL);
}
