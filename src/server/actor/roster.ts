import type { ServerMessages } from "../../table/live/protocol.ts";

export interface Connection {
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  end(): void;
}

export interface Attendance {
  /** Longest connected first. */
  readonly connected: readonly string[];
  /** When this process took up the table. */
  readonly since: number;
  /** Zero for someone who is connected. */
  awayMs(name: string): number;
  /** Whether they have been connected at any time `since`. */
  hasBeenSeen(name: string): boolean;
}

export type Farewell = ServerMessages["goodbye"]["reason"];

const FAREWELLS: Record<Farewell, string> = {
  left: "You left the table.",
  removed: "The host removed you from this table.",
  closed: "The host closed this table.",
  replaced: "You joined this table from somewhere else.",
  failed: "The table could not be saved, so it has stopped. Everything confirmed so far is safe.",
  restarting: "The server is restarting. Your seat and chips are kept.",
};

/** Who is connected to a table, and how long the others have been away. A rebuilt table counts from its rebuilding. */
export class Company {
  readonly #names = new Map<Connection, string>();
  readonly #lastSeen = new Map<string, number>();
  readonly #began = Date.now();
  #lastDeparture = this.#began;

  get connections(): Connection[] {
    return [...this.#names.keys()];
  }

  get names(): string[] {
    return [...this.#names.values()];
  }

  get emptyMs(): number {
    return this.#names.size > 0 ? 0 : Date.now() - this.#lastDeparture;
  }

  nameOf(connection: Connection): string | undefined {
    return this.#names.get(connection);
  }

  /** A second connection of one person replaces the first. */
  add(connection: Connection, name: string): void {
    this.dismiss(name, "replaced");
    this.#names.set(connection, name);
    this.#lastSeen.delete(name);
  }

  drop(connection: Connection): boolean {
    const name = this.#names.get(connection);
    if (name === undefined) return false;
    this.#lastDeparture = Date.now();
    this.#lastSeen.set(name, this.#lastDeparture);
    return this.#names.delete(connection);
  }

  dismiss(name: string, reason: Farewell): void {
    const connection = this.connections.find((candidate) => this.#names.get(candidate) === name);
    if (!connection) return;
    this.drop(connection);
    connection.send("goodbye", { reason, message: FAREWELLS[reason] });
    connection.end();
  }

  /** As it will be once `connected` are the ones who are here. */
  attendance(connected = this.names): Attendance {
    return {
      connected,
      since: this.#began,
      hasBeenSeen: (name) =>
        connected.includes(name) || this.#lastSeen.has(name) || this.names.includes(name),
      awayMs: (name) =>
        connected.includes(name) ? 0 : Date.now() - (this.#lastSeen.get(name) ?? this.#began),
    };
  }
}
