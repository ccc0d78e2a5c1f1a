// The library's `advise`: the coach's advice for the decision in a table's view. The coach values a round, so the
// round is rebuilt here from what the view shows. A view that has been through JSON serves as well as a fresh one.
import * as v from "valibot";
import type { Card } from "../../core/cards.ts";
import { chips, plus } from "../../core/chips.ts";
import { badInput } from "../../core/errors.ts";
import { type Rulebook, rulebookWith } from "../../core/game.ts";
import { emptyHand, type Hand, NO_SCORE } from "../../core/hand.ts";
import { type OwnCard, withCards, withOwnCards } from "../../core/hidden.ts";
import { totalStaked } from "../../core/legality.ts";
import { MOVE_NAMES, type MoveName } from "../../core/moves.ts";
import { boxFor, type Round } from "../../core/round.ts";
import {
  betSchema,
  cardSchema,
  checkKeys,
  countSchema,
  unsignedAmountSchema,
  validate,
} from "../../core/schema.ts";
import type { RoundView } from "../../core/view.ts";
import { gameNamed, rulebook } from "../../games/index.ts";
import { type KnownGames, readKnownGames } from "../../games/query.ts";
import { coach as english } from "../../locales/en/coach.ts";
import { at, type Frozen, isRecord, sum } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import { type Advice, bestPlay, whyBest } from "./advice.ts";
import { advise } from "./coach.ts";
import { cardsOnShow } from "./known-cards.ts";
import { coachWordsIn } from "./words.ts";

/** The part of a view or a snapshot, of a local table or a live one, that advice depends on. */
interface AdvisedView {
  readonly game: string;
  readonly rules: object;
  readonly players: readonly { readonly name: string; readonly purse: number }[];
  readonly banker?: string | null;
  readonly round: Frozen<RoundView> | null;
}

interface AdviseOptions extends KnownGames {
  /** Every card shown since the shuffle, as a table's `seen` gives them. Without it, the shoe counts as full. */
  readonly seen?: readonly Card[] | undefined;
}

export interface MoveAdvice {
  readonly best: MoveName;
  /** The expected net of each move on offer, per opening bet, with best play after it. */
  readonly ev: Partial<Record<MoveName, number>>;
  /** Why the best move is best, in one English sentence. */
  readonly reason: string;
  /** It is false where the values are estimates. */
  readonly exact: boolean;
  /** What the values take for granted of the other people at a family's table, in English. */
  readonly assumption?: string;
}

const cardsSchema = v.array(cardSchema);

const handSchema = v.pipe(
  v.object({
    cards: cardsSchema,
    hiddenCard: v.nullish(cardSchema, null),
    hiddenIndex: v.nullish(countSchema, null),
    stake: unsignedAmountSchema,
    free: unsignedAmountSchema,
    doubles: countSchema,
    result: v.nullable(v.string()),
  }),
  v.check(({ cards, hiddenIndex }) => cards.length > 0 || hiddenIndex !== null, "A hand has no cards"),
  v.check(
    ({ cards, hiddenCard, hiddenIndex }) =>
      hiddenCard ? cards[hiddenIndex ?? -1] === hiddenCard : (hiddenIndex ?? 0) <= cards.length,
    "A hand's face-down card does not fit its cards",
  ),
);

const roundSchema = v.object({
  seats: v.array(
    v.object({
      seat: countSchema,
      player: v.string(),
      bet: betSchema,
      insurance: unsignedAmountSchema,
      hands: v.pipe(v.array(handSchema), v.nonEmpty()),
    }),
  ),
  dealer: v.object({ cards: cardsSchema, faceDown: v.boolean() }),
  turn: v.nullable(
    v.object({
      seat: v.union([countSchema, v.literal("bank")]),
      handIndex: v.nullable(countSchema),
      moves: v.pipe(v.array(v.picklist(MOVE_NAMES)), v.nonEmpty()),
    }),
  ),
});
type ShownRound = v.InferOutput<typeof roundSchema>;

const viewSchema = v.object({
  game: v.string(),
  rules: v.unknown(),
  players: v.array(v.object({ name: v.string(), purse: unsignedAmountSchema })),
  banker: v.nullish(v.string()),
  round: v.nullable(roundSchema),
});
type ShownTable = v.InferOutput<typeof viewSchema>;

/** The hand without its face-down card, even if the view gives it. */
const faceUp = ({ cards, hiddenCard, hiddenIndex }: v.InferOutput<typeof handSchema>): Card[] =>
  hiddenCard ? cards.toSpliced(hiddenIndex ?? 0, 1) : cards;

function handsOf(book: Rulebook, { bet, hands }: ShownRound["seats"][number], box: number): Hand[] {
  const split = hands.length > 1;
  return hands.map((hand, index) => {
    const { cards, hiddenIndex, stake, free, doubles, result } = hand;
    return {
      ...withCards(book, { ...emptyHand(box, chips(bet)), split }, faceUp(hand)),
      // Only a shoe asks where a face-down card was dealt.
      hidden: hiddenIndex === null ? undefined : { index: hiddenIndex, dealt: 0 },
      stake: chips(stake),
      free: chips(free),
      doubles,
      doubled: doubles > 0,
      splitValue: split ? book.value(at(cards, 0)) : 0,
      isFirst: index === 0,
      // It matters only that such a hand is out, and cannot be insured.
      exitMove: result === null ? undefined : "surrender",
    };
  });
}

function rebuildRound(
  book: Rulebook,
  { seats, dealer: { cards, faceDown } }: ShownRound,
  { seat: by, handIndex, moves }: NonNullable<ShownRound["turn"]>,
  { players, banker }: ShownTable,
): Round {
  const hands = seats.flatMap((seat, box) => handsOf(book, seat, box));
  const box = by === "bank" ? 0 : seats.findIndex(({ seat }) => seat === by);
  const turn = hands.findIndex((hand) => hand.box === box) + (handIndex ?? 0);
  if (hands[turn]?.box !== box) throw badInput("Cannot read the view: its turn names no hand.");
  const round: Round = {
    book,
    boxes: seats.map(({ insurance, ...seat }) => ({
      ...boxFor(book, seat, chips(0)),
      insurance: chips(insurance),
    })),
    bank: undefined,
    hands,
    dealer: {
      cards,
      score: cards.length > 0 ? book.score(cards, false) : NO_SCORE,
      upCard: cards[0],
      hole: faceDown ? "down" : "none",
    },
    phase: by === "bank" ? "dealer" : moves.includes("decline") ? "offers" : "play",
    turn,
    toDeal: [],
    need: { type: "move", by, moves },
  };
  // A view gives what is left to spend, and a round wants the purse before its stakes.
  const purseOf = (player: string) =>
    plus(chips(players.find(({ name }) => name === player)?.purse ?? 0), totalStaked(round, player));
  return {
    ...round,
    boxes: round.boxes.map((each) => ({ ...each, purse: purseOf(each.player) })),
    bank: banker && book.banker?.family ? { player: banker, purse: purseOf(banker) } : undefined,
  };
}

/** The face-down cards of the player in turn. Those of anyone else whose view this is are left out. */
function ownCardsOf({ seats, turn }: ShownRound): OwnCard[] {
  const inTurn = seats.find(({ seat }) => seat === turn?.seat)?.player;
  const hands = seats.flatMap(({ player, hands }) => hands.map((hand) => ({ player, ...hand })));
  return hands.flatMap(({ player, hiddenCard, hiddenIndex }, to) => {
    if (player !== inTurn || hiddenIndex === null) return [];
    if (hiddenCard) return [{ to, card: hiddenCard }];
    throw badInput(
      `Cannot advise ${quote(player)} from a view that lacks their face-down card. Give their own view, such as table.view(${quote(player)}).`,
    );
  });
}

function checkBankTurn({ need, dealer, hands }: Round): void {
  if (need.type !== "move" || need.by !== "bank") return;
  if (
    dealer.cards.length === 0 ||
    dealer.score.bust ||
    hands.some((hand) => hand.score.bust && !hand.exitMove)
  )
    throw badInput("Cannot read the view: the bank has no decision with these cards.");
}

function checkCards({ pack, decks, game }: Rulebook, cards: readonly Card[], what: string): void {
  const copies = new Map<Card, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
  for (const [card, count] of copies) {
    const held = pack.cards.includes(card) ? decks : 0;
    if (count > held)
      throw badInput(
        `Cannot read ${what}: this shoe of ${game.words.title} holds ${held} of ${card}, not ${count}.`,
      );
  }
}

/** Insurance that is bought in play leaves the hand to be played, so its value is added to that of the best play. */
function valuesPerBet(advice: Advice, bet: number, moves: readonly MoveName[]): MoveAdvice["ev"] {
  const values = { ...advice.values };
  if (advice.sideBet) values.insure = (values.insure ?? 0) + bestPlay(advice)[1];
  return Object.fromEntries(moves.map((move) => [move, (values[move] ?? 0) / (bet || 1)]));
}

/** The best of the moves that the table offers, with their values and the reason; `null` between rounds. */
export function adviseView(view: AdvisedView, options: AdviseOptions = {}): MoveAdvice | null {
  if (isRecord(view) && typeof view.view === "function")
    throw badInput("Give advise a view: advise(table.view()).");
  checkKeys("option", options, ["seen", "games"]);
  const table = validate(viewSchema, view, "the view");
  const { game, rules, round: shown } = table;
  const seen = validate(v.optional(cardsSchema), options.seen, "the option seen", "bad-option");
  const games = readKnownGames({ games: options.games });
  if (!shown?.turn) return null;
  const book = rulebookWith(rules) ?? rulebook(gameNamed(game, games), { rules });
  const own = ownCardsOf(shown);
  const round = withOwnCards(rebuildRound(book, shown, shown.turn, table), own);
  checkCards(book, [...cardsOnShow(round), ...own.map(({ card }) => card)], "the view");
  checkCards(book, seen ?? [], "the cards seen");
  checkBankTurn(round);
  const advice = advise(round, seen ?? null) as Advice;
  const seats = shown.turn.seat === "bank" ? shown.seats : [at(shown.seats, at(round.hands, round.turn).box)];
  const bet = sum(seats.map((seat) => seat.bet));
  return {
    best: advice.best,
    ev: valuesPerBet(advice, bet, shown.turn.moves),
    reason: coachWordsIn(english).why(whyBest(advice), book.game.words),
    exact: advice.exact,
    ...(advice.assumes && { assumption: english.assumptions[advice.assumes].full }),
  };
}
