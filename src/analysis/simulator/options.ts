// Checks a simulation's options, and turns them into the spec that the kernel plays.

import * as v from "valibot";
import { isExactAmount } from "../../core/chips.ts";
import { checkKeys } from "../../core/schema.ts";
import { sideBetNamed } from "../../core/side-bets.ts";
import type { AnyGame, GameId, HouseRules } from "../../games/index.ts";
import { readHouseRules } from "../../games/query.ts";
import { at, isRecord } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import { basicStrategyFor } from "../chart/basic-strategy.ts";
import { assembleChart, type Chart } from "../chart/chart.ts";
import { holdsExceptions, layoutOf } from "../chart/layout.ts";
import { chartGapOf, takesEvenMoney } from "../chart/value.ts";
import { HAND_MOVES } from "../solver/hand-rules.ts";
import { type GameModel, modelFor } from "../solver/model.ts";
import { checkRange, checkWhole, refuse } from "./checks.ts";
import { compileGame } from "./compile.ts";
import { COUNTING_OPTION_NAMES, type CountingOptions, readCounting } from "./counting-options.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { CompiledGame } from "./kernel/compiled-game.ts";
import { BLOCK_ROUNDS, type BlockRange, type SimSpec } from "./kernel/spec.ts";
import type { SimSetup } from "./result.ts";

const DEFAULT_ROUNDS = 1e7;
const MAX_ROUNDS = 1e15;
const DEFAULT_RISK = 0.05;
const MIN_ERROR = 1e-7;
const MAX_SEED_LENGTH = 1000;

export interface SimOptions<G extends AnyGame = GameId> extends HouseRules<G>, CountingOptions {
  /** Ten million by default. With `standardError`, it is the most to play. */
  readonly rounds?: number | undefined;
  /** Play until the error of `ev` is this small, in units a round. */
  readonly standardError?: number | undefined;
  /** Random by default. The result reports it. */
  readonly seed?: string | number | undefined;
  readonly seats?: number | undefined;
  /** Side bets to make in every round, each as a share of the opening bet: `{ "21+3": 0.5 }`. */
  readonly sides?: Readonly<Record<string, number>> | undefined;
  /** As `solveChart` gives it, or the `chart` of a grade. Basic strategy by default. */
  readonly chart?: Chart | undefined;
  /** In units, for the risk of ruin. */
  readonly bankroll?: number | undefined;
  /** The risk of ruin for which a bankroll is found; 0.05 by default. */
  readonly risk?: number | undefined;
  /** Play only these blocks of a million rounds, numbered from 1, as one machine's share of a run. */
  readonly blocks?: BlockRange | undefined;
}

export interface PreparedSim {
  readonly spec: SimSpec;
  readonly compiled: CompiledGame;
  readonly setup: SimSetup;
  readonly blocks: BlockRange;
  /** The most rounds that will be played in these blocks. */
  readonly rounds: number;
  readonly standardError: number | null;
}

export const SIM_OPTION_NAMES: readonly (keyof SimOptions)[] = [
  "preset",
  "rules",
  "rounds",
  "standardError",
  "seed",
  "seats",
  "sides",
  "chart",
  ...COUNTING_OPTION_NAMES,
  "bankroll",
  "risk",
  "blocks",
];

/** The bankroll and risk that a result's figures are worked out for. */
export function readStakes({ bankroll, risk = DEFAULT_RISK }: Pick<SimOptions, "bankroll" | "risk">) {
  if (bankroll !== undefined && !(Number.isFinite(bankroll) && bankroll > 0))
    refuse({ code: "bankroll", given: bankroll });
  if (!(Number.isFinite(risk) && risk > 0 && risk < 1))
    refuse(`The risk must lie between 0 and 1, such as 0.05 for 5%, not ${quote(risk)}.`);
  return { bankroll: bankroll ?? null, risk };
}

function readLength({
  rounds,
  standardError,
  blocks,
  seed,
}: SimOptions): Omit<PreparedSim, "spec" | "compiled" | "setup"> {
  if (standardError !== undefined && !(Number.isFinite(standardError) && standardError >= MIN_ERROR)) {
    refuse({ code: "standard-error", given: standardError, least: MIN_ERROR });
  }
  const byDefault = standardError === undefined && blocks === undefined ? DEFAULT_ROUNDS : MAX_ROUNDS;
  const whole = checkRange({ code: "rounds", given: rounds ?? byDefault, least: 1, most: MAX_ROUNDS });
  const lastBlock = Math.ceil(whole / BLOCK_ROUNDS);
  if (blocks === undefined)
    return { blocks: [1, lastBlock], rounds: whole, standardError: standardError ?? null };
  if (!Array.isArray(blocks) || blocks.length !== 2)
    refuse(`Blocks are a first and a last number, such as [1, 100], not ${quote(blocks)}.`);
  if (seed === undefined) refuse("A range of blocks needs a seed, the same for every part of the run.");
  if (standardError !== undefined)
    refuse("A range of blocks has a fixed length. Leave out the standard error.");
  const first = checkWhole("The first block of a million rounds", blocks[0], 1, lastBlock);
  const last = checkWhole("The last block of a million rounds", blocks[1], first, lastBlock);
  const played = Math.min(whole, last * BLOCK_ROUNDS) - (first - 1) * BLOCK_ROUNDS;
  return { blocks: [first, last], rounds: played, standardError: null };
}

function readSeed(seed: unknown): string {
  if (seed === undefined) return at(crypto.getRandomValues(new BigUint64Array(1)), 0).toString(36);
  const text = Number.isFinite(seed) ? String(seed) : seed;
  if (typeof text === "string" && text.length > 0 && text.length <= MAX_SEED_LENGTH) return text;
  return refuse(`A seed is a number, or text of 1 to ${MAX_SEED_LENGTH} characters, not ${quote(seed)}.`);
}

const cellSchema = v.array(v.picklist(HAND_MOVES));
const rowSchema = v.object({ hand: v.string(), cells: v.array(cellSchema) });
const chartSchema = v.object({
  columns: v.array(v.string()),
  sections: v.array(v.object({ rows: v.array(rowSchema) })),
});

/** Lays a chart out for these rules, which need not be those that it was made for. */
function fitChart(model: GameModel, chart: unknown): Chart {
  if (!v.is(chartSchema, chart)) refuse(`Expected a chart, as solveChart gives it, not ${quote(chart)}.`);
  const layout = layoutOf(model);
  const rows = new Map(chart.sections.flatMap(({ rows }) => rows.map(({ hand, cells }) => [hand, cells])));
  const columns = layout.columns.map(({ name }) =>
    layout.rows.map(
      ({ hand, section }) =>
        rows.get(hand)?.[chart.columns.indexOf(name)] ??
        (holdsExceptions(section) ? [] : undefined) ??
        refuse(`The chart has no move for ${hand} against ${name}. Is it for another game?`),
    ),
  );
  return assembleChart(model, layout, columns);
}

function readSides({ book }: GameModel, sides: unknown): Pick<SimSpec, "sides"> {
  if (sides === undefined) return {};
  if (!isRecord(sides)) refuse(`Side bets are an object of shares by name, not ${quote(sides)}.`);
  const shares = Object.entries(sides).map(([name, share]) => {
    const { lines } = sideBetNamed(book.sideBets, name);
    if (typeof share !== "number" || !(share > 0 && share <= 1) || !isExactAmount(share))
      refuse(
        `A simulated side bet is a share of the opening bet, from 0.01 to 1 in hundredths, not ${quote(share)} on ${name}.`,
      );
    if (lines.some(({ pays }) => (Math.round(pays * 100) * Math.round(share * 100)) % 100 !== 0))
      refuse(
        `At ${share} of the opening bet, ${name} would win a fraction of a hundredth of it. Choose a rounder share.`,
      );
    return [name, share] as const;
  });
  return shares.length > 0 ? { sides: Object.fromEntries(shares.sort()) } : {};
}

/** Checks the options, and computes the chart and any indices. */
export function prepareSim<G extends AnyGame>(game: G, given: SimOptions<G> = {}): PreparedSim {
  checkKeys("option", given, SIM_OPTION_NAMES);
  const options = given as SimOptions;
  const book = readHouseRules(game, { preset: options.preset, rules: options.rules });
  const length = readLength(options);
  const stakes = readStakes(options);
  const seed = readSeed(options.seed);
  const seats = checkRange({
    code: "seats",
    title: book.game.words.title,
    given: options.seats ?? 1,
    least: 1,
    most: book.seats,
  });
  const model = modelFor(book);
  const sides = readSides(model, options.sides);
  const own = options.chart === undefined ? undefined : fitChart(model, options.chart);
  const chart = (): Chart => own ?? basicStrategyFor(model);
  const counting = readCounting(model, chart, seats, options);
  const common = { game: book.id, rules: book.storedRules, seats, seed, counting, ...sides };
  const spec = { ...common, chart: chart(), evenMoney: takesEvenMoney(model) };
  const chartGap = chartGapOf(model, spec.chart);
  const fingerprint = fingerprintOf(spec, chartGap.bestEv);
  return {
    spec,
    compiled: compileGame(model, spec),
    setup: { ...common, ...stakes, fingerprint, chartGap },
    ...length,
  };
}
