import { useState } from "preact/hooks";
import type { Card, Pack } from "../../../core/cards.ts";
import type { Hand } from "../../../core/hand.ts";
import { at } from "../../../util/data.ts";
import { t } from "../../i18n/index.ts";
import { isForTwo } from "../../storage/modes.ts";
import { CardBack, CardFace } from "../../ui/Card.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { TableConnection } from "../state/connection.ts";
import type { Frame } from "../state/display.ts";
import {
  type DisplayProps,
  type DisplayState,
  displayedPurse,
  isSettled,
  isSharedDevice,
} from "../state/display.ts";
import { DealerLabel, HandLabel, type HandOwner } from "./Labels.tsx";
import type { RoundZones } from "./layout.ts";
import { fanCards, type HandSlot, type Rect } from "./layout.ts";
import { hasHiddenCard } from "./round-text.ts";

interface CardPlacement {
  readonly id: string;
  /** Undefined while the card is face down. */
  readonly card: Card | undefined;
  readonly place: Rect;
  readonly layer: number;
  readonly dimmed: boolean;
  /** It was dealt face down, so it is seen to turn over. */
  readonly turns: boolean;
  /** It lies face down for everyone else. */
  readonly isPrivate: boolean;
}

/** Cards come from this far above the felt's right corner. */
const SHOE_TOP = -90;

function PlacedCard(props: CardPlacement & { pack: Pack["name"]; shoeLeft: number }) {
  const { card, place, layer, dimmed, turns, isPrivate, pack, shoeLeft } = props;
  // The start is fixed at the deal. Otherwise a card that was moved in flight would restart its animation.
  const [from] = useState(`${shoeLeft - place.left}px, ${SHOE_TOP - place.top}px`);
  const style = {
    width: `${place.width}px`,
    zIndex: layer,
    translate: `${place.left}px ${place.top}px`,
    "--from": from,
  };
  return (
    <div
      class="card"
      style={style}
      data-card={card ?? "down"}
      data-dimmed={dimmed || undefined}
      data-private={isPrivate || undefined}
    >
      <div key={`${card} ${isPrivate}`} class={turns && card ? "card-face turned" : "card-face"}>
        {card ? <CardFace card={card} pack={pack} /> : <CardBack pack={pack} />}
        {isPrivate && <Icon name="hidden" />}
      </div>
    </div>
  );
}

function dealerCards({ round: { dealer }, bankCard }: Frame, area: Rect): CardPlacement[] {
  const cards = hasHiddenCard(dealer) ? [bankCard, ...dealer.cards] : dealer.cards;
  return fanCards(area, cards.length, "top").map((place, layer) => ({
    id: `dealer ${layer}`,
    card: cards[layer],
    place,
    layer,
    dimmed: false,
    turns: layer === 0,
    isPrivate: layer === 0 && bankCard !== undefined,
  }));
}

/** A hand's cards as they lie, with `undefined` for one that this device may not see. */
export const laidCards = ({ cards, hidden }: Hand): readonly (Card | undefined)[] =>
  hidden && !hidden.card ? [...cards.slice(0, hidden.index), undefined, ...cards.slice(hidden.index)] : cards;

/** Whether each hand's label names its player. Two who play each other have a scoreboard instead. */
export const namesPlayers = ({ table, book }: DisplayState, { live }: TableConnection): boolean =>
  live !== undefined || (table.players.length > 1 && !isForTwo(book));

function ownerOf(display: DisplayState, connection: TableConnection, name: string): HandOwner | undefined {
  if (!namesPlayers(display, connection)) return undefined;
  const { live } = connection;
  const player = display.table.players.find((each) => each.name === name);
  const mine = connection.controls(name) && !isSharedDevice(connection);
  return {
    // A person alone at a table without hidden cards has given no name.
    name: mine && !live && !display.book.faceDown ? t.common.you : name,
    mine,
    away: live?.value.away.includes(name) ?? false,
    purse: player && !isForTwo(display.book) ? displayedPurse(display, player) : undefined,
    computer: player?.computer,
  };
}

interface DealtCardsProps extends DisplayProps {
  frame: Frame;
  zones: RoundZones;
  slots: readonly HandSlot[];
}

/**
 * Draws the cards and their labels. All cards are siblings with stable keys, so CSS can slide a card to wherever a
 * split or a longer hand sends it.
 */
export function DealtCards({ display, connection, frame, zones, slots }: DealtCardsProps) {
  const { round, cardIds } = frame;
  const settled = isSettled(display);
  const dealt = round.book.faceDown
    ? round.dealer.hole !== "none"
    : round.hands.every((hand) => hand.cards.length > 0) && round.dealer.upCard !== undefined;
  const inTurn = dealt && (round.phase === "play" || round.need.type === "move") ? round.turn : -1;
  // This player's cards stay bright while someone else plays.
  const isMine = (box: number): boolean => connection.controls(round.boxes[box]?.player ?? "");
  const staysLit = (box: number): boolean => isMine(box) && !isMine(round.hands[inTurn]?.box ?? box);
  const playerCards = round.hands.flatMap((hand, index) =>
    fanCards(at(slots, index).cards, laidCards(hand).length, "bottom").map((place, layer) => ({
      id: `step ${cardIds[index]?.[layer]}`,
      card: laidCards(hand)[layer],
      turns: frame.steps[cardIds[index]?.[layer] ?? 0]?.type === "down",
      isPrivate: hand.hidden?.card !== undefined && hand.hidden.index === layer,
      place,
      layer,
      dimmed: inTurn >= 0 && inTurn < round.hands.length && inTurn !== index && !staysLit(hand.box),
    })),
  );
  // The cards keep a fixed order in the document, because moving an element would restart its dealing animation.
  const cards = [...dealerCards(frame, zones.dealerCards), ...playerCards].sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );
  return (
    <>
      <div class="cards">
        {cards.map((card) => (
          <PlacedCard key={card.id} {...card} pack={round.book.pack.name} shoeLeft={zones.hands.width} />
        ))}
      </div>
      {!(settled && round.dealer.cards.length === 0) && (
        <DealerLabel
          owner={frame.banker === null ? undefined : ownerOf(display, connection, frame.banker)}
          frame={frame}
          place={zones.dealerLabel}
        />
      )}
      {slots.map((slot, index) => (
        <HandLabel
          key={index}
          frame={frame}
          index={index}
          slot={slot}
          owner={ownerOf(display, connection, at(round.boxes, at(round.hands, index).box).player)}
          settled={settled}
          inTurn={inTurn === index}
        />
      ))}
    </>
  );
}
