import { useState } from "preact/hooks";
import type { Card, Pack } from "../../../core/cards.ts";
import { at } from "../../../util/data.ts";
import { CardBack, CardFace } from "../../cards/Card.tsx";
import type { TableConnection } from "../state/connection.ts";
import type { Frame } from "../state/display.ts";
import { type DisplayState, isSettled, purseOnShow } from "../state/display.ts";
import { BankLabel, HandLabel, type Owner } from "./Labels.tsx";
import type { Zones } from "./layout.ts";
import { type Cell, fan, type Rect } from "./layout.ts";

interface Placed {
  readonly id: string;
  /** None while it is face down. */
  readonly card: Card | undefined;
  readonly place: Rect;
  readonly layer: number;
  readonly dimmed: boolean;
}

/** Cards come from this far above the felt's right corner. */
const SHOE_TOP = -90;

function PlacedCard(props: Placed & { pack: Pack["name"]; shoeLeft: number }) {
  const { id, card, place, layer, dimmed, pack, shoeLeft } = props;
  // Fixed at the deal, or a card that moved over in flight would start its animation afresh.
  const [from] = useState(`${shoeLeft - place.left}px, ${SHOE_TOP - place.top}px`);
  const style = {
    width: `${place.width}px`,
    zIndex: layer,
    translate: `${place.left}px ${place.top}px`,
    "--from": from,
  };
  return (
    <div class="card" style={style} data-card={card ?? "down"} data-dimmed={dimmed || undefined}>
      <div key={card} class={id === "bank 0" && card ? "card-face turned" : "card-face"}>
        {card ? <CardFace card={card} pack={pack} /> : <CardBack pack={pack} />}
      </div>
    </div>
  );
}

function bankCards({ round: { dealer } }: Frame, area: Rect): Placed[] {
  const cards =
    dealer.hole === "none" || dealer.hole === "shown" ? dealer.cards : [undefined, ...dealer.cards];
  return fan(area, cards.length, "top").map((place, layer) => ({
    id: `bank ${layer}`,
    card: cards[layer],
    place,
    layer,
    dimmed: false,
  }));
}

function ownerOf(display: DisplayState, connection: TableConnection, name: string): Owner | undefined {
  const live = connection.live?.value;
  const player = display.table.players.find((each) => each.name === name);
  const purse = player && !display.book.banker ? purseOnShow(display, player) : undefined;
  return live && { mine: connection.controls(name), away: live.away.includes(name), purse };
}

interface HandsProps {
  display: DisplayState;
  connection: TableConnection;
  frame: Frame;
  areas: Zones;
  cells: readonly Cell[];
}

/** Every card is on one layer under a lasting name, so CSS slides it wherever a split or a longer hand sends it. */
export function Hands({ display, connection, frame, areas, cells }: HandsProps) {
  const { round, cardIds } = frame;
  const settled = isSettled(display);
  const dealt = round.hands.every((hand) => hand.cards.length > 0) && round.dealer.upCard !== undefined;
  const inTurn = dealt && (round.phase === "play" || round.need.type === "move") ? round.turn : -1;
  // In company, one's own cards stay bright while another plays.
  const isMine = (box: number): boolean => connection.controls(round.boxes[box]?.player ?? "");
  const staysLit = (box: number): boolean => isMine(box) && !isMine(round.hands[inTurn]?.box ?? box);
  const playerCards = round.hands.flatMap((hand, index) =>
    fan(at(cells, index).cards, hand.cards.length, "bottom").map((place, layer) => ({
      id: `step ${cardIds[index]?.[layer]}`,
      card: hand.cards[layer],
      place,
      layer,
      dimmed: inTurn >= 0 && inTurn < round.hands.length && inTurn !== index && !staysLit(hand.box),
    })),
  );
  // A fixed order in the document: moving an element would restart its dealing animation.
  const cards = [...bankCards(frame, areas.bankCards), ...playerCards].sort((a, b) => (a.id < b.id ? -1 : 1));
  return (
    <>
      <div class="cards">
        {cards.map((card) => (
          <PlacedCard key={card.id} {...card} pack={round.book.pack.name} shoeLeft={areas.hands.width} />
        ))}
      </div>
      {!(settled && round.dealer.cards.length === 0) && <BankLabel frame={frame} place={areas.bankLabel} />}
      {cells.map((cell, index) => (
        <HandLabel
          key={index}
          frame={frame}
          index={index}
          cell={cell}
          owner={ownerOf(display, connection, at(round.boxes, at(round.hands, index).box).player)}
          settled={settled}
          inTurn={inTurn === index}
        />
      ))}
    </>
  );
}
