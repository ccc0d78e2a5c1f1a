import * as v from "valibot";
import { chips, toNumber } from "../core/chips.ts";
import { COMPUTER_STYLES } from "../core/computer.ts";
import { badInput } from "../core/errors.ts";
import type { OwnCard } from "../core/hidden.ts";
import { isHoleFaceDown } from "../core/round.ts";
import {
  betSchema,
  cardSchema,
  checkFormat,
  countSchema,
  nameSchema,
  openStored,
  seedSchema,
  sideStakesSchema,
  unsignedAmountSchema,
  validate,
} from "../core/schema.ts";
import { fullShoe, hiddenPosition } from "../core/shoe.ts";
import { type DefinedGame, gameNamed, rulebook } from "../games/index.ts";
import { replay } from "../history/record.ts";
import { recordSchema } from "../history/record-schema.ts";
import { roundInPlay, type TableState } from "./state.ts";

const FORMAT = "upcard-save";
const VERSION = 1;
/** A library table writes this version once it keeps a ledger, which an older release would drop. */
export const LEDGER_SAVE_VERSION = 2;

export const limitsSchema = v.pipe(
  v.object({ min: betSchema, max: betSchema }),
  v.check(
    ({ min, max }) => min >= 1 && min <= max,
    ({ input }) => `Expected 1 ≤ min ≤ max, but min is ${input.min} and max is ${input.max}`,
  ),
);

const saveSchema = v.object({
  game: v.string(),
  rules: v.unknown(),
  limits: limitsSchema,
  clock: v.nullable(v.object({ decisionMs: countSchema, stepMs: countSchema })),
  secret: seedSchema,
  shoe: v.object({
    seed: seedSchema,
    order: v.array(cardSchema),
    dealt: countSchema,
    discards: countSchema,
    faceDown: v.array(countSchema),
    cut: countSchema,
  }),
  shoeNumber: countSchema,
  players: v.array(
    v.object({
      name: nameSchema,
      purse: unsignedAmountSchema,
      seats: v.array(countSchema),
      wins: countSchema,
      computer: v.exactOptional(v.picklist(COMPUTER_STYLES)),
    }),
  ),
  houseWins: countSchema,
  banker: v.nullable(nameSchema),
  bets: v.array(
    v.object({
      seat: countSchema,
      player: nameSchema,
      bet: betSchema,
      sides: v.exactOptional(sideStakesSchema),
    }),
  ),
  record: v.nullable(recordSchema),
  earlierRounds: v.optional(countSchema, 0),
  decision: countSchema,
  deadline: v.nullable(v.number()),
});

/**
 * A whole table as plain JSON. Keep it private: it holds the order of the shoe. Only these two fields are a
 * contract.
 */
export interface TableSave {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION | typeof LEDGER_SAVE_VERSION;
}

/** The round itself is not saved, because `restoreState` replays it from its record. */
export function saveState({ book, round: _round, players, ...rest }: TableState): TableSave {
  const save = {
    format: FORMAT,
    version: VERSION,
    game: book.id,
    rules: book.storedRules,
    players: players.map((player) => ({ ...player, purse: toNumber(player.purse) })),
    ...rest,
  } as const;
  return save;
}

/** Describes the first way in which the parts of a save contradict each other. */
function findInconsistency(state: TableState): string | undefined {
  const { book, shoe, players, bets, banker } = state;
  const round = roundInPlay(state);
  if (shoe.order.toSorted().join() !== fullShoe(book).sort().join()) return "its shoe has the wrong cards";
  if (shoe.discards > shoe.dealt || shoe.dealt > shoe.order.length) return "its shoe is dealt past its end";
  if (shoe.faceDown.some((place) => place >= shoe.dealt)) return "a hole card was never dealt";
  const named = [...bets, ...(round?.boxes ?? [])].map(({ player }) => player).concat(banker ?? []);
  if (!named.every((name) => players.some((player) => player.name === name))) return "a player is missing";
  if (!round) return undefined;
  if (round.need.type !== "move") return "its round stops in the middle of a deal";
  const places = round.hands.flatMap(({ hidden }, hand): OwnCard["to"][] => (hidden ? [hand] : []));
  if (isHoleFaceDown(round.dealer)) places.push("bank");
  const hidden = places.map((to) => hiddenPosition(shoe, round, to));
  const onTable = shoe.order.filter(
    (_, place) => place >= shoe.discards && place < shoe.dealt && !hidden.includes(place),
  );
  const shown = [...round.hands, round.dealer].flatMap(({ cards }) => cards);
  const fits =
    onTable.sort().join() === shown.sort().join() && hidden.every((place) => shoe.faceDown.includes(place));
  return fits ? undefined : "its round does not fit its shoe";
}

export function restoreState(
  data: unknown,
  games: readonly DefinedGame[] = [],
  latest = VERSION,
): TableState {
  checkFormat(data, FORMAT, latest, "the saved table");
  const { game, rules, players, ...rest } = validate(saveSchema, data, "the saved table");
  const book = openStored("the saved table", () => rulebook(gameNamed(game, games), { rules }));
  const { record } = rest;
  const state: TableState = {
    book,
    players: players.map((player) => ({ ...player, purse: chips(player.purse) })),
    round: record && openStored("the saved table", () => replay(book, record)),
    ...rest,
  };
  const fault = findInconsistency(state);
  if (fault) throw badInput(`Cannot read the saved table: ${fault}.`);
  return state;
}
