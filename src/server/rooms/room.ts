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
import type { Logger } from "pino";
import type { WebSocket } from "ws";
import { type JoinRequest, joinMessage, type LiveSnapshot } from "../../table/live/protocol.ts";
import type { TableActor } from "../actor/actor.ts";
import type { ClientConnection } from "../actor/roster.ts";
import { asRefusal, UNAVAILABLE } from "../common/errors.ts";
import type { Lease } from "../store/store.ts";

const ROOM_NAME = "table";

/** Colyseus buffers every message for a client that has not confirmed its join, so that wait needs a limit. */
const CONFIRM_JOIN_MS = 15_000;

/** Any process can work out a room's id from the database, and a former owner's room never has the same id. */
export const roomIdOf = ({ code, epoch }: Lease): string => `${code}-${epoch}`;

class RoomConnection implements ClientConnection {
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

/** Carries messages between Colyseus's clients and a table's actor. Tokens replace Colyseus's own reconnection. */
class TableRoom extends Room {
  readonly #connections = new WeakMap<Client, ClientConnection>();
  #actor: TableActor | undefined;
  #log: Logger | undefined;

  override onCreate(): void {
    this.autoDispose = false;
    // There is no Colyseus state to patch, but with no rate at all Colyseus would tick each room 60 times a second.
    this.patchRate = 3_600_000;
  }

  attach(actor: TableActor, log: Logger): void {
    this.#actor = actor;
    this.#log = log;
    this.onMessage("command", (client, message: unknown) => {
      const connection = this.#connections.get(client);
      if (connection) void actor.receive(connection, message);
    });
    this.onMessage("*", (client) =>
      client.send("refused", { id: null, code: "bad-input", message: 'The only message is "command".' }),
    );
  }

  /** The route that reserved the seat has already validated the request. */
  override async onJoin(client: Client, request: JoinRequest): Promise<void> {
    const connection = new RoomConnection(client);
    this.#connections.set(client, connection);
    try {
      if (!this.#actor) throw new Error("The room has no table yet");
      await this.#actor.join(connection, request);
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) this.#log?.error({ room: this.roomId, err: error }, "join failed");
      throw new ServerError(ErrorCode.APPLICATION_ERROR, joinMessage(refusal ?? UNAVAILABLE));
    }
    setTimeout(() => {
      if (client.state === ClientState.JOINING) (client.ref as WebSocket).terminate();
    }, CONFIRM_JOIN_MS).unref();
  }

  override onLeave(client: Client): void {
    const connection = this.#connections.get(client);
    if (connection) void this.#actor?.drop(connection);
  }

  /** Without this, Colyseus lets one room's exception stop the process. */
  override onUncaughtException(error: Error, method: string): void {
    if (method !== "onJoin") this.#log?.error({ room: this.roomId, method, err: error }, "room fault");
  }
}

/** Encodes the snapshot once for everyone. Colyseus's own broadcast would also reach clients not yet admitted. */
export function sendSnapshot(snapshot: LiveSnapshot, to: readonly ClientConnection[]): void {
  if (to.length === 0) return;
  const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, "table", snapshot);
  for (const connection of to) (connection as RoomConnection).client.enqueueRaw(bytes);
}

export const defineTableRoom = (): unknown => matchMaker.defineRoomType(ROOM_NAME, TableRoom);

export async function openRoom(lease: Lease): Promise<TableRoom> {
  const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, {}, undefined, roomIdOf(lease));
  return matchMaker.getLocalRoomById(roomId) as TableRoom;
}
