// The ramp of the run that measures each count, before the best ramp is known.
import { MAX_UNITS, type RampStep } from "./ramp.ts";
import { type CountRule, deckSum, type HasRulebook, MAX_COUNT } from "./systems.ts";

/** In a true count whose largest tag is 1: where a usual ramp starts to rise, spreads to more hands, and tops out. */
const USUAL = { rises: 1, spreads: 2, tops: 5 };

/** The count that is about as rich as this true count of Hi-Lo. A running count is judged with half the shoe left. */
function countLike(game: HasRulebook, { tags, endsAt }: CountRule, hiLo: number): number {
  const trueCount = hiLo * Math.max(1, Math.floor(Math.max(...tags.map(Math.abs))));
  const imbalance = deckSum(game, tags);
  const running = (endsAt ?? imbalance) + ((trueCount - imbalance) * game.book.decks) / 2;
  return Math.max(-MAX_COUNT, Math.min(MAX_COUNT, imbalance === 0 ? trueCount : Math.round(running)));
}

export const usualHandsFrom = (game: HasRulebook, rule: CountRule): number =>
  countLike(game, rule, USUAL.spreads);

/**
 * The bets change no count's odds, and serve only to rank the indices, so they are a usual ramp of this spread. The
 * number of hands does change the odds, and is the player's.
 */
export function trialRamp(
  game: HasRulebook,
  rule: CountRule,
  spread: number,
  hands: number,
  handsFrom: number,
): RampStep[] {
  const [rises = 0, tops = 0] = [USUAL.rises, USUAL.tops].map((hiLo) => countLike(game, rule, hiLo));
  const top = Math.min(MAX_UNITS, spread);
  const counts = new Set([rises, Math.round((rises + tops) / 2), tops, ...(hands > 1 ? [handsFrom] : [])]);
  return [...counts]
    .sort((a, b) => a - b)
    .map((from) => ({
      from,
      units: Math.round(1 + (top - 1) * Math.max(0, Math.min(1, (from - rises + 1) / (tops - rises + 1)))),
      ...(hands > 1 && from >= handsFrom && { hands }),
    }));
}
