import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import type { ClientCommand, LiveSnapshot, ServerMessages } from "../../../src/table/live/protocol.ts";
import { findTable, joinRoom, nextCommand } from "../../support/live.ts";
import type { Witness } from "./witness.ts";

const RETRY_MS = 100;
const MOST_TRIES = 900;
const STRAY = "stray";
/** What an honest player can be told when others bet, or the table deals, at the same moment. */
const RACES = ["stale", "in-play", "bad-bet", "unavailable"];

export interface Place {
  readonly code: string;
  readonly witness: Witness;
  url(): string;
}

interface Sent {
  readonly command: ClientCommand;
  /** The snapshot that it answers. */
  readonly table: LiveSnapshot;
}

/** Plays as fast as it is answered. When cut off it returns, and sends again what was not answered. */
export class Player {
  readonly name: string;
  readonly goodbyes: ServerMessages["goodbye"][] = [];
  /** Of the process that it is connected to. */
  path: string | undefined;
  pending: Sent | undefined;
  lastError = "";
  /** It bets on no later round. */
  lastRound = Infinity;
  readonly #place: Place;
  readonly #rooms = new Set<Room>();
  #room: Room | undefined;
  #table: LiveSnapshot | undefined;
  readonly #token: string;
  #state: "waiting" | "playing" | "gone" = "waiting";
  #awaitedVersion = 0;
  #sent = 0;
  #submit: (pending: Sent) => void = () => {};

  constructor(place: Place, name: string, token: string = crypto.randomUUID()) {
    this.#place = place;
    this.name = name;
    this.#token = token;
  }

  get isConnected(): boolean {
    return this.#table !== undefined;
  }

  /** Any connection that it has is left open, and whatever arrives on that is still witnessed. */
  async connect(): Promise<void> {
    const { code, url, witness } = this.#place;
    this.#room = this.#table = undefined;
    for (let tries = 0; tries < MOST_TRIES && this.#state !== "gone"; tries++) {
      try {
        const floor = witness.version;
        const where = await findTable(url(), code);
        const room = await joinRoom(url(), where, { name: this.name, token: this.#token });
        this.path = where.path;
        return this.#listen(room, floor);
      } catch (error) {
        this.lastError = String(error);
        await sleep(RETRY_MS);
      }
    }
  }

  play(): void {
    this.#state = "playing";
    this.#act();
  }

  send(command: ClientCommand): void {
    this.#room?.send("command", command);
  }

  /** Tries to leave, on a connection to a process that is about to lose the table. That must never be acknowledged. */
  sendStray(): void {
    this.send({ id: STRAY, type: "leave" });
  }

  quit(): void {
    this.#state = "gone";
    for (const room of this.#rooms) room.connection.close();
  }

  #listen(room: Room, floor: number): void {
    const { witness } = this.#place;
    const unanswered = new Map<string | null, Sent>();
    const answered = (id: string | null, version: number) => {
      if (room !== this.#room || id !== this.pending?.command.id) return;
      this.pending = undefined;
      this.#awaitedVersion = version;
      this.#act();
    };
    this.#room = room;
    this.#rooms.add(room);
    this.#submit = (pending) => {
      unanswered.set(pending.command.id, pending);
      room.send("command", pending.command);
    };

    room.onMessage("welcome", () => {
      if (this.pending) this.#submit(this.pending);
    });
    room.onMessage("table", (table) => {
      witness.saw(table, floor);
      if (room !== this.#room) return;
      this.#table = table;
      this.#act();
    });
    room.onMessage("cards", (told) => witness.toldCards(this.name, told));
    room.onMessage("ack", ({ id, version }) => {
      const sent = unanswered.get(id);
      unanswered.delete(id);
      if (id === STRAY) witness.problems.push("A former owner acknowledged a command.");
      if (sent) witness.acknowledged(this.name, sent.command, sent.table, version);
      answered(id, version);
    });
    room.onMessage("refused", ({ id, code, message }) => {
      const sent = unanswered.get(id);
      unanswered.delete(id);
      // A refill that is sent again finds the purse full.
      if (!RACES.includes(code) && id !== STRAY && sent?.command.type !== "refill")
        witness.problems.push(`${this.name} was refused: ${code}: ${message}`);
      if (code !== "unavailable") answered(id, (sent?.table.version ?? 0) + 1);
    });
    room.onMessage("goodbye", (goodbye) => {
      this.goodbyes.push(goodbye);
      if (goodbye.reason === "failed" && room === this.#room) witness.sawFailure(room.roomId);
      if (goodbye.reason === "closed") this.#state = "gone";
    });
    room.onLeave(() => {
      this.#rooms.delete(room);
      if (room === this.#room) void this.connect();
    });
    if (this.#state === "gone") this.quit();
  }

  #act(): void {
    const table = this.#table;
    if (this.#state !== "playing" || this.pending || !table || table.version < this.#awaitedVersion) return;
    const command = nextCommand(table, this.name, String(this.#sent++));
    if (!command || (command.type === "bet" && command.round > this.lastRound)) return;
    this.pending = { command, table };
    this.#submit(this.pending);
  }
}
