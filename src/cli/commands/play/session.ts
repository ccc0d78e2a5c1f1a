import { badInput, UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import { isMoveName, MOVE_NAMES, type Move, type MoveName, parseMove } from "../../../core/moves.ts";
import type { TurnView } from "../../../core/view.ts";
import type { AnyGame } from "../../../games/index.ts";
import type { TableEvent } from "../../../table/state.ts";
import type { Table } from "../../../table/table.ts";
import type { PlayerView, TableView } from "../../../table/view.ts";
import { quote, unknownName } from "../../../util/text.ts";
import { parseBets, parseSides } from "../../shared/flags.ts";
import { netOf, roundLines } from "../../shared/round.ts";
import { columns, counted, formatNumber, type Terminal } from "../../shared/terminal.ts";
import { rulesInWords } from "../rules.ts";
import type { TerminalCoach } from "./coach.ts";

const FIRST_BET = 10;

const KEYS: Readonly<Record<MoveName, readonly [key: string, help: string]>> = {
  hit: ["h", "take a card"],
  stand: ["s", "take no more"],
  double: ["d", "double the stake and take a card"],
  split: ["p", "play two cards as two hands"],
  surrender: ["r", "give the hand up for half its stake"],
  insure: ["i", "buy the most insurance allowed"],
  "even-money": ["e", "take 1 to 1 for a blackjack now"],
  decline: ["n", "refuse insurance or even money"],
  raise: ["u", "add the most allowed to the stake, as your first move"],
  "hit-down": ["f", "turn your hidden card up, and take a card face down"],
};

const SIZED_MOVES: readonly MoveName[] = ["insure", "double", "raise"];

/** Clears the screen, but not the lines that have scrolled off it. */
const CLEAR_SCREEN = "\x1b[H\x1b[J";

/** Reads a move as people type it: `h`, `Hit`, `even money`, `hit down`, `i 2.5`, or yes or no to an offer. */
function readMove(line: string, legal: readonly MoveName[]): Move {
  const [, word = line, amount] =
    /^([a-z-]+)[\s:]*(.*)$/.exec(
      line.replace(/^even\s+money/, "even-money").replace(/^hit\s+down/, "hit-down"),
    ) ?? [];
  const answers: Record<string, MoveName | undefined> = { no: "decline", y: legal[0], yes: legal[0] };
  const answer = legal.includes("decline") && Object.hasOwn(answers, word) ? answers[word] : undefined;
  const name = answer ?? MOVE_NAMES.find((move) => KEYS[move][0] === word) ?? word;
  if (!isMoveName(name) || (amount && !SIZED_MOVES.includes(name))) {
    throw badInput(unknownName("move", line, [...legal, "hint", "help", "quit"]));
  }
  return amount ? parseMove(`${name}:${amount}`) : name;
}

function formatChoices({ paint }: Terminal, { moves, maxInsurance, maxRaise, freeMoves }: TurnView): string {
  const most = `${moves.includes("decline") ? "for" : "up to"} ${formatNumber(maxInsurance)}`;
  const amounts: Partial<Record<MoveName, string>> = {
    insure: ` ${most}`,
    raise: ` up to ${formatNumber(maxRaise)}`,
  };
  return moves
    .map(
      (move) =>
        `${paint("cyan", `(${KEYS[move][0]})`)} ${move}${amounts[move] ?? (freeMoves.includes(move) ? " free" : "")}`,
    )
    .join("  ");
}

/** `whyNot` gives the reason that a move is unavailable just now, if it is. */
function helpLines({ paint }: Terminal, book: Rulebook, whyNot: (move: MoveName) => string | null): string[] {
  const inGame: MoveName[] = [
    ...book.moves,
    "stand",
    ...(book.makesOffers ? (["insure", "even-money", "decline"] as const) : []),
  ];
  const moveRows = MOVE_NAMES.filter((move) => inGame.includes(move)).map((move) => {
    const [key, help] = KEYS[move];
    const refusal = whyNot(move);
    return [`${key}, ${move}`, refusal ? paint("dim", `not now: ${refusal}`) : help];
  });
  return columns(
    [
      ["10", book.betsOptional ? "bet 10 and deal; 0 plays for the score alone" : "bet 10 and deal"],
      ...(book.seats > 1 && !book.banker ? [["10 25 5", `bet on several boxes, up to ${book.seats}`]] : []),
      ...book.sideBets
        .filter(({ isOffered }) => isOffered)
        .map(({ name, title }) => [`10 ${name}=5`, `bet 10, with 5 on ${title}`]),
      ["Enter, rebet", "repeat the last bet"],
      ...moveRows,
      ...(book.moves.includes("insure") ? [["i 2.5", "buy that much insurance"]] : []),
      ...(book.doubleForLess ? [["d 4", "double for that many chips"]] : []),
      ...(book.moves.includes("raise") && book.maxRaise > 0 ? [["u 4", "raise by that many chips"]] : []),
      ["hint", "ask the coach what each move is worth"],
      ["refill", "get free chips when the purse is empty"],
      ["rules", "read the rules in force"],
      ["q, quit", "leave; any open hand stands"],
    ],
    "  ",
  );
}

/** One visit to a table: turns typed lines into bets and moves, and prints what happens. */
export class PlaySession {
  readonly #terminal: Terminal;
  readonly #book: Rulebook;
  readonly #table: Table<AnyGame>;
  readonly #coach: TerminalCoach;
  #bets: number[];
  /** The side bets that went with `#bets`, on each box, as they were typed. */
  #sides: string[] = [];
  #rounds = 0;
  /** Between rounds the view names the next banker, so this remembers who held the bank for the last. */
  #banker: string | null = null;

  constructor(terminal: Terminal, book: Rulebook, table: Table<AnyGame>, coach: TerminalCoach) {
    this.#terminal = terminal;
    this.#coach = coach;
    this.#book = book;
    this.#table = table;
    this.#bets = [
      book.banker && book.betsOptional ? 0 : Math.max(1, Math.min(FIRST_BET, Math.floor(table.purse))),
    ];
    table.subscribe((event) => this.#narrate(event));
  }

  get #inRound(): boolean {
    return this.#table.moves.length > 0;
  }

  welcome(): void {
    const { bold, paint, print, wrap } = this.#terminal;
    const { words } = this.#book.game;
    const { min, max } = this.#table.view().limits;
    print(
      bold(words.title),
      ...wrap(
        words
          .felt(this.#book.rules)
          .map((line) => `${line}.`)
          .join(" "),
      ),
    );
    print(paint("dim", `Bets ${min} to ${max}. Type help for the keys, or quit to leave.`), "");
    if (this.#book.faceDown && this.#book.banker)
      print(...wrap("Whoever holds the bank should look away from the bet until their turn."), "");
    this.#showStandings();
  }

  prompt(): string {
    const { paint } = this.#terminal;
    const view = this.#table.view();
    const turn = view.round?.turn;
    if (turn) return `${view.banker ? `${view.inTurn}: ` : ""}${formatChoices(this.#terminal, turn)}\n> `;
    if (this.#needsRefill(view)) return "Press Enter for a free refill > ";
    const bettor = view.banker
      ? `${view.players.find(({ name }) => name !== view.banker)?.name}, bet`
      : "Bet";
    return `${bettor} ${paint("dim", this.#bets[0] === 0 ? "(Enter for no stake)" : `(Enter for ${[...this.#bets, ...this.#sides].join(" ")})`)} > `;
  }

  /** Acts on a line in lower case. If the line is refused, this throws and nothing changes. */
  handle(line: string): void {
    const { print } = this.#terminal;
    if (line === "help" || line === "?") {
      print(
        ...helpLines(this.#terminal, this.#book, (move) => (this.#inRound ? this.#table.whyNot(move) : null)),
      );
    } else if (line === "rules") print(...rulesInWords(this.#terminal, this.#book), "");
    else if (line === "hint") this.#coach.hint();
    else if (line === "refill" || (line === "" && this.#needsRefill(this.#table.view()))) {
      this.#table.refill();
      this.#showStandings();
    } else if (!this.#inRound) this.#bet(line);
    else if (line !== "") {
      const { inTurn } = this.#table.view();
      this.#coach.play(readMove(line, this.#table.moves));
      this.#coverCardsOf(inTurn);
      this.#showRound();
    }
  }

  /** Settles any round in play as a timeout would, so that leaving cannot undo a hand. */
  leave(): void {
    const { print } = this.#terminal;
    if (this.#inRound) {
      print("Leaving: open hands stand.");
      while (this.#inRound) this.#table.timeOut();
      this.#showRound();
    }
    print(`${counted(this.#rounds, "round")} played. ${this.#standings(this.#table.view())}`);
  }

  /** When the turn passes to someone else, what the last player knew must leave the screen. */
  #coverCardsOf(player: string | null): void {
    const { stdout, env } = this.#terminal.io;
    const { inTurn, round } = this.#table.view();
    const isSecret = round?.seats.some(
      (seat) => seat.player === player && seat.hands.some((hand) => hand.faceDown),
    );
    if (isSecret && inTurn !== player && stdout.isTTY && env.TERM !== "dumb") stdout.write(CLEAR_SCREEN);
  }

  #needsRefill({ players, limits }: TableView<AnyGame>): boolean {
    return !this.#inRound && players.some(({ purse }) => purse < limits.min);
  }

  #bet(line: string): void {
    const list = line.replace(/^(rebet$|bet\b|b\b)\s*/, "");
    if (/^[^\d.+-]/.test(list)) {
      throw new UpcardError("bad-bet", `${quote(line)} is not a bet. Type a number of chips, help or quit.`);
    }
    const sideBet = /[^\s,]+=[^\s,]*/g;
    const bets = list === "" ? this.#bets : parseBets(list.replace(sideBet, ""));
    const typedSides = list === "" ? this.#sides : (list.match(sideBet) ?? []);
    const sides = parseSides(typedSides, 5);
    this.#banker = this.#table.view().banker;
    this.#table.bet(...bets.map((bet) => ({ bet, sides })));
    this.#sides = typedSides;
    this.#bets = bets;
    this.#showRound();
  }

  #narrate(event: TableEvent): void {
    const { paint, print } = this.#terminal;
    if (event.type === "settled") this.#rounds++;
    if (event.type === "refill")
      print(
        `The house adds ${formatNumber(event.amount)} chips to ${this.#book.banker ? `${event.player}'s` : "your"} purse.`,
      );
    if (event.type === "shuffle" && this.#book.penetration > 0) print(paint("dim", "The shoe is shuffled."));
    if (event.type === "reshuffle") print(paint("dim", "The shoe is empty, so the discards are shuffled."));
    if (event.type === "peek")
      print(
        paint(
          "dim",
          `The dealer peeks: ${event.found ? "" : "no "}${(this.#book.game.words.natural ?? "natural").toLowerCase()}.`,
        ),
      );
  }

  #showRound(): void {
    const { bold, paintNet, print } = this.#terminal;
    const { round } = this.#table.view(this.#table.view().inTurn ?? undefined);
    if (!round) return;
    const banker = this.#banker;
    const rows = roundLines(this.#terminal, this.#book, round, {
      dealer: banker ? `${banker} (bank)` : this.#book.game.words.dealer,
      seat: ({ seat, player }) => (banker ? player : round.seats.length > 1 ? `Box ${seat + 1}` : "You"),
    });
    print("", ...rows, "");
    if (!round.settled) return;
    this.#coach.showHeldNotes();
    const [first] = round.seats;
    if (banker) print(bold(`${first?.hands[0]?.result === "win" ? first.player : banker} wins.`));
    this.#showStandings(banker || !first?.bet ? "" : `Net ${paintNet(netOf(round))}. `);
  }

  #standings({ players, houseWins }: TableView<AnyGame>): string {
    const tally = ({ name, wins, purse }: PlayerView): string =>
      `${name}: ${counted(wins, "win")}, purse ${formatNumber(purse)}.`;
    if (this.#book.banker) return players.map(tally).join(" ");
    const purse = `Purse ${this.#terminal.bold(formatNumber(this.#table.purse))}.`;
    return this.#book.betsOptional
      ? `${purse} Score: you ${players[0]?.wins}, the bank ${houseWins}.`
      : purse;
  }

  #showStandings(lead = ""): void {
    const { bold, print } = this.#terminal;
    const view = this.#table.view();
    print(lead + this.#standings(view));
    if (view.banker) print(`${bold(view.banker)} holds the bank next.`);
  }
}
