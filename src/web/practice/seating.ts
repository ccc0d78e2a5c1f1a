// The table at which a plan is practised: its limits, its purse and who sits where.
import type { Plan } from "../../analysis/counting/plan.ts";
import { wagersOf } from "../../analysis/practice/wagers.ts";
import { chips, LARGEST_BET } from "../../core/chips.ts";
import type { Rulebook } from "../../core/game.ts";
import { rulebook } from "../../games/index.ts";
import { withoutSideBets } from "../../games/without-side-bets.ts";
import { computerName } from "../../table/computers.ts";
import { DEFAULT_LIMITS, nextRoundNumber, type TablePlayer, type TableState } from "../../table/state.ts";
import { at, wholeNumbers } from "../../util/data.ts";
import { freshTable, peopleAt } from "../play/state/table-settings.ts";

export const bookOfPlan = ({ game, rules }: Plan): Rulebook => withoutSideBets(rulebook(game, { rules }));

export const counterAt = (state: TableState): TablePlayer => at(peopleAt(state), 0);

const placedBy = (plan: Plan) => wagersOf(plan).filter((wager) => wager !== "leave");

/** The computers may have every seat that the plan's hands leave free. */
export const mostComputers = (plan: Plan): number =>
  Math.max(0, bookOfPlan(plan).seats - Math.max(...placedBy(plan).map(({ hands }) => hands)));

/** The computers with a seat of their own. Without any, one stands in for the counter, to play the rounds sat out. */
export const companyAt = (state: TableState): TablePlayer[] =>
  state.players.filter(({ computer, seats }) => computer && !counterAt(state).seats.includes(at(seats, 0)));

/** The bankroll, or ten of the plan's largest stakes if it could not cover one. */
export function startingPurse(plan: Plan): number {
  const largest = Math.max(...placedBy(plan).map(({ bet, hands }) => bet * hands));
  return plan.bankroll >= largest ? plan.bankroll : 10 * largest;
}

/** The counter sits last, as in the simulator. The shoe goes on, and the last round's cards are cleared away. */
export function withComputers(state: TableState, plan: Plan, computers: number): TableState {
  const needsStandIn = computers === 0 && placedBy(plan).some(({ bet }) => bet === 0);
  const players: TablePlayer[] = [
    { ...counterAt(state), seats: wholeNumbers(computers, state.book.seats - 1) },
  ];
  for (let seat = 0; seat < (needsStandIn ? 1 : computers); seat++) {
    const name = computerName((wanted) => players.some((player) => player.name === wanted));
    players.push({ name, computer: "sound", purse: chips(startingPurse(plan)), wins: 0, seats: [seat] });
  }
  return { ...state, players, round: null, record: null, earlierRounds: nextRoundNumber(state) - 1 };
}

export function tableFor(plan: Plan, name: string): TableState {
  const table = freshTable(bookOfPlan(plan), [name]);
  const bets = placedBy(plan).flatMap(({ bet }) => (bet > 0 ? bet : []));
  const limits = {
    min: Math.min(...bets),
    max: Math.min(LARGEST_BET, Math.max(DEFAULT_LIMITS.max, ...bets)),
  };
  const players = [{ ...counterAt(table), purse: chips(startingPurse(plan)) }];
  return withComputers({ ...table, limits, players }, plan, Math.min(plan.seats - 1, mostComputers(plan)));
}
