import { isDeepStrictEqual } from "node:util";
import type { History } from "../../../src/history/history.ts";
import { verifyHistory } from "../../../src/history/history.ts";
import { cardDealtAt, type RoundRecord, type SettledRecord } from "../../../src/history/record.ts";
import type { ClientCommand, LiveSnapshot, ServerMessages } from "../../../src/table/live/protocol.ts";
import { STARTING_PURSE } from "../../../src/table/state.ts";

/** Something that a player was told, which the round must bear out once it is settled. */
interface Claim {
  readonly what: string;
  holds(round: RoundRecord): boolean;
}

const hundredths = (chips: number) => Math.round(chips * 100);

const beginsWith = (whole: RoundRecord, part: RoundRecord) =>
  isDeepStrictEqual(
    { ...part, nets: null },
    { ...whole, nets: null, steps: whole.steps.slice(0, part.steps.length) },
  );

/** Remembers all that the players at one table were told, and holds the server to it. It keeps its own books. */
export class Witness {
  readonly problems: string[] = [];
  latest: LiveSnapshot | undefined;
  /** The highest version in any snapshot or acknowledgement. */
  version = 0;
  acks = 0;
  /** Rounds that were found in progress when the table was rebuilt. */
  resumed = 0;
  checkedRounds = 0;
  #stoppedAt: number | undefined;
  readonly #failedRooms = new Set<string>();
  readonly #shown = new Map<number, RoundRecord>();
  readonly #claims = new Map<number, Claim[]>();
  readonly #pursesAfter = new Map<number, LiveSnapshot>();
  readonly #balances = new Map<string, number>();

  /** The table's process has stopped, so the next snapshot made is of a rebuilt table. */
  expectRebuild(): void {
    this.#stoppedAt = Date.now();
  }

  /** A room has said that it failed. Each of its players reports that. */
  sawFailure(roomId: string): void {
    if (!this.#failedRooms.has(roomId)) this.#stoppedAt = this.latest?.now;
    this.#failedRooms.add(roomId);
  }

  /** `floor` is the highest version that anyone knew of when this connection was asked for. */
  saw(table: LiveSnapshot, floor: number): void {
    const { version, record } = table;
    if (version < floor) this.problems.push(`The table went back from version ${floor} to ${version}.`);
    if (this.#stoppedAt !== undefined && table.now > this.#stoppedAt)
      this.#checkClock(table, this.#stoppedAt);
    if (record && record.number > this.checkedRounds) this.#checkCards(record);
    if (table.inTurn === null) this.#pursesAfter.set(table.nextRound - 1, table);
    if (version >= (this.latest?.version ?? 0)) this.latest = table;
    this.version = Math.max(this.version, version);
  }

  /** A hidden card must be the one that is later turned up, whichever process told of it. */
  toldCards(player: string, { round, cards }: ServerMessages["cards"]): void {
    for (const { to, dealt, card } of cards) {
      // A bank's card is never shown if every seat goes over.
      const holds = (record) => (cardDealtAt(record, dealt) ?? (to === "bank" && card)) === card;
      this.#claim(round, `${player}'s hidden ${card}`, holds);
    }
  }

  /** `table` is the snapshot that the command answered. */
  acknowledged(player: string, command: ClientCommand, table: LiveSnapshot, version: number): void {
    this.acks++;
    this.version = Math.max(this.version, version);
    const what = `${player}'s acknowledged ${JSON.stringify(command)}`;
    if (command.type === "bet") {
      this.#claim(command.round, what, ({ bets }) =>
        bets.some((placed) => placed.player === player && placed.bet === command.bet),
      );
    } else if (command.type === "move" && table.record) {
      const place = table.record.steps.length;
      this.#claim(table.record.number, what, ({ steps }) => {
        const step = steps[place];
        return step?.type === "move" && step.move === command.move && !step.timedOut;
      });
    }
  }

  /** `settled` is a round that was seen to be over before the history was asked for. */
  checkHistory(history: History, settled: number): void {
    this.problems.push(
      ...verifyHistory(history).problems.map(({ round, message }) => `Round ${round}: ${message}`),
    );
    const rounds = new Map(history.rounds.map((round) => [round.number, round]));
    for (; this.checkedRounds < settled; this.checkedRounds++) {
      const round = rounds.get(this.checkedRounds + 1);
      if (!round) return void this.problems.push(`Round ${this.checkedRounds + 1} is not in the history.`);
      const shown = this.#shown.get(round.number);
      if (shown && !beginsWith(round, shown))
        this.problems.push(`Round ${round.number} is not as it was shown.`);
      this.#shown.delete(round.number);
      this.#checkChips(round);
    }
    // An acknowledgement can come late, from a process that was paused.
    for (const [number, claims] of this.#claims) {
      if (number > settled) continue;
      const round = rounds.get(number);
      for (const { what, holds } of claims) {
        if (!round || !holds(round)) this.problems.push(`Round ${number} has lost ${what}.`);
      }
      this.#claims.delete(number);
    }
  }

  /** Claims that no history has yet borne out. */
  get unchecked(): string[] {
    return [...this.#claims.values()].flat().map(({ what }) => what);
  }

  #claim(round: number, what: string, holds: Claim["holds"]): void {
    this.#claims.set(round, [...(this.#claims.get(round) ?? []), { what, holds }]);
  }

  #checkClock({ inTurn, countdown, version }: LiveSnapshot, stoppedAt: number): void {
    this.#stoppedAt = undefined;
    if (inTurn === null) return;
    this.resumed++;
    const before = this.latest?.countdown?.deadline;
    // The old deadline allowed time for its steps, so a fresh one can fall on the same millisecond.
    const isRewritten = countdown?.deadline !== before || version > (this.latest?.version ?? 0);
    if (!countdown || countdown.deadline < stoppedAt + countdown.ms || !isRewritten) {
      const times = JSON.stringify({ stoppedAt, before, countdown });
      this.problems.push(`A round resumed without a fresh clock: ${times}`);
    }
  }

  #checkCards(record: RoundRecord): void {
    const known = this.#shown.get(record.number) ?? record;
    const [part, whole] = known.steps.length < record.steps.length ? [known, record] : [record, known];
    if (!beginsWith(whole, part)) this.problems.push(`Round ${record.number} was shown in two ways.`);
    this.#shown.set(record.number, whole);
  }

  #balanceOf(player: string): number {
    return this.#balances.get(player) ?? hundredths(STARTING_PURSE);
  }

  /** A purse moves by its results alone, but for the refill of one that cannot cover the least bet of a chip. */
  #checkChips({ number, bets, nets, banker }: SettledRecord): void {
    const funded = (name: string) =>
      this.#balanceOf(name) < 100 ? hundredths(STARTING_PURSE) : this.#balanceOf(name);
    const complain = (name: string, purse: number) =>
      this.problems.push(`Round ${number}: ${name} holds ${purse}, not ${this.#balanceOf(name) / 100}.`);

    if (banker !== null) this.#balances.set(banker, funded(banker));
    bets.forEach(({ player, purse }, index) => {
      if (hundredths(purse) !== funded(player)) complain(player, purse);
      this.#balances.set(player, funded(player) + hundredths(nets[index]));
      if (banker !== null) this.#balances.set(banker, this.#balanceOf(banker) - hundredths(nets[index]));
    });
    const after = this.#pursesAfter.get(number);
    this.#pursesAfter.delete(number);
    for (const { name, purse } of after?.players ?? []) {
      const whole = purse + (after?.bets.find(({ player }) => player === name)?.bet ?? 0);
      if (![this.#balanceOf(name), funded(name)].includes(hundredths(whole))) complain(name, whole);
    }
  }
}
