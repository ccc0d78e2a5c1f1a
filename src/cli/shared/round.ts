import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { HandView, RoundView, SeatView } from "../../core/view.ts";
import { columns, formatNet, formatNumber, hasColour, paint } from "./terminal.ts";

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

const FACE_DOWN = hasColour ? paint(["bgBlue", "white"], " ?? ") : "[??]";

function formatCard({ pack }: Rulebook, card: Card): string {
  const [suit, ink] = SUITS[pack.name][suitOf(card)] ?? [suitOf(card), "black"];
  const face = rankOf(card).replace("T", "10") + suit;
  return hasColour ? paint(["bgWhiteBright", ink], ` ${face} `) : `[${face}]`;
}

function formatTotal({ total, soft }: { total: number; soft: boolean }): string {
  if (total === 0) return "";
  const number = Number.isInteger(total) ? `${total}` : `${Math.floor(total) || ""}½`;
  return paint("bold", soft && total < 21 ? `soft ${number}` : number);
}

function handRow(book: Rulebook, round: RoundView, name: string, hand: HandView): string[] {
  const staked = hand.stake > 0;
  const result = hand.net !== null && staked ? formatNet(hand.net) : (hand.result ?? "");
  return [
    `${round.turn?.hand === hand ? paint("yellow", "*") : " "} ${name}`,
    hand.cards.map((card) => formatCard(book, card)).join(" "),
    formatTotal(hand),
    staked ? paint("dim", `stake ${formatNumber(hand.stake)}`) : "",
    result,
    hand.why ?? "",
  ];
}

function seatRows(book: Rulebook, round: RoundView, seat: SeatView, name: string): string[][] {
  const rows = seat.hands.map((hand, index) =>
    handRow(book, round, seat.hands.length > 1 ? `${name}, hand ${index + 1}` : name, hand),
  );
  if (seat.insurance === 0) return rows;
  const { insurance, insuranceNet: net } = seat;
  const outcome =
    net === null
      ? []
      : [formatNet(net), net > 0 ? "Insurance pays" : net < 0 ? "Insurance lost" : "Returned"];
  return [...rows, ["    insurance", "", "", paint("dim", `stake ${formatNumber(insurance)}`), ...outcome]];
}

export interface Names {
  readonly bank: string;
  seat(seat: SeatView): string;
}

/** The round as lines of text: a row for the dealer, and one for each hand. */
export function drawRound(book: Rulebook, round: RoundView, names: Names): string[] {
  const { dealer, seats, turn } = round;
  const cards = [
    ...dealer.cards.map((card) => formatCard(book, card)),
    ...(dealer.faceDown ? [FACE_DOWN] : []),
  ];
  return columns([
    [
      `${turn?.seat === "bank" ? paint("yellow", "*") : " "} ${names.bank}`,
      cards.join(" "),
      formatTotal(dealer),
    ],
    ...seats.flatMap((seat) => seatRows(book, round, seat, names.seat(seat))),
  ]);
}

export const netOf = ({ seats }: RoundView): number =>
  seats.reduce((sum, { net }) => sum + Math.round((net ?? 0) * 100), 0) / 100;
