import { DatabaseSync } from "@photostructure/sqlite";
import { seedFromText } from "../../../src/core/random.ts";
import { rulebook } from "../../../src/games/index.ts";
import { reduceLive } from "../../../src/table/live/reduce.ts";
import { newLiveState, saveLiveState } from "../../../src/table/live/state.ts";
import { nextRoundNumber, roundInPlay } from "../../../src/table/state.ts";

/** One of them shares a name with the house's account. */
const PLAYERS = ["house", "Zoë'; --"];

/** A real live table, whose every step goes to the store. */
export class StoredPlay {
  version = 0;

  constructor(store, code, game = "blackjack") {
    Object.assign(this, { store, code, game });
    const book = rulebook(game, { rules: game === "seven-and-a-half" ? { bank: "player" } : {} });
    this.state = newLiveState({ book, limits: { min: 1, max: 1000 }, clockSeconds: 20 }, seedFromText(code));
  }

  static async open(store, code, game?) {
    const table = new StoredPlay(store, code, game);
    table.lease = await store.create(table.row(0), [], "first");
    for (const player of PLAYERS) await table.send({ type: "sit", player });
    return table;
  }

  row(version = this.version + 1) {
    return {
      info: { code: this.code, game: this.game, host: null, seated: 2, seats: 7 },
      listed: false,
      closed: this.state.closed,
      version,
      save: JSON.stringify(saveLiveState(this.state)),
      purses: new Map(this.state.table.players.map(({ name, purse }) => [name, purse])),
    };
  }

  async send(command) {
    const { state, events } = reduceLive(this.state, command, 0);
    this.state = state;
    await this.store.commit(this.lease, this.row(), events);
    this.version++;
  }

  async play(rounds, stake = 5) {
    for (let played = 0; played < rounds; played++) {
      const round = nextRoundNumber(this.state.table);
      for (const { name: player, purse } of this.state.table.players) {
        if (purse < 100) await this.send({ type: "refill", player });
        if (player === this.state.table.banker) continue;
        const bet = Math.min(stake, Math.floor(purse / 100) || stake);
        await this.send({ type: "bet", player, round, bet, entropy: seedFromText(player) });
      }
      do await this.send({ type: "timeout", decision: this.state.table.decision });
      while (roundInPlay(this.state.table));
    }
    return this;
  }
}

export function runSqlite(file, text) {
  const db = new DatabaseSync(file, { enableForeignKeyConstraints: false });
  try {
    db.exec(text);
  } finally {
    db.close();
  }
}
