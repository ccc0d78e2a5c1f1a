import { MAX_COUNT } from "../../counting/systems.ts";
import { addShoe, BET_IN_ALL, ROUNDS, type Scorebook, WON } from "./accumulator.ts";
import type { SimTables } from "./compiled-game.ts";
import type { SimShoe } from "./shoe.ts";
import { BUCKETS, type Counter } from "./shoe.ts";
import { buildAutomaton, type Finish, LEAVE } from "./state-machine.ts";

/** An exit's facts in one integer: its net above these bits, then its place among the finishes. */
const NET_SHIFT = 16;
const FINISH_SHIFT = 2;
const HIDES_HOLE = 2;
const IS_FINISH = 1;

export interface FastLoop {
  /**
   * Gives the number of rounds played. If that is fewer than `rounds`, the next is for the general loop, and the
   * cards already chosen for it are waiting in the shoe.
   */
  play(rounds: number): number;
  /** Passes the rounds played so far on to the scorebook. */
  flush(): void;
}

/**
 * Plays one seat's rounds by the automaton, for as long as they need nothing else. It is a closure because the
 * JavaScript engine compiles a closure's arrays and flags in as constants. The shoe's draw is written out again,
 * with literal masks, so that the generator stays in registers.
 */
export function fastLoop(tables: SimTables, shoe: SimShoe, counter: Counter, scorebook: Scorebook): FastLoop {
  const { next, forks, finishes: byExit } = buildAutomaton(tables);
  const endings: Finish[] = [];
  const exits = Int32Array.from(byExit, (finish) => {
    if (!finish) return 0;
    const place = endings.push(finish) - 1;
    return (
      (finish.net << NET_SHIFT) | (place << FINISH_SHIFT) | (finish.holeHidden ? HIDES_HOLE : 0) | IS_FINISH
    );
  });
  const finishes = endings.length;
  // At `bucket * finishes + finish`: rounds not yet passed on to the scorebook.
  const hits = new Int32Array(BUCKETS * finishes);
  const holeOffset = tables.model.book.deal.indexOf("hole");
  const { cards, random, cut } = shoe;
  const { tags, bets, isCounting } = counter;
  const sums = scorebook.shoe;
  const size = cards.length;

  function play(rounds: number): number {
    let a = random[0]!;
    let b = random[1]!;
    let c = random[2]!;
    let d = random[3]!;
    let dealt = shoe.dealt | 0;
    let running = shoe.running | 0;
    let hidden = shoe.hidden | 0;
    let won = sums[WON]!;
    let shoeRounds = sums[ROUNDS]!;
    let betInAll = sums[BET_IN_ALL]!;
    let played = 0;
    let place = dealt;
    for (; played < rounds; played++) {
      if (dealt >= cut) {
        addShoe(sums, won, shoeRounds, betInAll);
        won = shoeRounds = betInAll = dealt = hidden = 0;
        running = counter.initial | 0;
      }
      const bucket = isCounting ? counter.bucket(running, size - dealt + hidden) : MAX_COUNT;
      let entry = 0;
      let facts = 0;
      let tagged = running;
      place = dealt;
      for (;;) {
        while (entry >= 0 && place < size) {
          const word = (((a + b) | 0) + d) | 0;
          a = b ^ (b >>> 9);
          b = (c + (c << 3)) | 0;
          c = (((c << 21) | (c >>> 11)) + word) | 0;
          d = (d + 1) | 0;
          const bound = (size - place) | 0;
          const scaled = Math.imul(word >>> 10, bound);
          if ((scaled & 0x3fffff) < bound && (scaled & 0x3fffff) < 0x400000 % bound) continue;
          const other = (place + (scaled >> 22)) | 0;
          const card = cards[other]!;
          cards[other] = cards[place]!;
          cards[place] = card;
          place = (place + 1) | 0;
          if (isCounting) tagged = (tagged + tags[card & 15]!) | 0;
          entry = next[(entry + (card & 15)) | 0]!;
        }
        if (entry >= 0 || ~entry === LEAVE) break;
        facts = exits[~entry]!;
        if (facts !== 0) break;
        const seen = holeOffset < 0 ? tagged : tagged - tags[cards[dealt + holeOffset]! & 15]!;
        entry =
          forks[~entry * BUCKETS + counter.bucket(seen, size - place + hidden + (holeOffset < 0 ? 0 : 1))]!;
      }
      if (facts === 0) break;
      if (isCounting) {
        const hides = (facts & HIDES_HOLE) >> 1;
        running = (tagged - hides * tags[cards[dealt + Math.max(holeOffset, 0)]! & 15]!) | 0;
        hidden = (hidden + hides) | 0;
      }
      dealt = place;
      hits[bucket * finishes + ((facts & 0xffff) >> FINISH_SHIFT)]!++;
      const bet = bets[bucket]!;
      won += bet * (facts >> NET_SHIFT);
      betInAll += bet;
      shoeRounds++;
    }
    random[0] = a;
    random[1] = b;
    random[2] = c;
    random[3] = d;
    shoe.dealt = dealt;
    shoe.chosen = place;
    shoe.running = running;
    shoe.hidden = hidden;
    sums[WON] = won;
    sums[ROUNDS] = shoeRounds;
    sums[BET_IN_ALL] = betInAll;
    return played;
  }

  function flush(): void {
    for (let place = 0; place < hits.length; place++) {
      if (hits[place]! > 0)
        scorebook.addFinishes(Math.floor(place / finishes), endings[place % finishes]!, hits[place]!);
    }
    hits.fill(0);
  }

  return { play, flush };
}
