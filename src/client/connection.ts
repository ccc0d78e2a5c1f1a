import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Card } from "../core/cards.ts";
import { badInput, type ErrorCode, UpcardError } from "../core/errors.ts";
import { validate } from "../core/schema.ts";
import type { SideStakes } from "../core/side-bets.ts";
import { knowsRules } from "../games/index.ts";
import {
  type ClientCommand,
  clientCommandSchema,
  IDS_REMEMBERED,
  type JoinRequest,
  LARGEST_MESSAGE_BYTES,
  LATER_RULES_PROTOCOL,
  type LiveSnapshot,
  REACTIONS,
  type ServerMessages,
} from "../table/live/protocol.ts";
import type { ServerApi } from "./server-api.ts";
import type { ShuffleCheck } from "./shuffle-check.ts";
import { TableSocket } from "./socket.ts";

const RETRY_MS = { first: 400, longest: 8000 };

const EXIT_REASONS = ["not-found", "removed", "closed", "replaced", "failed", "left", "outdated"] as const;
export type ExitReason = (typeof EXIT_REASONS)[number];
const isExitReason = (name: string | undefined): name is ExitReason =>
  EXIT_REASONS.some((reason) => reason === name);

/** Refusals of the name or the token, which a retry would not cure. */
const JOIN_REFUSALS: readonly ErrorCode[] = ["bad-token", "name-taken", "bad-input"];

/** It is `refused` if the table would not have the name or the token. Only `connecting` changes by itself. */
export type ConnectionState = "connecting" | "online" | "refused" | "disconnected" | ExitReason;

export interface ConnectionListeners {
  /** `cause` is why the last attempt to join failed. */
  state(state: ConnectionState, cause?: unknown): void;
  welcome(welcome: ServerMessages["welcome"]): void;
  /** The deadline is by this device's clock. */
  table(table: LiveSnapshot): void;
  reaction(reaction: ServerMessages["reaction"]): void;
}

type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;
export type CommandRequest = WithoutId<ClientCommand>;

interface PendingCommand {
  command: ClientCommand;
  /** Whether it has gone out on the present socket. */
  isSent: boolean;
  resolve(): void;
  reject(error: UpcardError): void;
}

const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** A newcomer makes their own token, so that they keep their seat even if the reply to their join is lost. */
export const newToken = (): string => randomHex(24);

function withLocalDeadline(table: LiveSnapshot): LiveSnapshot {
  const { countdown, now } = table;
  return {
    ...table,
    countdown: countdown && { ...countdown, deadline: countdown.deadline - now + Date.now() },
  };
}

/** Whether this release has the table's game and rules, and those of its latest shoe. A newer server may have more. */
const isKnown = ({ game, rules, proof }: LiveSnapshot): boolean =>
  knowsRules(game, rules) && knowsRules(game, proof?.rules);

/**
 * The connection to a live table, for the page and for `upcard/client` alike. It reconnects by itself, resends the
 * commands that went unanswered, adds entropy to each bet, and has each shuffle checked.
 */
export class LiveConnection {
  readonly #server: ServerApi;
  readonly #shuffleCheck: ShuffleCheck;
  readonly #listeners: ConnectionListeners;
  readonly #pending = new Set<PendingCommand>();
  #state: ConnectionState = "disconnected";
  #socket: TableSocket | undefined;
  #request: JoinRequest = {};
  #name = "";
  /** By round and place. A screen that lags may still be showing the round before. */
  readonly #ownCards = new Map<number, Map<number, Card>>();
  #failures = 0;
  #cause: unknown;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(server: ServerApi, shuffleCheck: ShuffleCheck, listeners: ConnectionListeners) {
    this.#server = server;
    this.#shuffleCheck = shuffleCheck;
    this.#listeners = listeners;
  }

  /** How many attempts to join have failed since the last that did not. */
  get failures(): number {
    return this.#failures;
  }

  join(request = this.#request): void {
    this.#request = request;
    this.#closeSocket();
    this.#socket = new TableSocket(this.#server, this.#shuffleCheck.code, request, {
      welcome: (welcome) => this.#welcome(welcome),
      cards: (told) => this.#learn(told),
      table: (table) => (isKnown(table) ? this.#show(table) : this.#end("outdated")),
      ack: ({ id }) => this.#take(id)?.resolve(),
      // A newer server may have more reactions.
      reaction: (sent) => REACTIONS.includes(sent.reaction) && this.#listeners.reaction(sent),
      refused: ({ id, code, message }) => this.#take(id)?.reject(new UpcardError(code, message)),
      goodbye: ({ reason }) => (isExitReason(reason) ? this.#end(reason) : this.retryLater()),
      lost: (error) => this.#lost(error),
    });
    this.#setState("connecting", this.#failures > 0 ? this.#cause : undefined);
  }

  retryLater(cause?: unknown): void {
    this.#closeSocket();
    // Exponential backoff. The jitter stops every player from reconnecting to a restarted server at once.
    const ms = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.join(), ms * (0.5 + Math.random() / 2));
    this.#setState("connecting", cause);
  }

  /** Runs a scheduled retry at once. If there is none, checks that the connection is still alive. */
  wake(): void {
    if (this.#retry !== undefined) this.join();
    else this.#socket?.probe();
  }

  /** The player keeps their seat, and the others see them as away. */
  disconnect(): void {
    this.#shuffleCheck.stop();
    this.#end("disconnected");
  }

  /** Resolves once the command is durable, and rejects with the table's refusal. */
  async send(request: CommandRequest): Promise<void> {
    const command = validate(clientCommandSchema, { ...request, id: randomHex(8) }, "the command");
    // The server would end the connection, and the command would be sent again for ever. Text takes up to 3 bytes a unit.
    if (JSON.stringify(command).length > LARGEST_MESSAGE_BYTES / 3)
      throw badInput("The command is too long.");
    if (this.#state !== "online" && this.#state !== "connecting") throw this.#endedError();
    return new Promise((resolve, reject) => {
      this.#pending.add({ command, isSent: false, resolve, reject });
      this.#sendNext();
    });
  }

  /** Bets on the round after `table`. A bet of `null` takes it back. */
  async bet(
    table: LiveSnapshot,
    stakes: { bet: number | null; sides?: SideStakes | undefined },
  ): Promise<void> {
    const entropy = randomHex(16);
    const answered = this.#shuffleCheck.recordEntropy(table, entropy);
    try {
      await this.send({ type: "bet", round: table.nextRound, ...stakes, entropy });
      answered(true);
    } catch (error) {
      // A bet that got no answer may have been taken.
      if ((error as UpcardError).code !== "disconnected") answered(false);
      throw error;
    }
  }

  /** Resolves to the key with which `player` can return, once. It is made here, so a repeat of the command is safe. */
  async letBack(player: string): Promise<string> {
    const returnKey = newToken();
    await this.send({ type: "let-back", player, returnKey });
    return returnKey;
  }

  /** The face-down card that this person was dealt at this place in a round, if they have been told it. */
  ownCard(round: number, dealt: number): Card | undefined {
    return this.#ownCards.get(round)?.get(dealt);
  }

  isPending(matches: (command: ClientCommand) => boolean = () => true): boolean {
    return [...this.#pending].some(({ command }) => matches(command));
  }

  /** A server remembers only so many ids, so a repeat of more commands than that could run some twice. */
  #sendNext(): void {
    for (const pending of this.#state === "online" ? [...this.#pending].slice(0, IDS_REMEMBERED) : []) {
      if (!pending.isSent) this.#socket?.send(pending.command);
      pending.isSent = true;
    }
  }

  #take(id: string | null): PendingCommand | undefined {
    const found = [...this.#pending].find(({ command }) => command.id === id);
    if (found) this.#pending.delete(found);
    this.#sendNext();
    return found;
  }

  #learn({ round, cards }: ServerMessages["cards"]): void {
    const known = this.#ownCards.get(round) ?? new Map<number, Card>();
    for (const { dealt, card } of cards) known.set(dealt, card);
    this.#ownCards.set(round, known);
    for (const old of this.#ownCards.keys()) if (old < round - 1) this.#ownCards.delete(old);
  }

  #welcome(welcome: ServerMessages["welcome"]): void {
    this.#name = welcome.name;
    this.#listeners.welcome(welcome);
    if (welcome.protocol > LATER_RULES_PROTOCOL) this.#end("outdated");
    for (const pending of this.#pending) {
      pending.isSent = false;
      // Joining has seated the player again, so a `leave` needs a new id, or the server would skip it as a repeat.
      if (pending.command.type === "leave") pending.command = { ...pending.command, id: randomHex(8) };
    }
  }

  #show(table: LiveSnapshot): void {
    const wasOnline = this.#state === "online";
    this.#state = "online";
    this.#failures = 0;
    this.#sendNext();
    // This comes first, because a listener may bet, and its entropy must follow the commitment into the log.
    this.#shuffleCheck.observe(table, this.#name);
    this.#listeners.table(withLocalDeadline(table));
    if (!wasOnline && this.#state === "online") this.#listeners.state("online");
  }

  #lost(error: unknown): void {
    const code = error instanceof UpcardError ? error.code : undefined;
    if (isExitReason(code)) this.#end(code, error);
    else if (code && JOIN_REFUSALS.includes(code)) this.#end("refused", error);
    else this.retryLater(error);
  }

  #end(state: ConnectionState, cause?: unknown): void {
    this.#closeSocket();
    this.#state = state;
    for (const { command, resolve, reject } of this.#pending) {
      // The answer to a `close` may be lost, and the table cannot be joined again to repeat it.
      if (command.type === "close" && state === "closed") resolve();
      else reject(this.#endedError());
    }
    this.#pending.clear();
    if (state === "closed") this.#shuffleCheck.finish();
    this.#setState(state, cause);
  }

  #endedError(): UpcardError {
    return new UpcardError(
      "disconnected",
      `The table gave no answer, as the connection has ended: ${this.#state}.`,
    );
  }

  #closeSocket(): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#socket?.close();
  }

  #setState(state: ConnectionState, cause: unknown): void {
    this.#state = state;
    this.#cause = cause;
    this.#listeners.state(state, cause);
  }
}
