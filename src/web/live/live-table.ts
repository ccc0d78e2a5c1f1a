import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { batch, computed, signal } from "@preact/signals";
import type { Move } from "../../core/moves.ts";
import { knowsRules } from "../../games/index.ts";
import {
  type ClientCommand,
  type JoinRequest,
  LATER_RULES_PROTOCOL,
  type LiveSnapshot,
  type RefusalCode,
  RefusalError,
  type ServerMessages,
} from "../../table/live/protocol.ts";
import type { TableConnection } from "../play/state/connection.ts";
import { refusalText, troubleText } from "./api.ts";
import { hasLeft, keepToken, noteLeaving, tokenFor } from "./identity.ts";
import { TableNews } from "./news.ts";
import { ShuffleCheck } from "./shuffle-check.ts";
import { Socket } from "./socket.ts";
import { awaitNextRound, followRounds } from "./unsettled-rounds.tsx";

const RETRY_MS = { first: 400, longest: 8000 };
const REFUSAL_MS = 5000;

const ENDINGS = ["not-found", "removed", "closed", "replaced", "failed", "left", "outdated"] as const;
export type Ending = (typeof ENDINGS)[number];
const isEnding = (name: string | undefined): name is Ending => ENDINGS.some((ending) => ending === name);

/** Trying again would not help: the table wants a name, or another one. */
const BACK_TO_THE_DOOR: readonly RefusalCode[] = ["bad-token", "name-taken", "bad-input"];

export interface Link {
  readonly state: "unnamed" | "connecting" | "online" | Ending;
  /** Why the last attempt to join failed. */
  readonly why?: string | undefined;
}

type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;

const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** The deadline as this device's clock tells it, however wrong that clock is. */
function onOwnClock(table: LiveSnapshot): LiveSnapshot {
  const { countdown, now } = table;
  return {
    ...table,
    countdown: countdown && { ...countdown, deadline: countdown.deadline - now + Date.now() },
  };
}

/** Whether this page has the table's game and rules, and those of its latest shoe. A newer server may have more. */
const isKnown = ({ game, rules, proof }: LiveSnapshot): boolean =>
  knowsRules(game, rules) && knowsRules(game, proof?.rules);

/** A table on the server. It comes back by itself after a lost connection, and sends again what went unanswered. */
export class LiveTable implements TableConnection {
  readonly code: string;
  readonly check: ShuffleCheck;
  readonly news = new TableNews();
  /** Set when the table gives this player's bet back, until their circle has been emptied. */
  readonly betReturned = signal(false);
  readonly link = signal<Link>({ state: "unnamed" });
  readonly me = signal("");
  readonly latest = signal<LiveSnapshot | undefined>(undefined);
  /** Only for screens shown once there is a `latest`. */
  readonly snapshot = computed(() => {
    if (!this.latest.value) throw new Error("The table has not been joined.");
    return this.latest.value;
  });
  readonly #refusal = signal<string | undefined>(undefined);
  readonly live = computed(() => ({ away: this.latest.value?.away ?? [], refusal: this.#refusal.value }));
  readonly #unanswered = new Map<string, { command: ClientCommand; answer(accepted: boolean): void }>();
  #socket: Socket | undefined;
  #request: JoinRequest = {};
  #failures = 0;
  #retry: number | undefined;
  #refusalTimer: number | undefined;

  constructor(code: string) {
    this.code = code;
    this.check = new ShuffleCheck(code);
    if (hasLeft(code)) this.link.value = { state: "left" };
    else if (tokenFor(code)) this.join();
  }

  /** A newcomer's token is stored before it is sent, so a join whose answer is lost still leads to that seat. */
  join(request = this.#request): void {
    this.#hangUp({ state: "connecting", why: this.#failures > 0 ? this.link.peek().why : undefined });
    this.#request = request;
    const token = tokenFor(this.code) ?? randomHex(24);
    keepToken(this.code, token);
    this.#socket = new Socket(
      this.code,
      { ...request, token },
      {
        welcome: (welcome) => this.#welcome(welcome),
        table: (table) => (isKnown(table) ? this.#show(table) : this.#hangUp({ state: "outdated" })),
        ack: ({ id }) => this.#answer(id, true),
        refused: ({ id, code }) => {
          this.#complain(refusalText(code));
          this.#answer(id ?? "", false);
        },
        goodbye: ({ reason }) => (isEnding(reason) ? this.#end(reason) : this.#retryLater(undefined)),
        lost: (error) => this.#lost(error),
      },
    );
  }

  /** Tries at once if a retry is being waited for, and otherwise checks that the connection is still there. */
  wake(): void {
    if (this.#retry !== undefined) this.join();
    else this.#socket?.probe();
  }

  /** The seat is kept, and shown to the others as away. */
  disconnect(): void {
    this.#hangUp({ state: "left" });
    this.check.stop();
  }

  controls(player: string): boolean {
    return player === this.me.value;
  }

  /** No amount takes the bet back. */
  bet(_player: string, [bet]: readonly number[]): void {
    if (this.#awaits((command) => command.type === "bet" && command.bet === (bet ?? null))) return;
    const table = this.snapshot.peek();
    const entropy = randomHex(16);
    this.news.drop("bet");
    const answered = this.check.noteBet(table, entropy);
    if (bet !== undefined) awaitNextRound(table, this.me.peek());
    void this.send({ type: "bet", round: table.nextRound, bet: bet ?? null, entropy }).then(answered);
  }

  move(move: Move, decision: number): void {
    if (this.#awaits((command) => command.type === "move" && command.decision === decision)) return;
    void this.send({ type: "move", decision, move });
  }

  refill(): void {
    if (!this.#awaits(({ type }) => type === "refill")) void this.send({ type: "refill" });
  }

  /** Whether the table accepted it. A refusal is also shown. */
  send(wanted: WithoutId<ClientCommand>): Promise<boolean> {
    const command = { ...wanted, id: randomHex(8) };
    this.#refusal.value = undefined;
    if (this.link.peek().state === "online") this.#socket?.send(command);
    return new Promise((answer) => this.#unanswered.set(command.id, { command, answer }));
  }

  #awaits(matches: (command: ClientCommand) => boolean): boolean {
    return [...this.#unanswered.values()].some(({ command }) => matches(command));
  }

  #answer(id: string, accepted: boolean): void {
    this.#unanswered.get(id)?.answer(accepted);
    this.#unanswered.delete(id);
  }

  #complain(message: string): void {
    clearTimeout(this.#refusalTimer);
    this.#refusal.value = message;
    this.#refusalTimer = window.setTimeout(() => (this.#refusal.value = undefined), REFUSAL_MS);
  }

  #welcome({ protocol, name, standIn }: ServerMessages["welcome"]): void {
    this.me.value = name;
    this.news.standIn = standIn;
    if (protocol > LATER_RULES_PROTOCOL) {
      this.#hangUp({ state: "outdated" });
      return;
    }
    for (const { command } of this.#unanswered.values()) {
      // Joining has seated the player again, so a `leave` that counted before must count once more.
      this.#socket?.send(command.type === "leave" ? { ...command, id: randomHex(8) } : command);
    }
  }

  /** Whether this player's bet has gone with no deal, and not at their own asking. */
  #wasBetReturned(before: LiveSnapshot | undefined, after: LiveSnapshot): boolean {
    const hasBet = ({ bets }: LiveSnapshot): boolean => bets.some(({ player }) => player === this.me.peek());
    if (before?.nextRound !== after.nextRound || !hasBet(before) || hasBet(after)) return false;
    return !this.#awaits(({ type }) => type === "bet" || type === "watch" || type === "leave");
  }

  #show(table: LiveSnapshot): void {
    this.#failures = 0;
    this.check.observe(table, this.me.peek());
    followRounds(table, this.me.peek());
    batch(() => {
      const before = this.latest.peek();
      const returned = this.#wasBetReturned(before, table);
      if (returned) this.betReturned.value = true;
      this.news.observe(before, table, this.me.peek(), returned);
      this.latest.value = onOwnClock(table);
      if (this.link.peek().state !== "online") this.link.value = { state: "online" };
    });
  }

  #lost(error: unknown): void {
    const code = error instanceof RefusalError ? error.code : undefined;
    if (isEnding(code)) this.#end(code);
    else if (code && BACK_TO_THE_DOOR.includes(code)) {
      keepToken(this.code, undefined);
      this.#hangUp({ state: "unnamed", why: troubleText(error) });
    } else this.#retryLater(troubleText(error));
  }

  #end(ending: Ending): void {
    this.#unanswered.clear();
    if (ending === "left") noteLeaving(this.code);
    this.#hangUp({ state: ending });
    if (ending === "closed") this.check.finish();
  }

  #retryLater(why: string | undefined): void {
    this.#hangUp({ state: "connecting", why });
    // The jitter keeps a restarted server from being met by everyone at once.
    const ms = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    this.#retry = window.setTimeout(() => this.join(), ms * (0.5 + Math.random() / 2));
  }

  #hangUp(link: Link): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#socket?.close();
    this.link.value = link;
  }
}
