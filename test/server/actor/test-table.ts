import pino from "pino";
import { onTestFinished, vi } from "vitest";
import { computerMove } from "../../../src/analysis/players/computer.ts";
import { TableActor } from "../../../src/server/actor/actor.ts";
import { openingTransaction } from "../../../src/server/actor/members.ts";
import { restoreActorState, tableWriteOf } from "../../../src/server/actor/state.ts";
import { readSettings } from "../../../src/server/common/settings.ts";

const CODE = "ABCDEF";

export const passSeconds = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A table's actor on a fake clock, with no sockets and a store that keeps only the latest save. */
export class TestTable {
  /** The latest that anyone was sent. */
  snapshot;
  save: string;
  #actor: TableActor;
  #limits;
  #tokens = new Map<string, string>();
  #connections = new Map();

  constructor(save: string, limits = {}) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    this.save = save;
    this.#limits = { ...readSettings({}, {}).limits, ...limits };
  }

  /** The first name is the founder's. */
  static async gather([founder, ...others]: string[], settings = {}, limits = {}) {
    const { tx, token } = openingTransaction({ game: "caribbean21", name: founder, ...settings });
    const table = new TestTable(tableWriteOf(CODE, 0, tx.state).save, limits);
    table.#tokens.set(founder, token);
    await table.restart();
    for (const name of [founder, ...others]) await table.join(name);
    return table;
  }

  /** Rebuilds the table from its save, with nobody connected. */
  async restart() {
    await this.#actor?.stop("restarting");
    const store = {
      commit: async (_lease, row) => {
        this.save = row.save;
      },
      release: async () => {},
    };
    const channel = {
      broadcast: (snapshot) => {
        this.snapshot = snapshot;
      },
      close() {},
    };
    const claimed = { lease: { code: CODE, epoch: 1 }, version: 0, state: restoreActorState(this.save) };
    this.#actor = new TableActor(claimed, channel, {
      store,
      limits: this.#limits,
      computerMove,
      log: pino({ level: "silent" }),
    });
    await this.#actor.start();
  }

  /** Joins, or returns with the same token as before. Resolves to the welcome. */
  async join(name: string, request = {}) {
    const connection = { send: vi.fn(), end() {} };
    await this.#actor.join(connection, { name, token: this.#tokens.get(name), ...request });
    const [, welcome] = connection.send.mock.calls[0];
    this.#tokens.set(name, welcome.token);
    this.#connections.set(name, connection);
    return welcome;
  }

  drop(name: string) {
    return this.#actor.drop(this.#connections.get(name));
  }

  /** Sends a command without waiting for an answer to it. */
  post(name: string, command: object) {
    return this.#actor.receive(this.#connections.get(name), command);
  }

  messagesTo(name: string) {
    return this.#connections.get(name).send.mock.calls;
  }

  lastMessageTo(name: string) {
    return this.#connections.get(name).send.mock.lastCall;
  }

  /** Resolves to "ack", or to the refusal's code. */
  async send(name: string, command: object) {
    const connection = this.#connections.get(name);
    const id = crypto.randomUUID().slice(0, 8);
    await this.post(name, { id, ...command });
    const [type, { code }] = connection.send.mock.calls.find(([, message]) => message.id === id);
    return code ?? type;
  }

  bet(name: string, bet: number | null = 10) {
    return this.send(name, { type: "bet", round: this.snapshot.nextRound, bet });
  }

  purseOf(name: string) {
    return this.snapshot.players.find((player) => player.name === name)?.purse;
  }
}
