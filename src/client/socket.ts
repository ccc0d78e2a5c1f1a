import { Client } from "@colyseus/sdk";
import type { ClientCommand, JoinRequest, ServerMessages } from "../table/live/protocol.ts";
import { readJoinMessage } from "../table/live/protocol.ts";
import type { ServerApi } from "./server-api.ts";

/** When a phone changes network, its socket still looks open. A ping unanswered for this long counts as a loss. */
const HEARTBEAT_MS = 6000;
/** The wait is shorter when the page wakes: the socket is probably dead, and the player's clock may be running. */
const PROBE_MS = 2000;
const JOIN_TIMEOUT_MS = 15_000;

type Listeners = { [Type in keyof ServerMessages]: (message: ServerMessages[Type]) => void } & {
  lost(error: unknown): void;
};

const refusalIn = (error: unknown): unknown =>
  (error instanceof Error && readJoinMessage(error.message)) || error;

/** One connection, with no retries. It reports `lost` at most once, and nothing after that or after `close`. */
export class TableSocket {
  readonly #listeners: Listeners;
  #room: Awaited<ReturnType<Client["joinById"]>> | undefined;
  #timer: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(server: ServerApi, code: string, request: JoinRequest, listeners: Listeners) {
    this.#listeners = listeners;
    this.#timer = setTimeout(() => this.#lose(new Error("it did not answer in time")), JOIN_TIMEOUT_MS);
    this.#join(server, code, request).catch((error) => this.#lose(refusalIn(error)));
  }

  send(command: ClientCommand): void {
    this.#room?.send("command", command);
  }

  /** Finds out now, and not at the next heartbeat, whether the server still hears this socket. */
  probe(): void {
    if (this.#room && !this.#closed) this.#heartbeat(PROBE_MS);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    if (this.#room?.connection.isOpen) void this.#room.leave(false);
  }

  async #join(server: ServerApi, code: string, request: JoinRequest): Promise<void> {
    const location = await server.findTable(code, request.token);
    if (this.#closed) return;
    const room = await new Client(server.socketUrl(location)).joinById(location.roomId, request);
    this.#room = room;
    // The SDK would return to the same room, but the table may have moved to another process.
    room.reconnection.enabled = false;
    for (const type of ["welcome", "cards", "table", "ack", "reaction", "refused", "goodbye"] as const) {
      room.onMessage(type, (message: never) => this.#closed || this.#listeners[type](message));
    }
    room.onLeave(() => this.#lose(new Error("the connection was lost")));
    if (this.#closed) this.close();
    else this.#heartbeat();
  }

  #heartbeat(timeoutMs = HEARTBEAT_MS): void {
    let answered = false;
    clearTimeout(this.#timer);
    this.#room?.ping(() => (answered = true));
    this.#timer = setTimeout(
      () => (answered ? this.#heartbeat() : this.#lose(new Error("it stopped answering"))),
      timeoutMs,
    );
  }

  #lose(error: unknown): void {
    if (this.#closed) return;
    this.close();
    this.#listeners.lost(error);
  }
}
