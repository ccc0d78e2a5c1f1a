import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { ShoeRange } from "../../history/history.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { fetchHistory } from "./api.ts";
import {
  type Finding,
  findingSchema,
  judge,
  noteSnapshot,
  passFromSnapshot,
  type ShoeSeen,
  shoeNumbered,
  shoeSeenSchema,
} from "./evidence.ts";
import { Stored } from "./shared-storage.ts";

const KEPT_TABLES = 20;
const KEPT_FINDINGS = 20;
/** The least time between two requests, where shoes last only a few rounds. */
const REST_MS = 15_000;
/** So few always fit in one history, as no shoe lasts for a hundred rounds. */
const SHOES_PER_REQUEST = 8;

const notesSchema = v.object({
  code: v.string(),
  me: v.string(),
  /** Those not yet judged. */
  shoes: v.array(shoeSeenSchema),
  /** The latest, and the first failures. */
  findings: v.array(findingSchema),
  passed: v.number(),
  /** The number of the last shoe judged. */
  judged: v.number(),
});
export type Notes = v.InferOutput<typeof notesSchema>;

const stored = new Stored(
  "live-shuffles",
  v.looseObject({ version: v.literal(1), tables: v.array(notesSchema) }),
  {
    version: 1,
    tables: [],
  },
);

export const hasFault = ({ shoes, findings }: Notes): boolean =>
  [...findings, ...shoes].some(({ fault }) => fault);

/** Keeps what this device saw of a table's shoes, and checks each one when it is retired. */
export class ShuffleCheck {
  readonly notes: Signal<Notes>;
  /** A check is due, but the history could not be had. */
  readonly delayed = signal(false);
  readonly #code: string;
  #state: "idle" | "busy" | "stopped" = "idle";
  #closed = false;
  #rest: number | undefined;

  constructor(code: string) {
    this.#code = code;
    this.notes = signal(this.#read());
  }

  observe(table: LiveSnapshot, me: string): void {
    this.#update((notes) => {
      notes.me = me;
      noteSnapshot(notes.shoes, notes.judged, table, me);
      const passed = passFromSnapshot(notes.shoes, table, me);
      if (passed) fileFindings(notes, [passed], { from: passed.shoe, to: passed.shoe });
    });
    void this.#run();
  }

  /** Stores the entropy before it is sent. The function returned takes the table's answer. */
  noteBet(
    { nextRound: round, shoe, nextCommitment }: LiveSnapshot,
    value: string,
  ): (accepted: boolean) => void {
    const change = (edit: (sent: ShoeSeen["sent"]) => ShoeSeen["sent"]): void =>
      this.#update(({ shoes, judged }) => {
        if (shoe.number < judged) return;
        const next = shoeNumbered(shoes, shoe.number + 1, nextCommitment);
        next.sent = edit(next.sent);
      });
    const placeIn = (sent: ShoeSeen["sent"]): number => sent.findIndex((each) => each.value === value);
    change((sent) => [...sent, { round, value }]);
    // A refused bet leaves the one before it standing; an accepted one replaces it.
    return (accepted) =>
      change((sent) =>
        sent.filter((each, place) =>
          accepted ? each.round !== round || place >= placeIn(sent) : each.value !== value,
        ),
      );
  }

  /** The table has closed, so every shoe that it dealt from must now be revealed. */
  finish(): void {
    this.#closed = true;
    if (this.#rest === undefined) void this.#run();
    else this.#resume();
  }

  stop(): void {
    this.#state = "stopped";
    clearTimeout(this.#rest);
  }

  #read(): Notes {
    const code = this.#code;
    const kept = stored.read().tables.find((table) => table.code === code);
    return kept ?? { code, me: "", shoes: [], findings: [], passed: 0, judged: 0 };
  }

  #update(change: (notes: Notes) => void): void {
    const notes = structuredClone(this.#read());
    change(notes);
    const others = stored.read().tables.filter(({ code }) => code !== notes.code);
    stored.write({ ...stored.read(), tables: [...others, notes].slice(-KEPT_TABLES) });
    this.notes.value = notes;
  }

  /**
   * The oldest run of shoes to judge. A shoe is retired once its seed is shown or a later one is in use, or the
   * table is closed. Those that this device never heard of are not fetched.
   */
  #due(): ShoeRange | undefined {
    const notes = this.#read();
    const due = notes.shoes
      .filter((shoe) => shoe.seed || isOvertaken(shoe, notes) || this.#closed)
      .map(({ number }) => number);
    if (due.length === 0) return undefined;
    const from = Math.min(...due);
    let to = from;
    while (due.includes(to + 1) && to - from + 1 < SHOES_PER_REQUEST) to += 1;
    return { from, to };
  }

  async #run(): Promise<void> {
    const due = this.#due();
    if (this.#state !== "idle" || !due) return;
    this.#state = "busy";
    try {
      const history = await fetchHistory(this.#code, due);
      this.#update((notes) => judgeDue(notes, due, history));
      this.delayed.value = false;
    } catch {
      this.delayed.value = true;
    }
    if (this.#state !== "busy") return;
    this.#rest = window.setTimeout(() => this.#resume(), this.#closed && !this.delayed.peek() ? 0 : REST_MS);
  }

  #resume(): void {
    clearTimeout(this.#rest);
    this.#rest = undefined;
    this.#state = "idle";
    void this.#run();
  }
}

const isOvertaken = ({ number }: ShoeSeen, { shoes, judged }: Notes): boolean =>
  judged > number || shoes.some((other) => other.proof && other.number > number);

const isIn = ({ from, to }: ShoeRange, { number }: ShoeSeen): boolean => from <= number && number <= to;

function judgeDue(notes: Notes, due: ShoeRange, history: unknown): void {
  const found = notes.shoes
    .filter((shoe) => isIn(due, shoe))
    .flatMap((shoe) => judge(shoe, history, notes.me, isOvertaken(shoe, notes)) ?? []);
  fileFindings(notes, found, due);
}

/** Keeps what was `found`, and forgets the evidence of the shoes that were `judged`. */
function fileFindings(notes: Notes, found: readonly Finding[], judged: ShoeRange): void {
  const all = [...notes.findings, ...found].sort((a, b) => a.shoe - b.shoe);
  const failures = all.filter(({ fault }) => fault).slice(0, KEPT_FINDINGS);
  notes.findings = all.filter(
    (each, place) => failures.includes(each) || place >= all.length - KEPT_FINDINGS,
  );
  notes.passed += found.filter(({ fault }) => !fault).length;
  notes.judged = Math.max(notes.judged, judged.to);
  notes.shoes = notes.shoes.filter((shoe) => !isIn(judged, shoe));
}
