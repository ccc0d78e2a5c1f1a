import { once } from "node:events";
import { pack, unpack } from "msgpackr";
import { WebSocket } from "ws";
import type { LiveSnapshot, OpenedTable, ServerMessages } from "../../src/table/live/protocol.ts";
import { askServer, nextCommand, openTable } from "../../test/support/live.ts";
import type { Party } from "./server-load.ts";

// Colyseus's frames: a code, then for a message its type as a short MessagePack string, then its body.
const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const SHORT_STRING = 0xa0;
const COMMAND = Buffer.from([ROOM_DATA, ...pack("command")]);
const STALL_MS = 60_000;

const frame = (command: object): Buffer => Buffer.concat([COMMAND, pack(command)]);

async function connect(base: string, { roomId }: OpenedTable, request: object): Promise<WebSocket> {
  const seat = await askServer<{ processId: string; sessionId: string }>(
    `${base}/matchmake/joinById/${roomId}`,
    request,
  );
  return new WebSocket(`${base}/${seat.processId}/${roomId}?sessionId=${seat.sessionId}`, {
    perMessageDeflate: false,
  });
}

/**
 * Seats players at a new table, over bare sockets. Every player receives every snapshot, but only the host's are
 * read, and only when a command is due: the generator shares the machine with the server.
 */
export async function seatParty(
  url: string,
  urlOf: (path: string) => string,
  game: string,
  size: number,
): Promise<Party> {
  const names = Array.from({ length: size }, (_, seat) => `Player ${seat + 1}`);
  const opened = await openTable(url, { game, name: "Player 1", clockSeconds: 120 });
  const sockets: WebSocket[] = [];
  let unread: Buffer | undefined;
  let table: LiveSnapshot | undefined;
  let onMessage = () => {};
  let onAck = (_: ServerMessages["ack"]) => {};
  let sent = 0;

  function receive(socket: WebSocket, data: Buffer): void {
    if (data[0] === JOIN_ROOM) socket.send(Buffer.of(JOIN_ROOM));
    if (data[0] !== ROOM_DATA) return;
    const bodyStart = 2 + data.readUInt8(1) - SHORT_STRING;
    const type = data.toString("latin1", 2, bodyStart);
    if (type === "table" && socket === sockets[0]) unread = data.subarray(bodyStart);
    else if (type === "ack") onAck(unpack(data.subarray(bodyStart)));
    else if (type === "table" || type === "welcome") return;
    else throw new Error(`The server sent ${type}: ${JSON.stringify(unpack(data.subarray(bodyStart)))}`);
    onMessage();
  }

  async function tableWhen(isReady: (table: LiveSnapshot) => boolean): Promise<LiveSnapshot> {
    for (;;) {
      if (unread) table = unpack(unread);
      unread = undefined;
      if (table && isReady(table)) return table;
      await new Promise<void>((resolve) => {
        onMessage = resolve;
      });
    }
  }

  for (const name of names) {
    const request = sockets.length === 0 ? { token: opened.token } : { name };
    const socket = await connect(urlOf(opened.path), opened, request);
    sockets.push(socket.on("message", (data: Buffer) => receive(socket, data)));
    await once(socket, "message");
  }
  let { version } = await tableWhen(({ players, away }) => players.length === size && away.length === 0);
  const watchdog = setTimeout(() => {
    throw new Error(`Table ${opened.code} has stalled.`);
  }, STALL_MS);

  return {
    async act(onAcknowledged) {
      const now = await tableWhen((table) => table.version >= version);
      const id = String(sent++);
      const seat = names.findIndex((name) =>
        now.inTurn === null ? !now.bets.some(({ player }) => player === name) : name === now.inTurn,
      );
      sockets[seat]?.send(frame(nextCommand(now, names[seat] ?? "", id) ?? {}));
      ({ version } = await new Promise<ServerMessages["ack"]>((resolve) => {
        onAck = resolve;
      }));
      onAcknowledged();
      watchdog.refresh();
    },
    close() {
      clearTimeout(watchdog);
      for (const socket of sockets) socket.removeAllListeners("message").terminate();
    },
  };
}

/** The baseline: the same number of sockets to an echo server, which take turns to send it a move. */
export async function echoParty(url: string, size: number): Promise<Party> {
  const sockets = Array.from({ length: size }, () => new WebSocket(url, { perMessageDeflate: false }));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  let sent = 0;
  return {
    async act(onAcknowledged) {
      const socket = sockets[sent++ % size] as WebSocket;
      socket.send(frame({ id: String(sent), type: "move", decision: sent, move: "stand" }));
      await once(socket, "message");
      onAcknowledged();
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
}
