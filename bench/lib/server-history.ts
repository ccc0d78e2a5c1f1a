import { randomBytes, randomInt } from "node:crypto";
import { rulebook } from "../../src/games/index.ts";
import { openStore } from "../../src/server/store/open.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../src/table/live/protocol.ts";
import { reduceLive } from "../../src/table/live/reduce.ts";
import { type LiveCommand, type LiveEvent, newLiveState, saveLiveState } from "../../src/table/live/state.ts";
import { DEFAULT_LIMITS, nextRoundNumber, playerInTurn } from "../../src/table/state.ts";

export const ROUNDS_A_TABLE = 100;
const NAMES = [..."ABCDEFG"];

/** A full Blackjack table that played its rounds and closed. */
function finishedTable() {
  const settings = { book: rulebook("blackjack"), limits: DEFAULT_LIMITS, clockSeconds: 20 };
  let state = newLiveState(settings, randomBytes(32).toString("hex"));
  const events: LiveEvent[] = [];
  const send = (command: LiveCommand) => {
    const after = reduceLive(state, command, 0);
    state = after.state;
    events.push(...after.events);
  };
  for (const player of NAMES) send({ type: "sit", player });
  for (let round = 1; round <= ROUNDS_A_TABLE; round = nextRoundNumber(state.table)) {
    for (const player of NAMES) send({ type: "bet", player, round, bet: 1 });
    send({ type: "deal", round });
    while (playerInTurn(state.table) !== null) send({ type: "timeout", decision: state.table.decision });
  }
  send({ type: "close" });
  return { state, events };
}

/** Stores the rounds, ledger and proofs of closed tables. Their codes are random, so new rows fall among them. */
export async function storeHistory(data: string, tables: number): Promise<void> {
  const store = await openStore({ data });
  const { state, events } = finishedTable();
  const save = JSON.stringify(saveLiveState(state));
  const purses = new Map(state.table.players.map(({ name, purse }) => [name, purse]));
  for (let stored = 0; stored < tables; ) {
    const code = Array.from(
      { length: CODE_LENGTH },
      () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
    ).join("");
    const info = { code, game: "blackjack", host: null, seated: 0, seats: NAMES.length };
    if (await store.create({ info, listed: false, closed: true, version: 0, save, purses }, events, "bench"))
      stored++;
  }
  await store.close();
}
