import * as v from "valibot";
import type { ShoeRange } from "../history/history.ts";
import type { LiveSnapshot } from "../table/live/protocol.ts";
import {
  checkShoe,
  checkSingleRoundShoe,
  findOrAddShoe,
  forgetPlayer,
  recordSnapshot,
  type ShoeEvidence,
  type ShoeResult,
  shoeEvidenceSchema,
  shoeResultSchema,
} from "./evidence.ts";
import type { ServerApi } from "./server-api.ts";

const KEPT_RESULTS = 20;
/** The least time between two requests. It matters where shoes last only a few rounds. */
const REQUEST_INTERVAL_MS = 15_000;
/** This many shoes always fit in one response, since no shoe lasts for a hundred rounds. */
const SHOES_PER_REQUEST = 8;

export const shuffleLogSchema = v.object({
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
export type ShuffleLog = v.InferOutput<typeof shuffleLogSchema>;

/** Where the logs are kept, by their table's code. */
export interface LogStore {
  read(code: string): ShuffleLog | undefined;
  write(log: ShuffleLog): void;
}

export function memoryLogStore(): LogStore {
  const logs = new Map<string, ShuffleLog>();
  return { read: (code) => logs.get(code), write: (log) => void logs.set(log.code, log) };
}

export const hasFault = ({ shoes, findings }: ShuffleLog): boolean =>
  [...findings, ...shoes].some(({ fault }) => fault);

/** Keeps what this device saw of a table's shoes, and checks each one when it is retired. */
export class ShuffleCheck {
  readonly code: string;
  /** True while a check is due but the history cannot be fetched. */
  isDelayed = false;
  readonly #server: ServerApi;
  readonly #store: LogStore;
  readonly #onChange: (results: readonly ShoeResult[]) => void;
  #state: "idle" | "busy" | "stopped" = "idle";
  #closed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The latest request for a history. Each waits for the one before, so that no shoe is judged twice. */
  #request: Promise<unknown> = Promise.resolve();

  /** `onChange` is given the shoes that have just been judged, which may be none. */
  constructor(
    server: ServerApi,
    code: string,
    store: LogStore,
    onChange: (results: readonly ShoeResult[]) => void,
  ) {
    this.code = code;
    this.#server = server;
    this.#store = store;
    this.#onChange = onChange;
  }

  get log(): ShuffleLog {
    const { code } = this;
    return this.#store.read(code) ?? { code, me: "", shoes: [], findings: [], passed: 0, judged: 0 };
  }

  observe(table: LiveSnapshot, me: string): void {
    this.#update((log) => {
      if (log.me !== "" && log.me !== me) forgetPlayer(log.shoes);
      log.me = me;
      recordSnapshot(log.shoes, log.judged, table, me);
      const passed = checkSingleRoundShoe(log.shoes, table, me);
      return passed ? addResults(log, [passed], { from: passed.shoe, to: passed.shoe }) : [];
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
        if (shoe.number < judged) return [];
        const next = findOrAddShoe(shoes, shoe.number + 1, nextCommitment);
        next.sent = edit(next.sent);
        return [];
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

  /** Checks every shoe that is ready, without the usual wait between requests. It gives up if one fails. */
  async checkNow(): Promise<void> {
    do await this.#checkDue();
    while (this.#due() && !this.isDelayed);
  }

  #update(change: (log: ShuffleLog) => readonly ShoeResult[]): void {
    const log = structuredClone(this.log);
    const results = change(log);
    this.#store.write(log);
    this.#onChange(results);
  }

  /**
   * The oldest range of shoes that are ready to check. A shoe is ready once its seed is revealed, a later shoe is
   * in use, or the table is closed. Shoes that this device never saw are not fetched.
   */
  #due(): ShoeRange | undefined {
    const { log } = this;
    const due = log.shoes
      .filter((shoe) => shoe.seed || isOvertaken(shoe, log) || this.#closed)
      .map(({ number }) => number);
    if (due.length === 0) return undefined;
    const from = Math.min(...due);
    let to = from;
    while (due.includes(to + 1) && to - from + 1 < SHOES_PER_REQUEST) to += 1;
    return { from, to };
  }

  #checkDue(): Promise<unknown> {
    const checked = this.#request.then(async () => {
      const due = this.#due();
      if (!due) return;
      const results = await this.#server
        .fetchHistory(this.code, due)
        .then((history) => judgeShoes(this.log, due, history))
        .catch(() => undefined);
      this.isDelayed = !results;
      this.#update((log) => (results ? addResults(log, results, due) : []));
    });
    this.#request = checked.catch(() => {});
    return checked;
  }

  async #run(): Promise<void> {
    if (this.#state !== "idle" || !this.#due()) return;
    this.#state = "busy";
    await this.#checkDue();
    if (this.#state !== "busy") return;
    this.#timer = setTimeout(() => this.#resume(), this.#closed && !this.isDelayed ? 0 : REQUEST_INTERVAL_MS);
    // In Node, a wait for the next check must not keep a program alive that has left its table.
    this.#timer.unref?.();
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

const judgeShoes = (log: ShuffleLog, due: ShoeRange, history: unknown): ShoeResult[] =>
  log.shoes
    .filter((shoe) => isIn(due, shoe))
    .flatMap((shoe) => checkShoe(shoe, history, log.me, isOvertaken(shoe, log)) ?? []);

/** Adds the results to the log, and drops the evidence for the shoes that were checked. */
function addResults(
  log: ShuffleLog,
  results: readonly ShoeResult[],
  checked: ShoeRange,
): readonly ShoeResult[] {
  const all = [...log.findings, ...results].sort((a, b) => a.shoe - b.shoe);
  const failures = all.filter(({ fault }) => fault).slice(0, KEPT_RESULTS);
  log.findings = all.filter((each, index) => failures.includes(each) || index >= all.length - KEPT_RESULTS);
  log.passed += results.filter(({ fault }) => !fault).length;
  log.judged = Math.max(log.judged, checked.to);
  log.shoes = log.shoes.filter((shoe) => !isIn(checked, shoe));
  return results;
}
