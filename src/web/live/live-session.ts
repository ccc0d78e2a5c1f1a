import { batch, computed, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import {
  type CommandRequest,
  type ConnectionState,
  type ExitReason,
  LiveConnection,
  newToken,
} from "../../client/connection.ts";
import {
  type LogStore,
  ShuffleCheck,
  type ShuffleLog,
  shuffleLogSchema,
} from "../../client/shuffle-check.ts";
import type { Card } from "../../core/cards.ts";
import type { UpcardError } from "../../core/errors.ts";
import type { Move } from "../../core/moves.ts";
import type {
  ClientCommand,
  JoinRequest,
  LiveSnapshot,
  Reaction,
  SeatClaim,
} from "../../table/live/protocol.ts";
import { liveText } from "../i18n/screens.ts";
import type { BoxBet } from "../play/state/box-bets.ts";
import type { TableConnection } from "../play/state/connection.ts";
import { requestErrorText, server, serverRefusalText } from "./api.ts";
import { hasLeft, markLeft, saveToken, tokenFor } from "./identity.ts";
import { TableNews } from "./news.ts";
import { ReactionFeed } from "./reaction-feed.ts";
import { SharedStorageItem } from "./shared-storage.ts";
import { awaitNextRound, trackRounds } from "./unsettled-rounds.tsx";

const REFUSAL_MS = 5000;
const KEPT_SHUFFLE_LOGS = 20;

interface SessionStatus {
  /** A player is `unnamed` until they submit the join page. */
  readonly state: "unnamed" | "connecting" | "online" | ExitReason;
  /** Why the last attempt to join failed. */
  readonly problem?: string | undefined;
}

export interface ShuffleStatus {
  readonly log: ShuffleLog;
  readonly isDelayed: boolean;
}

const storedLogs = new SharedStorageItem(
  "live-shuffles",
  v.looseObject({ version: v.literal(1), tables: v.array(shuffleLogSchema) }),
  { version: 1, tables: [] },
);

/** The evidence is kept in the browser, so that a reload between a commitment and its seed loses none of it. */
const logStore: LogStore = {
  read: (code) => storedLogs.read().tables.find((table) => table.code === code),
  write(log) {
    const others = storedLogs.read().tables.filter(({ code }) => code !== log.code);
    storedLogs.write({ ...storedLogs.read(), tables: [...others, log].slice(-KEPT_SHUFFLE_LOGS) });
  },
};

/** The page's visit to a live table: a `LiveConnection` as signals, with this browser's token, journal and news. */
export class LiveSession implements TableConnection {
  readonly code: string;
  readonly shuffles: Signal<ShuffleStatus>;
  readonly news = new TableNews();
  readonly reactions = new ReactionFeed();
  /** True from when the table returns this player's bet until the screen has emptied their circle. */
  readonly betReturned = signal(false);
  readonly status = signal<SessionStatus>({ state: "unnamed" });
  readonly me = signal("");
  readonly latest = signal<LiveSnapshot | undefined>(undefined);
  /** The same as `latest`, but throws before the first snapshot arrives. */
  readonly snapshot = computed(() => {
    if (!this.latest.value) throw new Error("The table has not been joined.");
    return this.latest.value;
  });
  /** The number of the last round that was settled, or 0 before the table has been shown. */
  readonly lastSettled = computed(() => {
    const table = this.latest.value;
    return table ? (table.inTurn !== null && table.record ? table.record.number : table.nextRound) - 1 : 0;
  });
  readonly #refusal = signal<string | undefined>(undefined);
  readonly live = computed(() => ({ away: this.latest.value?.away ?? [], refusal: this.#refusal.value }));
  readonly #connection: LiveConnection;
  #request: JoinRequest = {};
  #token = "";
  /** The token that a private link has displaced. It is put back if the table refuses the link. */
  #displacedToken: string | undefined;
  #refusalTimer: number | undefined;

  /** With a `claim`, it takes that seat in place of any that this browser holds. */
  constructor(code: string, claim?: SeatClaim) {
    const check: ShuffleCheck = new ShuffleCheck(server, code, logStore, () => {
      this.shuffles.value = { log: check.log, isDelayed: check.isDelayed };
    });
    this.code = code;
    this.shuffles = signal({ log: check.log, isDelayed: false });
    this.#connection = new LiveConnection(server, check, {
      welcome: ({ name, standIn }) => {
        this.me.value = name;
        this.#displacedToken = undefined;
        this.news.standIn = standIn;
      },
      table: (table) => this.#show(table),
      reaction: (sent) => this.reactions.add(sent),
      state: (state, cause) => this.#setState(state, cause),
    });
    if (claim) {
      this.#displacedToken = tokenFor(code);
      saveToken(code, "token" in claim ? claim.token : newToken());
      this.join("token" in claim ? {} : { returnKey: claim.returnKey });
    } else if (hasLeft(code)) this.status.value = { state: "left" };
    else if (tokenFor(code)) this.join();
  }

  get token(): string {
    return this.#token;
  }

  /** A newcomer's token is stored before it is sent, so that they keep their seat even if the page is closed. */
  join(request = this.#request): void {
    this.#request = request;
    const token = tokenFor(this.code) ?? newToken();
    this.#token = token;
    saveToken(this.code, token);
    this.#connection.join({ ...request, token });
  }

  wake(): void {
    this.#connection.wake();
  }

  disconnect(): void {
    this.#connection.disconnect();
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
    if (this.#connection.isPending(isRepeat)) return;
    const table = this.snapshot.peek();
    this.news.dismiss("bet");
    if (box) awaitNextRound(table, this.me.peek());
    void this.#showAnswer(this.#connection.bet(table, stakes));
  }

  move(move: Move, decision: number): void {
    if (this.#connection.isPending((command) => command.type === "move" && command.decision === decision))
      return;
    void this.send({ type: "move", decision, move });
  }

  refill(): void {
    if (!this.#connection.isPending(({ type }) => type === "refill")) void this.send({ type: "refill" });
  }

  hiddenCard(round: number, dealt: number): Card | undefined {
    // A card arrives just before a snapshot, so whoever asks is drawn again once it has.
    return this.latest.value && this.#connection.ownCard(round, dealt);
  }

  passBank(): void {
    if (!this.#connection.isPending(({ type }) => type === "pass-bank"))
      void this.send({ type: "pass-bank" });
  }

  /** A reaction is not kept for later, when its moment would have passed. */
  react(reaction: Reaction): void {
    if (this.status.peek().state !== "online") return;
    this.#connection.send({ type: "react", reaction }).catch(({ code }: UpcardError) => {
      if (code === "limit") this.#showRefusal(liveText.reactions.tooMany);
    });
  }

  /** Resolves to the person's return key, unless the table refuses. */
  async letBack(player: string): Promise<string | undefined> {
    const returnKey = this.#connection.letBack(player);
    return (await this.#showAnswer(returnKey)) ? returnKey : undefined;
  }

  /** Resolves to whether the table accepted the command. A refusal is also shown on screen. */
  send(request: CommandRequest): Promise<boolean> {
    return this.#showAnswer(this.#connection.send(request));
  }

  #showAnswer(answer: Promise<unknown>): Promise<boolean> {
    this.#refusal.value = undefined;
    return answer.then(
      () => true,
      ({ code }: UpcardError) => {
        if (code !== "disconnected") this.#showRefusal(serverRefusalText(code));
        return false;
      },
    );
  }

  #showRefusal(message: string): void {
    clearTimeout(this.#refusalTimer);
    this.#refusal.value = message;
    this.#refusalTimer = window.setTimeout(() => (this.#refusal.value = undefined), REFUSAL_MS);
  }

  /** Whether this player's bet has disappeared without a deal, and without their asking for that. */
  #wasBetReturned(before: LiveSnapshot | undefined, after: LiveSnapshot): boolean {
    const hasBet = ({ bets }: LiveSnapshot): boolean => bets.some(({ player }) => player === this.me.peek());
    if (before?.nextRound !== after.nextRound || !hasBet(before) || hasBet(after)) return false;
    return !this.#connection.isPending(({ type }) => type === "bet" || type === "watch" || type === "leave");
  }

  #show(table: LiveSnapshot): void {
    trackRounds(table, this.me.peek());
    batch(() => {
      const before = this.latest.peek();
      const returned = this.#wasBetReturned(before, table);
      if (returned) this.betReturned.value = true;
      this.news.observe(before, table, this.me.peek(), returned);
      this.latest.value = table;
    });
  }

  #setState(state: ConnectionState, cause: unknown): void {
    if (state === "left") markLeft(this.code);
    // The player goes back to the join page to give a name. Another tab may have stored a newer token, which stays.
    if (state === "refused" && tokenFor(this.code) === this.#token)
      saveToken(this.code, this.#displacedToken);
    const shown = state === "refused" ? "unnamed" : state === "disconnected" ? "left" : state;
    this.status.value = { state: shown, problem: cause === undefined ? undefined : requestErrorText(cause) };
  }
}
