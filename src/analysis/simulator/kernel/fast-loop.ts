// Plays one seat's rounds through the state machine, at one random draw and one look-up a card. It only counts how
// often each round end occurs, and stops at the first round that needs the general loop.
import { MAX_COUNT } from "../../counting/systems.ts";
import { addShoe, BET_TOTAL, ROUNDS, type RoundEnd, type TallyAccumulator, WON } from "./accumulator.ts";
import { BUCKETS, type CompiledGame, HOLE } from "./compiled-game.ts";
import type { CardCounter, SimShoe } from "./shoe.ts";
import { buildStateMachine, FALL_BACK } from "./state-machine.ts";

/** An exit is packed in one integer: the net from bit 16, the index of its `RoundEnd` from bit 2, and two flags. */
const NET_SHIFT = 16;
const END_SHIFT = 2;
const HIDES_HOLE = 2;
const IS_END = 1;

export interface FastLoop {
  /**
   * Gives the number of rounds played. If that is fewer than `rounds`, the general loop must play the next round,
   * and the cards already drawn for that round are waiting in the shoe.
   */
  play(rounds: number): number;
  /** Passes the rounds played so far on to the accumulator. */
  flush(): void;
}

/**
 * This is a closure because V8 compiles a closure's arrays and flags in as constants. The shoe's draw is written
 * out again here, with literal masks, so that the generator's state stays in registers.
 */
export function fastLoop(
  game: CompiledGame,
  shoe: SimShoe,
  counter: CardCounter,
  accumulator: TallyAccumulator,
): FastLoop {
  const { next, forks, ends: byExit } = buildStateMachine(game);
  const ends: RoundEnd[] = [];
  const exits = Int32Array.from(byExit, (end) => {
    if (!end) return 0;
    const index = ends.push(end) - 1;
    return (end.net << NET_SHIFT) | (index << END_SHIFT) | (end.holeHidden ? HIDES_HOLE : 0) | IS_END;
  });
  const endCount = ends.length;
  // At `bucket * endCount + end`: the rounds not yet passed on to the accumulator.
  const timesEnded = new Int32Array(BUCKETS * endCount);
  const holeOffset = game.deal.indexOf(HOLE);
  const { cards, random, cut } = shoe;
  const { tags, bets, isCounting } = counter;
  const sums = accumulator.shoeSums;
  const size = cards.length;

  function play(rounds: number): number {
    let a = random[0]!;
    let b = random[1]!;
    let c = random[2]!;
    let d = random[3]!;
    let dealt = shoe.dealt | 0;
    let running = shoe.runningCount | 0;
    let hidden = shoe.hiddenHoles | 0;
    let won = sums[WON]!;
    let shoeRounds = sums[ROUNDS]!;
    let betTotal = sums[BET_TOTAL]!;
    let played = 0;
    let index = dealt;
    for (; played < rounds; played++) {
      if (dealt >= cut) {
        addShoe(sums, won, shoeRounds, betTotal);
        won = shoeRounds = betTotal = dealt = hidden = 0;
        running = counter.initial | 0;
      }
      const bucket = isCounting ? counter.bucket(running, size - dealt + hidden) : MAX_COUNT;
      let state = 0;
      let exit = 0;
      let roundCount = running;
      index = dealt;
      for (;;) {
        // Draws cards and follows the transitions until one is an exit, or the shoe is empty.
        while (state >= 0 && index < size) {
          const word = (((a + b) | 0) + d) | 0;
          a = b ^ (b >>> 9);
          b = (c + (c << 3)) | 0;
          c = (((c << 21) | (c >>> 11)) + word) | 0;
          d = (d + 1) | 0;
          const bound = (size - index) | 0;
          const scaled = Math.imul(word >>> 10, bound);
          if ((scaled & 0x3fffff) < bound && (scaled & 0x3fffff) < 0x400000 % bound) continue;
          const other = (index + (scaled >> 22)) | 0;
          const card = cards[other]!;
          cards[other] = cards[index]!;
          cards[index] = card;
          index = (index + 1) | 0;
          if (isCounting) roundCount = (roundCount + tags[card & 15]!) | 0;
          state = next[(state + (card & 15)) | 0]!;
        }
        if (state >= 0 || ~state === FALL_BACK) break;
        exit = exits[~state]!;
        if (exit !== 0) break;
        // The exit is a fork, which is decided by the count without the hole card.
        const seen = holeOffset < 0 ? roundCount : roundCount - tags[cards[dealt + holeOffset]! & 15]!;
        state =
          forks[~state * BUCKETS + counter.bucket(seen, size - index + hidden + (holeOffset < 0 ? 0 : 1))]!;
      }
      // Nothing of an unfinished round is kept but its cards, so the general loop can start it again.
      if (exit === 0) break;
      if (isCounting) {
        const hides = (exit & HIDES_HOLE) >> 1;
        running = (roundCount - hides * tags[cards[dealt + Math.max(holeOffset, 0)]! & 15]!) | 0;
        hidden = (hidden + hides) | 0;
      }
      dealt = index;
      timesEnded[bucket * endCount + ((exit & 0xffff) >> END_SHIFT)]!++;
      const bet = bets[bucket]!;
      won += bet * (exit >> NET_SHIFT);
      betTotal += bet;
      shoeRounds++;
    }
    random[0] = a;
    random[1] = b;
    random[2] = c;
    random[3] = d;
    shoe.dealt = dealt;
    shoe.chosen = index;
    shoe.runningCount = running;
    shoe.hiddenHoles = hidden;
    sums[WON] = won;
    sums[ROUNDS] = shoeRounds;
    sums[BET_TOTAL] = betTotal;
    return played;
  }

  function flush(): void {
    for (let index = 0; index < timesEnded.length; index++) {
      if (timesEnded[index]! > 0)
        accumulator.addEnds(Math.floor(index / endCount), ends[index % endCount]!, timesEnded[index]!);
    }
    timesEnded.fill(0);
  }

  return { play, flush };
}
