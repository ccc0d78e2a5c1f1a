import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { batch, computed, signal } from "@preact/signals";
import { type ErrorCode, UpcardError } from "../../core/errors.ts";
import type { Move } from "../../core/moves.ts";
import { knowsRules } from "../../games/index.ts";
import {
  type ClientCommand,
  type JoinRequest,
  LATER_RULES_PROTOCOL,
  type LiveSnapshot,
  type ServerMessages,
} from "../../table/live/protocol.ts";
import type { BoxBet } from "../play/state/box-bets.ts";
import type { TableConnection } from "../play/state/connection.ts";
import { requestErrorText, serverRefusalText } from "./api.ts";
import { hasLeft, markLeft, saveToken, tokenFor } from "./identity.ts";
import { TableNews } from "./news.ts";
import { ShuffleCheck } from "./shuffle-check.ts";
import { TableSocket } from "./socket.ts";
import { awaitNextRound, trackRounds } from "./unsettled-rounds.tsx";

const RETRY_MS = { first: 400, longest: 8000 };
const REFUSAL_MS = 5000;

const EXIT_REASONS = ["not-found", "removed", "closed", "replaced", "failed", "left", "outdated"] as const;
export type ExitReason = (typeof EXIT_REASONS)[number];
const isExitReason = (name: string | undefined): name is ExitReason =>
  EXIT_REASONS.some((reason) => reason === name);

/** Refusals that a retry would not cure. The player goes back to the join page to give a name. */
const NAME_REFUSALS: readonly ErrorCode[] = ["bad-token", "name-taken", "bad-input"];

interface ConnectionStatus {
  /** A player is `unnamed` until they submit the join page. */
  readonly state: "unnamed" | "connecting" | "online" | ExitReason;
  /** Why the last attempt to join failed. */
  readonly problem?: string | undefined;
}

type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;

const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** Converts the deadline to this device's clock, which may differ from the server's. */
function withLocalDeadline(table: LiveSnapshot): LiveSnapshot {
  const { countdown, now } = table;
  return {
    ...table,
    countdown: countdown && { ...countdown, deadline: countdown.deadline - now + Date.now() },
  };
}

/** Whether this page has the table's game and rules, and those of its latest shoe. A newer server may have more. */
const isKnown = ({ game, rules, proof }: LiveSnapshot): boolean =>
  knowsRules(game, rules) && knowsRules(game, proof?.rules);

/** The connection to a table on the server. It reconnects by itself, and resends the commands that went unanswered. */
export class LiveTable implements TableConnection {
  readonly code: string;
  readonly shuffleCheck: ShuffleCheck;
  readonly news = new TableNews();
  /** True from when the table returns this player's bet until the screen has emptied their circle. */
  readonly betReturned = signal(false);
  readonly status = signal<ConnectionStatus>({ state: "unnamed" });
  readonly me = signal("");
  readonly latest = signal<LiveSnapshot | undefined>(undefined);
  /** The same as `latest`, but throws before the first snapshot arrives. */
  readonly snapshot = computed(() => {
    if (!this.latest.value) throw new Error("The table has not been joined.");
    return this.latest.value;
  });
  readonly #refusal = signal<string | undefined>(undefined);
  readonly live = computed(() => ({ away: this.latest.value?.away ?? [], refusal: this.#refusal.value }));
  readonly #pending = new Map<string, { command: ClientCommand; answer(accepted: boolean): void }>();
  #socket: TableSocket | undefined;
  #request: JoinRequest = {};
  #failures = 0;
  #retry: number | undefined;
  #refusalTimer: number | undefined;

  constructor(code: string) {
    this.code = code;
    this.shuffleCheck = new ShuffleCheck(code);
    if (hasLeft(code)) this.status.value = { state: "left" };
    else if (tokenFor(code)) this.join();
  }

  /** A newcomer's token is stored before it is sent, so that they keep their seat even if the reply is lost. */
  join(request = this.#request): void {
    this.#closeSocket({
      state: "connecting",
      problem: this.#failures > 0 ? this.status.peek().problem : undefined,
    });
    this.#request = request;
    const token = tokenFor(this.code) ?? randomHex(24);
    saveToken(this.code, token);
    this.#socket = new TableSocket(
      this.code,
      { ...request, token },
      {
        welcome: (welcome) => this.#welcome(welcome),
        table: (table) => (isKnown(table) ? this.#show(table) : this.#closeSocket({ state: "outdated" })),
        ack: ({ id }) => this.#answer(id, true),
        refused: ({ id, code }) => {
          this.#showRefusal(serverRefusalText(code));
          this.#answer(id ?? "", false);
        },
        goodbye: ({ reason }) => (isExitReason(reason) ? this.#end(reason) : this.#retryLater(undefined)),
        lost: (error) => this.#lost(error),
      },
    );
  }

  /** Runs a scheduled retry at once. If there is none, checks that the connection is still alive. */
  wake(): void {
    if (this.#retry !== undefined) this.join();
    else this.#socket?.probe();
  }

  /** The player keeps their seat, and the others see them as away. */
  disconnect(): void {
    this.#closeSocket({ state: "left" });
    this.shuffleCheck.stop();
  }

  controls(player: string): boolean {
    return player === this.me.value;
  }

  /** An empty list takes the bet back. */
  bet(_player: string, [box]: readonly BoxBet[]): void {
    const stakes = box ?? { bet: null };
    const isRepeat = (command: ClientCommand): boolean =>
      command.type === "bet" &&
      command.bet === stakes.bet &&
      JSON.stringify(command.sides) === JSON.stringify(box?.sides);
    if (this.#isPending(isRepeat)) return;
    const table = this.snapshot.peek();
    const entropy = randomHex(16);
    this.news.dismiss("bet");
    const answered = this.shuffleCheck.recordEntropy(table, entropy);
    if (box) awaitNextRound(table, this.me.peek());
    void this.send({ type: "bet", round: table.nextRound, ...stakes, entropy }).then(answered);
  }

  move(move: Move, decision: number): void {
    if (this.#isPending((command) => command.type === "move" && command.decision === decision)) return;
    void this.send({ type: "move", decision, move });
  }

  refill(): void {
    if (!this.#isPending(({ type }) => type === "refill")) void this.send({ type: "refill" });
  }

  /** Resolves to whether the table accepted the command. A refusal is also shown on screen. */
  send(request: WithoutId<ClientCommand>): Promise<boolean> {
    const command = { ...request, id: randomHex(8) };
    this.#refusal.value = undefined;
    if (this.status.peek().state === "online") this.#socket?.send(command);
    return new Promise((answer) => this.#pending.set(command.id, { command, answer }));
  }

  #isPending(matches: (command: ClientCommand) => boolean): boolean {
    return [...this.#pending.values()].some(({ command }) => matches(command));
  }

  #answer(id: string, accepted: boolean): void {
    this.#pending.get(id)?.answer(accepted);
    this.#pending.delete(id);
  }

  #showRefusal(message: string): void {
    clearTimeout(this.#refusalTimer);
    this.#refusal.value = message;
    this.#refusalTimer = window.setTimeout(() => (this.#refusal.value = undefined), REFUSAL_MS);
  }

  #welcome({ protocol, name, standIn }: ServerMessages["welcome"]): void {
    this.me.value = name;
    this.news.standIn = standIn;
    if (protocol > LATER_RULES_PROTOCOL) {
      this.#closeSocket({ state: "outdated" });
      return;
    }
    for (const { command } of this.#pending.values()) {
      // Joining has seated the player again, so a `leave` needs a new id, or the server would skip it as a repeat.
      this.#socket?.send(command.type === "leave" ? { ...command, id: randomHex(8) } : command);
    }
  }

  /** Whether this player's bet has disappeared without a deal, and without their asking for that. */
  #wasBetReturned(before: LiveSnapshot | undefined, after: LiveSnapshot): boolean {
    const hasBet = ({ bets }: LiveSnapshot): boolean => bets.some(({ player }) => player === this.me.peek());
    if (before?.nextRound !== after.nextRound || !hasBet(before) || hasBet(after)) return false;
    return !this.#isPending(({ type }) => type === "bet" || type === "watch" || type === "leave");
  }

  #show(table: LiveSnapshot): void {
    this.#failures = 0;
    this.shuffleCheck.observe(table, this.me.peek());
    trackRounds(table, this.me.peek());
    batch(() => {
      const before = this.latest.peek();
      const returned = this.#wasBetReturned(before, table);
      if (returned) this.betReturned.value = true;
      this.news.observe(before, table, this.me.peek(), returned);
      this.latest.value = withLocalDeadline(table);
      if (this.status.peek().state !== "online") this.status.value = { state: "online" };
    });
  }

  #lost(error: unknown): void {
    const code = error instanceof UpcardError ? error.code : undefined;
    if (isExitReason(code)) this.#end(code);
    else if (code && NAME_REFUSALS.includes(code)) {
      saveToken(this.code, undefined);
      this.#closeSocket({ state: "unnamed", problem: requestErrorText(error) });
    } else this.#retryLater(requestErrorText(error));
  }

  #end(reason: ExitReason): void {
    this.#pending.clear();
    if (reason === "left") markLeft(this.code);
    this.#closeSocket({ state: reason });
    if (reason === "closed") this.shuffleCheck.finish();
  }

  #retryLater(problem: string | undefined): void {
    this.#closeSocket({ state: "connecting", problem });
    // Exponential backoff. The jitter stops every player from reconnecting to a restarted server at once.
    const ms = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    this.#retry = window.setTimeout(() => this.join(), ms * (0.5 + Math.random() / 2));
  }

  #closeSocket(status: ConnectionStatus): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#socket?.close();
    this.status.value = status;
  }
}
