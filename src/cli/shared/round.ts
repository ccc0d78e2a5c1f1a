import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { HandView, RoundView, SeatView } from "../../core/view.ts";
import { columns, formatNumber, type Terminal } from "./terminal.ts";

type Ink = "black" | "red" | "blue" | "green" | "magenta";

const SUITS: Readonly<Record<Rulebook["pack"]["name"], Readonly<Record<string, readonly [string, Ink]>>>> = {
  french: { s: ["♠", "black"], h: ["♥", "red"], d: ["♦", "red"], c: ["♣", "black"] },
  spanish: {
    o: [" oros", "magenta"],
    c: [" copas", "red"],
    e: [" espadas", "blue"],
    b: [" bastos", "green"],
  },
};

function formatCard({ hasColour, paint }: Terminal, { pack }: Rulebook, card: Card): string {
  const [suit, ink] = SUITS[pack.name][suitOf(card)] ?? [suitOf(card), "black"];
  const face = rankOf(card).replace("T", "10") + suit;
  return hasColour ? paint(["bgWhiteBright", ink], ` ${face} `) : `[${face}]`;
}

/** No hand draws to these, so that it is soft does not matter. */
const BEST_TOTALS = [7.5, 21];

function formatTotal({ bold }: Terminal, { total, soft }: { total: number; soft: boolean }): string {
  if (total === 0) return "";
  const number = Number.isInteger(total) ? `${total}` : `${Math.floor(total) || ""}½`;
  return bold(soft && !BEST_TOTALS.includes(total) ? `soft ${number}` : number);
}

export interface RoundNames {
  readonly dealer: string;
  seat(seat: SeatView): string;
}

/** The round as lines of text: a row for the dealer, and one for each hand. */
export function roundLines(
  terminal: Terminal,
  book: Rulebook,
  round: RoundView,
  names: RoundNames,
): string[] {
  const { hasColour, paint, paintNet } = terminal;
  const { dealer, seats, turn } = round;
  const nameCell = (name: string, isInTurn: boolean): string =>
    `${isInTurn ? paint("yellow", "*") : " "} ${name}`;
  const stakeCell = (stake: number): string => paint("dim", `stake ${formatNumber(stake)}`);
  const faces = (cards: readonly Card[]): string[] => cards.map((card) => formatCard(terminal, book, card));

  const cardBack = hasColour ? paint(["bgBlue", "white"], " ?? ") : "[??]";

  /** The viewer's own face-down card is marked, and anyone else's is a card's back. */
  function handCards({ cards, hiddenCard, hiddenIndex }: HandView): string[] {
    if (hiddenIndex === null) return faces(cards);
    if (!hiddenCard) return faces(cards).toSpliced(hiddenIndex, 0, cardBack);
    return faces(cards).with(hiddenIndex, `(${formatCard(terminal, book, hiddenCard)} face down)`);
  }

  function handTotal(hand: HandView): string {
    const total = formatTotal(terminal, hand);
    return total && hand.faceDown && !hand.hiddenCard ? `${total} showing` : total;
  }

  const handRow = (name: string, hand: HandView): string[] => [
    nameCell(name, turn?.hand === hand),
    handCards(hand).join(" "),
    handTotal(hand),
    hand.free > 0
      ? `${stakeCell(hand.stake)} ${paint("dim", `+ ${formatNumber(hand.free)} free`)}`
      : hand.stake > 0
        ? stakeCell(hand.stake)
        : "",
    hand.net !== null && hand.stake + hand.free > 0 ? paintNet(hand.net) : (hand.result ?? ""),
    hand.why ?? "",
  ];

  function seatRows(seat: SeatView): string[][] {
    const { hands, insurance, insuranceNet: net } = seat;
    const name = names.seat(seat);
    const rows = hands.map((hand, index) =>
      handRow(hands.length > 1 ? `${name}, hand ${index + 1}` : name, hand),
    );
    for (const { name: bet, stake, net: won, lines } of seat.sides) {
      const outcome =
        won === null ? [] : [paintNet(won), lines.join(" + ") || (won < 0 ? "Lost" : "Returned")];
      rows.push([`    ${bet}`, "", "", stakeCell(stake), ...outcome]);
    }
    if (insurance === 0) return rows;
    const outcome =
      net === null
        ? []
        : [paintNet(net), net > 0 ? "Insurance pays" : net < 0 ? "Insurance lost" : "Returned"];
    return [...rows, ["    insurance", "", "", stakeCell(insurance), ...outcome]];
  }

  const dealerCards = [...faces(dealer.cards), ...(dealer.faceDown ? [cardBack] : [])];
  return columns([
    [nameCell(names.dealer, turn?.seat === "bank"), dealerCards.join(" "), formatTotal(terminal, dealer)],
    ...seats.flatMap(seatRows),
  ]);
}

/** The sum of the seats' results. It adds whole hundredths, so that no rounding error shows. */
export const netOf = ({ seats }: RoundView): number =>
  seats.reduce((sum, { net }) => sum + Math.round((net ?? 0) * 100), 0) / 100;
