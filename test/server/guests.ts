import { Client } from "@colyseus/sdk";
import { expect, onTestFinished } from "vitest";
import { startServer } from "../support/server.ts";

export const soon = (read) => expect.poll(read, { interval: 10 });

export async function serverForTest(options = {}) {
  const server = await startServer(options);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

export async function api(server, path, body?, headers = {}) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(server.url + path, { method: text ? "POST" : "GET", body: text, headers });
  return { status: response.status, body: await response.json() };
}

/** One connection to a table, which keeps all that it is told. */
class Guest {
  room;
  welcome;
  table;
  goodbye;
  closed = false;
  messages = [];
  frames: Buffer[] = [];
  #waiting = new Map();

  constructor(room) {
    this.room = room;
    room.reconnection.enabled = false;
    room.connection.transport.ws.addEventListener("message", ({ data }) =>
      this.frames.push(Buffer.from(data)),
    );
    room.onMessage("*", (type, message) => {
      this.messages.push({ type, message });
      if (type === "ack" || type === "refused") this.#waiting.get(message.id)?.shift()?.(message);
      else this[type] = message;
    });
    room.onLeave(() => {
      this.closed = true;
    });
  }

  /** Resolves to the ack or the refusal. */
  send(command) {
    const id = command.id ?? crypto.randomUUID().slice(0, 8);
    return new Promise((resolve) => {
      this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), resolve]);
      this.room.send("command", { ...command, id });
    });
  }

  bet(bet = 10) {
    return this.send({ type: "bet", round: this.table.nextRound, bet });
  }

  async drop() {
    this.room.connection.close();
    await soon(() => this.closed).toBe(true);
  }
}

export async function join(server, code, request) {
  const { status, body } = await api(server, `api/tables/${code}`);
  if (status !== 200) throw new Error(body.error.code);
  const guest = new Guest(
    await new Client(server.url.slice(0, -1) + body.path).joinById(body.roomId, request),
  );
  await soon(() => guest.table).toBeDefined();
  return guest;
}

/** The first name is the host's. */
export async function gather(server, names, settings = {}) {
  const [name, ...others] = names;
  const { code, token } = (await api(server, "api/tables", { game: "blackjack", name, ...settings })).body;
  const guests = [await join(server, code, { token })];
  for (const other of others) guests.push(await join(server, code, { name: other }));
  await inStep(guests);
  return { code, guests };
}

export const inStep = (guests) => soon(() => new Set(guests.map(({ table }) => table.version)).size).toBe(1);

export const inPlay = (table) => table.inTurn !== null;

export async function dealRound(guests) {
  const bettors = guests.filter(({ table, welcome }) => table.banker !== welcome.name);
  for (const answer of await Promise.all(bettors.map((guest) => guest.bet())))
    expect(answer).toHaveProperty("version");
  await inStep(guests);
}

/** Deals until a round waits for a move, as one with a natural may not. */
export async function dealOpenRound(guests) {
  do await dealRound(guests);
  while (!inPlay(guests[0].table));
}

export const inTurn = (guests) => guests.find(({ table, welcome }) => table.inTurn === welcome.name);

async function moveQuietly(guest) {
  const { decision, turn } = guest.table;
  const move = ["stand", "decline", "hit"].find((quiet) => turn.moves.includes(quiet));
  expect(await guest.send({ type: "move", decision, move })).toHaveProperty("version");
}

export async function finishRound(guests) {
  while (inPlay(guests[0].table)) {
    await moveQuietly(inTurn(guests));
    await inStep(guests);
  }
}
