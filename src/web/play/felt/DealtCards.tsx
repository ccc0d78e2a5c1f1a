import { useState } from "preact/hooks";
import type { Card, Pack } from "../../../core/cards.ts";
import { at } from "../../../util/data.ts";
import { CardBack, CardFace } from "../../ui/Card.tsx";
import type { TableConnection } from "../state/connection.ts";
import type { Frame } from "../state/display.ts";
import { type DisplayProps, type DisplayState, displayedPurse, isSettled } from "../state/display.ts";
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
}

/** Cards come from this far above the felt's right corner. */
const SHOE_TOP = -90;

function PlacedCard(props: CardPlacement & { pack: Pack["name"]; shoeLeft: number }) {
  const { id, card, place, layer, dimmed, pack, shoeLeft } = props;
  // The start is fixed at the deal. Otherwise a card that was moved in flight would restart its animation.
  const [from] = useState(`${shoeLeft - place.left}px, ${SHOE_TOP - place.top}px`);
  const style = {
    width: `${place.width}px`,
    zIndex: layer,
    translate: `${place.left}px ${place.top}px`,
    "--from": from,
  };
  return (
    <div class="card" style={style} data-card={card ?? "down"} data-dimmed={dimmed || undefined}>
      <div key={card} class={id === "dealer 0" && card ? "card-face turned" : "card-face"}>
        {card ? <CardFace card={card} pack={pack} /> : <CardBack pack={pack} />}
      </div>
    </div>
  );
}

function dealerCards({ round: { dealer } }: Frame, area: Rect): CardPlacement[] {
  const cards = hasHiddenCard(dealer) ? [undefined, ...dealer.cards] : dealer.cards;
  return fanCards(area, cards.length, "top").map((place, layer) => ({
    id: `dealer ${layer}`,
    card: cards[layer],
    place,
    layer,
    dimmed: false,
  }));
}

function ownerOf(display: DisplayState, connection: TableConnection, name: string): HandOwner | undefined {
  const live = connection.live?.value;
  const player = display.table.players.find((each) => each.name === name);
  const purse = player && !display.book.banker ? displayedPurse(display, player) : undefined;
  return live && { mine: connection.controls(name), away: live.away.includes(name), purse };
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
  const dealt = round.hands.every((hand) => hand.cards.length > 0) && round.dealer.upCard !== undefined;
  const inTurn = dealt && (round.phase === "play" || round.need.type === "move") ? round.turn : -1;
  // At a live table, this player's cards stay bright while someone else plays.
  const isMine = (box: number): boolean => connection.controls(round.boxes[box]?.player ?? "");
  const staysLit = (box: number): boolean => isMine(box) && !isMine(round.hands[inTurn]?.box ?? box);
  const playerCards = round.hands.flatMap((hand, index) =>
    fanCards(at(slots, index).cards, hand.cards.length, "bottom").map((place, layer) => ({
      id: `step ${cardIds[index]?.[layer]}`,
      card: hand.cards[layer],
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
        <DealerLabel frame={frame} place={zones.dealerLabel} />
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
