import type { ServerMessages } from "../../table/live/protocol.ts";

export interface ClientConnection {
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  end(): void;
}

export interface RosterView {
  /** Names, with the longest connected first. */
  readonly connected: readonly string[];
  /** When this process opened or rebuilt the table. */
  readonly startedAt: number;
  /** Zero for someone who is connected. */
  awayMs(name: string): number;
  /** Whether the person has been connected at any time since `startedAt`. */
  hasBeenSeen(name: string): boolean;
}

export type GoodbyeReason = ServerMessages["goodbye"]["reason"];

const GOODBYE_MESSAGES: Record<GoodbyeReason, string> = {
  left: "You left the table.",
  removed: "The host removed you from this table.",
  closed: "The host closed this table.",
  replaced: "You joined this table from somewhere else.",
  failed: "The table could not be saved, so it has stopped. Everything confirmed so far is safe.",
  restarting: "The server is restarting. Your seat and chips are kept.",
};

/** Tracks who is connected to a table, and how long the others have been away. It is not saved. */
export class Roster {
  readonly #names = new Map<ClientConnection, string>();
  readonly #lastSeen = new Map<string, number>();
  readonly #startedAt = Date.now();
  #lastDeparture = this.#startedAt;

  get connections(): ClientConnection[] {
    return [...this.#names.keys()];
  }

  get names(): string[] {
    return [...this.#names.values()];
  }

  /** How long nobody has been connected. */
  get emptyMs(): number {
    return this.#names.size > 0 ? 0 : Date.now() - this.#lastDeparture;
  }

  nameOf(connection: ClientConnection): string | undefined {
    return this.#names.get(connection);
  }

  /** A second connection of one person replaces the first. */
  add(connection: ClientConnection, name: string): void {
    this.dismiss(name, "replaced");
    this.#names.set(connection, name);
    this.#lastSeen.delete(name);
  }

  /** Returns whether the connection was on the roster. */
  drop(connection: ClientConnection): boolean {
    const name = this.#names.get(connection);
    if (name === undefined) return false;
    this.#lastDeparture = Date.now();
    this.#lastSeen.set(name, this.#lastDeparture);
    return this.#names.delete(connection);
  }

  /** Says goodbye to the person, if connected, and ends their connection. */
  dismiss(name: string, reason: GoodbyeReason): void {
    const connection = this.connections.find((candidate) => this.#names.get(candidate) === name);
    if (!connection) return;
    this.drop(connection);
    connection.send("goodbye", { reason, message: GOODBYE_MESSAGES[reason] });
    connection.end();
  }

  /** The roster as it will be once exactly these people are connected. */
  view(connected = this.names): RosterView {
    return {
      connected,
      startedAt: this.#startedAt,
      hasBeenSeen: (name) =>
        connected.includes(name) || this.#lastSeen.has(name) || this.names.includes(name),
      awayMs: (name) =>
        connected.includes(name) ? 0 : Date.now() - (this.#lastSeen.get(name) ?? this.#startedAt),
    };
  }
}
