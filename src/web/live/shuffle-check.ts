import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { ShoeRange } from "../../history/history.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { fetchHistory } from "./api.ts";
import {
  checkShoe,
  checkSingleRoundShoe,
  findOrAddShoe,
  recordSnapshot,
  type ShoeEvidence,
  type ShoeResult,
  shoeEvidenceSchema,
  shoeResultSchema,
} from "./evidence.ts";
import { SharedStorageItem } from "./shared-storage.ts";

const KEPT_TABLES = 20;
const KEPT_RESULTS = 20;
/** The least time between two requests. It matters where shoes last only a few rounds. */
const REQUEST_INTERVAL_MS = 15_000;
/** This many shoes always fit in one response, since no shoe lasts for a hundred rounds. */
const SHOES_PER_REQUEST = 8;

const logSchema = v.object({
  code: v.string(),
  me: v.string(),
  /** The evidence for the shoes that have not been checked yet. */
  shoes: v.array(shoeEvidenceSchema),
  /** The latest results, and the earliest failures. */
  findings: v.array(shoeResultSchema),
  passed: v.number(),
  /** The number of the last shoe checked. */
  judged: v.number(),
});
type ShuffleLog = v.InferOutput<typeof logSchema>;

const stored = new SharedStorageItem(
  "live-shuffles",
  v.looseObject({ version: v.literal(1), tables: v.array(logSchema) }),
  { version: 1, tables: [] },
);

export const hasFault = ({ shoes, findings }: ShuffleLog): boolean =>
  [...findings, ...shoes].some(({ fault }) => fault);

/** Keeps what this device saw of a table's shoes, and checks each one when it is retired. */
export class ShuffleCheck {
  readonly log: Signal<ShuffleLog>;
  /** True while a check is due but the history cannot be fetched. */
  readonly delayed = signal(false);
  readonly #code: string;
  #state: "idle" | "busy" | "stopped" = "idle";
  #closed = false;
  #timer: number | undefined;

  constructor(code: string) {
    this.#code = code;
    this.log = signal(this.#read());
  }

  observe(table: LiveSnapshot, me: string): void {
    this.#update((log) => {
      log.me = me;
      recordSnapshot(log.shoes, log.judged, table, me);
      const passed = checkSingleRoundShoe(log.shoes, table, me);
      if (passed) addResults(log, [passed], { from: passed.shoe, to: passed.shoe });
    });
    void this.#run();
  }

  /** Stores a bet's entropy before it is sent. Call the returned function with the table's answer to the bet. */
  recordEntropy(
    { nextRound: round, shoe, nextCommitment }: LiveSnapshot,
    value: string,
  ): (accepted: boolean) => void {
    const change = (edit: (sent: ShoeEvidence["sent"]) => ShoeEvidence["sent"]): void =>
      this.#update(({ shoes, judged }) => {
        if (shoe.number < judged) return;
        const next = findOrAddShoe(shoes, shoe.number + 1, nextCommitment);
        next.sent = edit(next.sent);
      });
    const indexIn = (sent: ShoeEvidence["sent"]): number => sent.findIndex((each) => each.value === value);
    change((sent) => [...sent, { round, value }]);
    // A refused bet leaves the one before it standing; an accepted one replaces it.
    return (accepted) =>
      change((sent) =>
        sent.filter((each, index) =>
          accepted ? each.round !== round || index >= indexIn(sent) : each.value !== value,
        ),
      );
  }

  /** The table has closed, so every shoe that it dealt from must now be revealed. */
  finish(): void {
    this.#closed = true;
    if (this.#timer === undefined) void this.#run();
    else this.#resume();
  }

  stop(): void {
    this.#state = "stopped";
    clearTimeout(this.#timer);
  }

  #read(): ShuffleLog {
    const code = this.#code;
    const kept = stored.read().tables.find((table) => table.code === code);
    return kept ?? { code, me: "", shoes: [], findings: [], passed: 0, judged: 0 };
  }

  #update(change: (log: ShuffleLog) => void): void {
    const log = structuredClone(this.#read());
    change(log);
    const others = stored.read().tables.filter(({ code }) => code !== log.code);
    stored.write({ ...stored.read(), tables: [...others, log].slice(-KEPT_TABLES) });
    this.log.value = log;
  }

  /**
   * The oldest range of shoes that are ready to check. A shoe is ready once its seed is revealed, a later shoe is
   * in use, or the table is closed. Shoes that this device never saw are not fetched.
   */
  #due(): ShoeRange | undefined {
    const log = this.#read();
    const due = log.shoes
      .filter((shoe) => shoe.seed || isOvertaken(shoe, log) || this.#closed)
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
      this.#update((log) => checkDueShoes(log, due, history));
      this.delayed.value = false;
    } catch {
      this.delayed.value = true;
    }
    if (this.#state !== "busy") return;
    this.#timer = window.setTimeout(
      () => this.#resume(),
      this.#closed && !this.delayed.peek() ? 0 : REQUEST_INTERVAL_MS,
    );
  }

  #resume(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#state = "idle";
    void this.#run();
  }
}

const isOvertaken = ({ number }: ShoeEvidence, { shoes, judged }: ShuffleLog): boolean =>
  judged > number || shoes.some((other) => other.proof && other.number > number);

const isIn = ({ from, to }: ShoeRange, { number }: ShoeEvidence): boolean => from <= number && number <= to;

function checkDueShoes(log: ShuffleLog, due: ShoeRange, history: unknown): void {
  const results = log.shoes
    .filter((shoe) => isIn(due, shoe))
    .flatMap((shoe) => checkShoe(shoe, history, log.me, isOvertaken(shoe, log)) ?? []);
  addResults(log, results, due);
}

/** Adds the results to the log, and drops the evidence for the shoes that were checked. */
function addResults(log: ShuffleLog, results: readonly ShoeResult[], checked: ShoeRange): void {
  const all = [...log.findings, ...results].sort((a, b) => a.shoe - b.shoe);
  const failures = all.filter(({ fault }) => fault).slice(0, KEPT_RESULTS);
  log.findings = all.filter((each, index) => failures.includes(each) || index >= all.length - KEPT_RESULTS);
  log.passed += results.filter(({ fault }) => !fault).length;
  log.judged = Math.max(log.judged, checked.to);
  log.shoes = log.shoes.filter((shoe) => !isIn(checked, shoe));
}
