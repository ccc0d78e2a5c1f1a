import type { Card } from "../core/cards.ts";
import type { ComputerStyle } from "../core/computer.ts";
import { UpcardError } from "../core/errors.ts";
import { type Move, type MoveName, parseMove } from "../core/moves.ts";
import { checkKeys } from "../core/schema.ts";
import type { GameId, HouseRules } from "../games/index.ts";
import type { History } from "../history/history.ts";
import {
  checkListener,
  type MoveOptions,
  readMoveOptions,
  readStakes,
  type SeatBet,
} from "../table/arguments.ts";
import type { JoinRequest, LiveSnapshot, Reaction, Standings } from "../table/live/protocol.ts";
import type { Limits } from "../table/state.ts";
import { deepFreeze, type Frozen } from "../util/data.ts";
import { Emitter } from "../util/emitter.ts";
import { quote } from "../util/text.ts";
import { type CommandRequest, type ConnectionState, LiveConnection } from "./connection.ts";
import type { ShoeResult } from "./evidence.ts";
import type { ServerApi } from "./server-api.ts";
import { memoryLogStore, ShuffleCheck } from "./shuffle-check.ts";
import {
  eventsBetween,
  type LiveStatus,
  type LiveTableEvent,
  type LiveView,
  liveViewOf,
  type Turn,
  turnOf,
} from "./view.ts";

export interface LiveSettings<G extends GameId = GameId> extends HouseRules<G> {
  readonly limits?: Limits | undefined;
  /** For each decision, and for the betting window: 5 to 120, and 20 by default. */
  readonly clockSeconds?: number | undefined;
  /** Whether the server's lobby shows the table. */
  readonly listed?: boolean | undefined;
  /** Up to 32 characters. `null` takes the name away. */
  readonly tableName?: string | null | undefined;
}

export const SETTING_NAMES = ["preset", "rules", "limits", "clockSeconds", "listed", "tableName"];

interface ShuffleVerdict {
  /** Shoes that were dealt again from their seeds, and matched all that this client saw. */
  passed: number;
  failed: ShoeResult[];
  /** Shoes in use, or whose history could not be fetched. */
  unchecked: number;
}

/** A place at a table on a server. Each command resolves once it is durable, and rejects with an `UpcardError`. */
export interface LiveTable {
  readonly code: string;
  readonly name: string;
  /** It holds the seat and the purse. Keep it private, and give it to `joinTable` to come back. */
  readonly token: string;
  readonly status: LiveStatus;
  /** Your legal moves; none unless it is your turn. */
  readonly moves: MoveName[];
  /** What you have left to spend; 0 without a seat. */
  readonly purse: number;
  /** Every card that has been shown since the shuffle. */
  readonly seen: Card[];
  /** Waits until the table wants something of you. It gives `null` once you are no longer there. */
  nextTurn(): Promise<Turn | null>;
  /** Sets your bet for the next round, or takes it back with `null`. The server deals. */
  bet(bet: SeatBet | null): Promise<void>;
  /** Answers the decision that is open at the time of the call, or the one that you name. */
  play(move: Move, options?: MoveOptions | number): Promise<void>;
  refill(): Promise<void>;
  /** For a banker: has the computers bet, where no other person's bet would start the round. */
  callForBets(): Promise<void>;
  /** For a family's banker: gives the bank to the next seat. */
  passBank(): Promise<void>;
  sit(): Promise<void>;
  /** Gives up the seat, and stays. */
  watch(): Promise<void>;
  /** Gives up the seat, and ends the connection. A hand in play stands. */
  leave(): Promise<void>;
  /** Ends the connection, and keeps the seat for a time. */
  disconnect(): void;
  /** Shows a reaction to everyone at the table. More than 3 in 10 seconds are refused with `limit`. */
  react(reaction: Reaction): Promise<void>;
  /** These six are the host's. */
  addComputer(style?: ComputerStyle): Promise<void>;
  configure(settings: LiveSettings): Promise<void>;
  remove(player: string): Promise<void>;
  /** Revokes an absent person's token, and gives the `returnKey` with which they can join again, once. */
  letBack(player: string): Promise<string>;
  handOver(player: string): Promise<void>;
  close(): Promise<void>;
  /** A new copy at each call. */
  view(): LiveView;
  /** The view, frozen. It is the same object until something changes, and needs no `this`. */
  readonly snapshot: () => Frozen<LiveView>;
  /** Calls `listener` with each event, until you call the function that this returns. It needs no `this`. */
  readonly subscribe: (listener: (event: LiveTableEvent) => void) => () => void;
  history(): Promise<History>;
  /** What each player has won or lost, tonight and in all. */
  standings(): Promise<Standings>;
  /** Shoes are checked as they end. This checks any that are waiting, and sums up. */
  checkShuffles(): Promise<ShuffleVerdict>;
}

/** The first join fails after this many tries. Once it has succeeded, the client never gives up. */
const FIRST_JOIN_TRIES = 3;

/** The error for a request that got no answer from an Upcard server. A refusal is given back as it is. */
export function requestError(server: ServerApi, cause: unknown): UpcardError {
  if (cause instanceof UpcardError) return cause;
  const root = cause instanceof Error && cause.cause instanceof Error ? cause.cause : cause;
  const detail = root instanceof Error && root.message ? root.message : "no answer";
  const hint = "document" in globalThis ? " A page on another origin needs upcard serve --allow-origin." : "";
  return new UpcardError("unavailable", `Cannot reach ${server.url}: ${detail}.${hint}`, { cause });
}

export class ClientTable implements LiveTable {
  readonly code: string;
  readonly token: string;
  name = "";
  status: LiveStatus = "connecting";
  readonly #server: ServerApi;
  readonly #shuffleCheck: ShuffleCheck;
  readonly #connection: LiveConnection;
  readonly #events = new Emitter<LiveTableEvent>();
  /** It is set before `join` resolves, and so before any caller has this table. */
  #latest!: LiveSnapshot;
  #snapshot: Frozen<LiveView> | undefined;
  #cause: unknown;
  /** Whether anything has happened since `nextTurn` last answered. A turn that is let pass is not given again at once. */
  #hasNews = true;
  #waiting: (() => void)[] = [];

  private constructor(server: ServerApi, code: string, token: string) {
    this.code = code;
    this.token = token;
    this.#server = server;
    this.#shuffleCheck = new ShuffleCheck(server, code, memoryLogStore(), (results) =>
      this.#events.emit(results.map((result) => ({ type: "shuffle-check", ...result }))),
    );
    this.#connection = new LiveConnection(server, this.#shuffleCheck, {
      welcome: ({ name }) => {
        this.name = name;
      },
      table: (table) => this.#show(table),
      reaction: ({ player, reaction }) => this.#events.emit([{ type: "reaction", player, reaction }]),
      state: (state, cause) => this.#setState(state, cause),
    });
  }

  static async join(
    server: ServerApi,
    code: string,
    request: JoinRequest & { token: string },
  ): Promise<LiveTable> {
    const table = new ClientTable(server, code, request.token);
    const connection = table.#connection;
    connection.join(request);
    while (table.status === "connecting" && connection.failures < FIRST_JOIN_TRIES) await table.#nextChange();
    if (table.status === "online") return table;
    const error =
      table.status === "outdated"
        ? new UpcardError("unavailable", "This table needs a later release of Upcard.")
        : requestError(server, table.#cause);
    connection.disconnect();
    throw error;
  }

  get moves(): MoveName[] {
    const { inTurn, turn } = this.#latest;
    return inTurn === this.name && turn ? [...turn.moves] : [];
  }

  get purse(): number {
    return this.#latest.players.find(({ name }) => name === this.name)?.purse ?? 0;
  }

  get seen(): Card[] {
    return [...this.#latest.seen];
  }

  async nextTurn(): Promise<Turn | null> {
    for (; this.status === "online" || this.status === "connecting"; await this.#nextChange()) {
      const isReady = this.status === "online" && this.#hasNews && !this.#connection.isPending();
      const turn = isReady && turnOf(this.#latest, this.name);
      if (!turn) continue;
      this.#hasNews = false;
      return turn;
    }
    return null;
  }

  async bet(given: SeatBet | null): Promise<void> {
    const { bet, sides } = readStakes(given);
    if (bet !== null && !Number.isFinite(bet))
      throw new UpcardError("bad-bet", `A bet is a whole number of chips, not ${quote(bet)}.`);
    return this.#answered(this.#connection.bet(this.#latest, sides ? { bet, sides } : { bet }));
  }

  async play(move: Move, options?: MoveOptions | number): Promise<void> {
    const { player = this.name, decision = this.#latest.decision } = readMoveOptions(options);
    if (player !== this.name)
      throw new UpcardError("illegal-move", `This client moves for ${quote(this.name)} alone.`);
    return this.#send({ type: "move", decision, move: parseMove(move) });
  }

  refill(): Promise<void> {
    return this.#send({ type: "refill" });
  }

  callForBets(): Promise<void> {
    return this.#send({ type: "call-for-bets" });
  }

  passBank(): Promise<void> {
    return this.#send({ type: "pass-bank" });
  }

  addComputer(style: ComputerStyle = "sound"): Promise<void> {
    return this.#send({ type: "add-computer", style });
  }

  sit(): Promise<void> {
    return this.#send({ type: "sit" });
  }

  watch(): Promise<void> {
    return this.#send({ type: "watch" });
  }

  leave(): Promise<void> {
    return this.#send({ type: "leave" });
  }

  disconnect(): void {
    if (this.status === "online" || this.status === "connecting") this.#connection.disconnect();
  }

  react(reaction: Reaction): Promise<void> {
    return this.#send({ type: "react", reaction });
  }

  async configure(settings: LiveSettings): Promise<void> {
    checkKeys("setting", settings, SETTING_NAMES);
    return this.#send({ type: "configure", ...settings });
  }

  remove(player: string): Promise<void> {
    return this.#send({ type: "remove", player });
  }

  letBack(player: string): Promise<string> {
    return this.#answered(this.#connection.letBack(player));
  }

  handOver(player: string): Promise<void> {
    return this.#send({ type: "hand-over", player });
  }

  close(): Promise<void> {
    return this.#send({ type: "close" });
  }

  view(): LiveView {
    return liveViewOf(this.#latest, this.name, this.status, (round, dealt) =>
      this.#connection.ownCard(round, dealt),
    );
  }

  readonly snapshot = (): Frozen<LiveView> => {
    this.#snapshot ??= deepFreeze(this.view());
    return this.#snapshot;
  };

  readonly subscribe = (listener: (event: LiveTableEvent) => void): (() => void) => {
    checkListener(listener);
    return this.#events.subscribe(listener);
  };

  history(): Promise<History> {
    return this.#server.fetchHistory(this.code).then(
      (history) => history as History,
      (error) => Promise.reject(requestError(this.#server, error)),
    );
  }

  standings(): Promise<Standings> {
    return this.#server
      .fetchStandings(this.code)
      .catch((error) => Promise.reject(requestError(this.#server, error)));
  }

  async checkShuffles(): Promise<ShuffleVerdict> {
    await this.#shuffleCheck.checkNow();
    const { passed, findings, shoes } = this.#shuffleCheck.log;
    // A table that has contradicted itself has failed, though its shoe is still in use.
    const contradicted = shoes.flatMap(({ number: shoe, commitment, seed = null, rounds, fault }) =>
      fault ? [{ shoe, commitment, seed, rounds: rounds.length, mixed: false, fault }] : [],
    );
    const failed = [...findings.filter(({ fault }) => fault), ...contradicted];
    return {
      passed,
      failed: structuredClone(failed),
      unchecked: shoes.filter(({ proof, fault }) => proof && !fault).length,
    };
  }

  #send(request: CommandRequest): Promise<void> {
    return this.#answered(this.#connection.send(request));
  }

  /** After a refusal the same turn is due again. */
  #answered<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return answer.finally(() => this.#wake());
  }

  #nextChange(): Promise<void> {
    return new Promise((resume) => this.#waiting.push(resume));
  }

  #wake(): void {
    this.#hasNews = true;
    for (const resume of this.#waiting.splice(0)) resume();
  }

  #show(table: LiveSnapshot): void {
    const events = this.#latest ? eventsBetween(this.#latest, table) : [];
    this.#latest = table;
    this.#changed([...events, { type: "update" }]);
  }

  #setState(state: ConnectionState, cause: unknown): void {
    if (state === "failed") {
      // A table that failed is rebuilt from its last durable state at the next join.
      this.#connection.retryLater();
      return;
    }
    const events = state === this.status ? [] : [{ type: "status", status: state } as const];
    this.status = state;
    this.#cause = cause;
    this.#changed(events);
  }

  #changed(events: readonly LiveTableEvent[]): void {
    if (events.length > 0) this.#snapshot = undefined;
    this.#wake();
    this.#events.emit(events);
  }
}
