// What a bankroll can expect, with its rounds taken as a Brownian motion. That suits a bankroll of many bets.

/** One round's result: its mean and its standard deviation. */
export interface Drift {
  readonly ev: number;
  readonly deviation: number;
}

/** From here out, the normal distribution's tail is found by a continued fraction, and nearer in by a series. */
const TAIL = 3;
const TERMS = 60;

/** The logarithm of the chance that a standard normal is below `z`. It stays exact far into the lower tail. */
function logNormalBelow(z: number): number {
  const logDensity = -(z * z + Math.log(2 * Math.PI)) / 2;
  let series = 0;
  if (Math.abs(z) < TAIL) {
    for (let term = TERMS; term > 0; term--) series = ((1 + series) * z * z) / (2 * term + 1);
    return Math.log(0.5 + Math.exp(logDensity) * z * (1 + series));
  }
  for (let term = TERMS; term > 0; term--) series = term / (Math.abs(z) + series);
  const logTail = logDensity - Math.log(Math.abs(z) + series);
  return z < 0 ? logTail : Math.log1p(-Math.exp(logTail));
}

/** The chance of ruin falls by a factor of e for each 1 / decay of bankroll. */
const decayOf = ({ ev, deviation }: Drift): number => (2 * ev) / deviation ** 2;

/** The chance of ever losing the bankroll, at fixed stakes. */
export const riskOfRuin = (drift: Drift, bankroll: number): number =>
  drift.deviation === 0 ? 0 : Math.min(1, Math.exp(-decayOf(drift) * bankroll));

/** The drift must be a winning one. */
export const bankrollForRisk = (drift: Drift, risk: number): number => -Math.log(risk) / decayOf(drift);

/** The chance of ending these rounds more than `loss` down, or of losing the bankroll on the way. */
function chanceDown(drift: Drift, loss: number, bankroll: number, rounds: number): number {
  const [won, spread] = [drift.ev * rounds, drift.deviation * Math.sqrt(rounds)];
  if (spread === 0) return 0;
  const endsDown = Math.exp(logNormalBelow((-loss - won) / spread));
  // By reflection, this is the chance of a path that touches ruin and would then have ended higher.
  const wouldRecover = Math.exp(
    -decayOf(drift) * bankroll + logNormalBelow((loss - 2 * bankroll + won) / spread),
  );
  return Math.min(1, endsDown + wouldRecover);
}

/** The chance of being behind after these rounds. A player who is ruined stays behind. */
export const chanceBehind = (drift: Drift, bankroll: number, rounds: number): number =>
  chanceDown(drift, 0, bankroll, rounds);

/** The chance of losing the bankroll at some time within these rounds. */
export const tripRisk = (drift: Drift, bankroll: number, rounds: number): number =>
  chanceDown(drift, bankroll, bankroll, rounds);

/** The chance of winning `goal` before losing the bankroll. */
export function chanceOfGoal(drift: Drift, bankroll: number, goal: number): number {
  if (drift.deviation === 0) return 0;
  const decay = decayOf(drift);
  if (decay === 0) return bankroll / (bankroll + goal);
  // For a losing drift both sides are scaled down first, so that neither overflows.
  const share = Math.expm1(-Math.abs(decay) * bankroll) / Math.expm1(-Math.abs(decay) * (bankroll + goal));
  return decay > 0 ? share : Math.exp(decay * goal) * share;
}
