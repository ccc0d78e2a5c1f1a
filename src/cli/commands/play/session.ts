import { UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { TableEvent } from "../../../table/state.ts";
import type { Table } from "../../../table/table.ts";
import type { PlayerView, TableView } from "../../../table/view.ts";
import { quote } from "../../../util/text.ts";
import { parseBets } from "../../shared/flags.ts";
import { drawRound, netOf } from "../../shared/round.ts";
import { counted, formatNet, formatNumber, paint, print, wrap } from "../../shared/terminal.ts";
import { rulesInWords } from "../rules.ts";
import type { Coach } from "./coach.ts";
import { formatChoices, helpLines, readMove } from "./keys.ts";

const FIRST_BET = 10;

/** One visit to a table: turns typed lines into bets and moves, and prints what happens. */
export class Sitting {
  readonly #book: Rulebook;
  readonly #table: Table;
  readonly #coach: Coach;
  #bets: number[];
  #rounds = 0;
  /** Between rounds the view names the next banker, so this remembers who held the bank for the last. */
  #banker: string | null = null;

  constructor(book: Rulebook, table: Table, coach: Coach) {
    this.#coach = coach;
    this.#book = book;
    this.#table = table;
    this.#bets = [book.banker ? 0 : Math.max(1, Math.min(FIRST_BET, Math.floor(table.purse)))];
    table.subscribe((event) => this.#narrate(event));
  }

  get #inRound(): boolean {
    return this.#table.moves.length > 0;
  }

  welcome(): void {
    const { words } = this.#book.game;
    const { min, max } = this.#table.view().limits;
    print(paint("bold", words.title), ...wrap(`${words.felt(this.#book.rules).join(". ")}.`));
    print(paint("dim", `Bets ${min} to ${max}. Type help for the keys, or quit to leave.`), "");
    this.#showStandings();
  }

  prompt(): string {
    const view = this.#table.view();
    const turn = view.round?.turn;
    if (turn) return `${view.banker ? `${view.inTurn}: ` : ""}${formatChoices(turn)}\n> `;
    if (this.#broke(view)) return "Press Enter for a free refill > ";
    const bettor = view.banker
      ? `${view.players.find(({ name }) => name !== view.banker)?.name}, bet`
      : "Bet";
    return `${bettor} ${paint("dim", this.#bets[0] === 0 ? "(Enter for no stake)" : `(Enter for ${this.#bets.join(" ")})`)} > `;
  }

  /** Acts on a line in lower case. A refusal throws, and changes nothing. */
  obey(line: string): void {
    if (line === "help" || line === "?") {
      print(...helpLines(this.#book, (move) => (this.#inRound ? this.#table.whyNot(move) : null)));
    } else if (line === "rules") print(...rulesInWords(this.#book), "");
    else if (line === "hint") this.#coach.hint();
    else if (line === "refill" || (line === "" && this.#broke(this.#table.view()))) {
      this.#table.refill();
      this.#showStandings();
    } else if (!this.#inRound) this.#bet(line);
    else if (line !== "") {
      this.#coach.play(readMove(line, this.#table.moves));
      this.#showRound();
    }
  }

  /** Settles any round in play as the clock would, so leaving never undoes a hand. */
  leave(): void {
    if (this.#inRound) {
      print("Leaving: open hands stand.");
      while (this.#inRound) this.#table.timeOut();
      this.#showRound();
    }
    print(`${counted(this.#rounds, "round")} played. ${this.#standings(this.#table.view())}`);
  }

  #broke({ players, limits }: TableView): boolean {
    return !this.#inRound && players.some(({ purse }) => purse < limits.min);
  }

  #bet(line: string): void {
    const list = line.replace(/^(rebet$|bet\b|b\b)\s*/, "");
    if (/^[^\d.+-]/.test(list)) {
      throw new UpcardError("bad-bet", `${quote(line)} is not a bet. Type a number of chips, help or quit.`);
    }
    const bets = list === "" ? this.#bets : parseBets(list);
    this.#banker = this.#table.view().banker;
    this.#table.bet(...bets);
    this.#bets = bets;
    this.#showRound();
  }

  #narrate(event: TableEvent): void {
    if (event.type === "settled") this.#rounds++;
    if (event.type === "refill")
      print(
        `The house adds ${formatNumber(event.amount)} chips to ${this.#book.banker ? `${event.player}'s` : "your"} purse.`,
      );
    if (event.type === "shuffle" && this.#book.penetration > 0) print(paint("dim", "The shoe is shuffled."));
    if (event.type === "reshuffle") print(paint("dim", "The shoe is empty, so the discards are shuffled."));
    if (event.type === "peek")
      print(paint("dim", `The dealer peeks: ${event.found ? "blackjack" : "no blackjack"}.`));
  }

  #showRound(): void {
    const { round } = this.#table.view();
    if (!round) return;
    const banker = this.#banker;
    const rows = drawRound(this.#book, round, {
      bank: banker ? `${banker} (bank)` : this.#book.game.words.dealer,
      seat: ({ seat, player }) => (banker ? player : round.seats.length > 1 ? `Box ${seat + 1}` : "You"),
    });
    print("", ...rows, "");
    if (!round.settled) return;
    const [first] = round.seats;
    if (banker) print(paint("bold", `${first?.hands[0]?.result === "win" ? first.player : banker} wins.`));
    this.#showStandings(banker || !first?.bet ? "" : `Net ${formatNet(netOf(round))}. `);
  }

  #standings({ players, houseWins }: TableView): string {
    const tally = ({ name, wins, purse }: PlayerView): string =>
      `${name}: ${counted(wins, "win")}, purse ${formatNumber(purse)}.`;
    if (this.#book.banker) return players.map(tally).join(" ");
    const purse = `Purse ${paint("bold", formatNumber(this.#table.purse))}.`;
    return this.#book.betsOptional
      ? `${purse} Score: you ${players[0]?.wins}, the bank ${houseWins}.`
      : purse;
  }

  #showStandings(lead = ""): void {
    const view = this.#table.view();
    print(lead + this.#standings(view));
    if (view.banker) print(`${paint("bold", view.banker)} holds the bank next.`);
  }
}
