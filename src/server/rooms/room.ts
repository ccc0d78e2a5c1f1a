import {
  type Client,
  ClientState,
  CloseCode,
  ErrorCode,
  getMessageBytes,
  matchMaker,
  Protocol,
  Room,
  ServerError,
} from "@colyseus/core";
import type { WebSocket } from "ws";
import type { JoinRequest, LiveSnapshot } from "../../table/live/protocol.ts";
import { joinMessage } from "../../table/live/protocol.ts";
import type { TableHost } from "../actor/actor.ts";
import type { Connection } from "../actor/roster.ts";
import type { Log } from "../common/log.ts";
import { refusalOf, UNAVAILABLE } from "../common/refusals.ts";
import type { Lease } from "../store/store.ts";

const ROOM_NAME = "table";

/** Colyseus keeps every message for a client that has not confirmed its join. */
const CONFIRM_JOIN_MS = 15_000;

/** Any process can work it out from the database, and a former owner's room never has the same one. */
export const roomIdOf = ({ code, epoch }: Lease): string => `${code}-${epoch}`;

class ClientConnection implements Connection {
  readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  send(type: string, message: unknown): void {
    this.client.send(type, message);
  }

  end(): void {
    this.client.leave(CloseCode.CONSENTED);
  }
}

/** Carries messages between Colyseus's clients and a table's host. Tokens stand in for Colyseus's reconnection. */
class TableRoom extends Room {
  readonly #connections = new WeakMap<Client, Connection>();
  #host: TableHost | undefined;
  #log: Log | undefined;

  override onCreate(): void {
    this.autoDispose = false;
    // There is no Colyseus state to patch, but with no rate at all it would tick each room 60 times a second.
    this.patchRate = 3_600_000;
  }

  serve(host: TableHost, log: Log): void {
    this.#host = host;
    this.#log = log;
    this.onMessage("command", (client, message: unknown) => {
      const connection = this.#connections.get(client);
      if (connection) void host.receive(connection, message);
    });
    this.onMessage("*", (client) =>
      client.send("refused", { id: null, code: "bad-input", message: 'The only message is "command".' }),
    );
  }

  /** The request was checked when its seat was reserved. */
  override async onJoin(client: Client, request: JoinRequest): Promise<void> {
    const connection = new ClientConnection(client);
    this.#connections.set(client, connection);
    try {
      if (!this.#host) throw new Error("The room has no table yet");
      await this.#host.join(connection, request);
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) this.#log?.error({ room: this.roomId, err: error }, "join failed");
      throw new ServerError(ErrorCode.APPLICATION_ERROR, joinMessage(refusal ?? UNAVAILABLE));
    }
    setTimeout(() => {
      if (client.state === ClientState.JOINING) (client.ref as WebSocket).terminate();
    }, CONFIRM_JOIN_MS).unref();
  }

  override onLeave(client: Client): void {
    const connection = this.#connections.get(client);
    if (connection) void this.#host?.drop(connection);
  }

  /** Without this, Colyseus lets one room's exception stop the process. */
  override onUncaughtException(error: Error, method: string): void {
    if (method !== "onJoin") this.#log?.error({ room: this.roomId, method, err: error }, "room fault");
  }

  /** Encoded once. Colyseus's own broadcast would also reach clients that are not yet admitted. */
  show(snapshot: LiveSnapshot, to: readonly Connection[]): void {
    if (to.length === 0) return;
    const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, "table", snapshot);
    for (const connection of to) (connection as ClientConnection).client.enqueueRaw(bytes);
  }
}

export const defineTableRoom = (): unknown => matchMaker.defineRoomType(ROOM_NAME, TableRoom);

export async function openRoom(lease: Lease): Promise<TableRoom> {
  const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, {}, undefined, roomIdOf(lease));
  return matchMaker.getLocalRoomById(roomId) as TableRoom;
}
