import "./felt.css";
import type { ComponentChildren } from "preact";
import { preferences } from "../local/preferences.ts";
import type { BetSlip } from "../table/bet-slip.ts";
import type { Connection } from "../table/connection.ts";
import { isSettled, type Scene } from "../table/director.ts";
import { STRETCH } from "../table/pace.ts";
import { summarise } from "../table/summary.ts";
import { t } from "../text/index.ts";
import { useSize } from "../ui/use-size.ts";
import { BankDraw } from "./BankDraw.tsx";
import { Boxes } from "./Boxes.tsx";
import { Hands } from "./Hands.tsx";
import { handCells, placeAt, zones } from "./layout.ts";
import { Print, ResultBanner } from "./Print.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { useCommentary } from "./use-commentary.ts";

interface FeltProps {
  scene: Scene;
  connection: Connection;
  /** Given while bets are being placed, when boxes take the place of the cards. */
  slip?: BetSlip | undefined;
  /** Shown in place of the boxes. */
  circles?: ComponentChildren;
  /** The coach's note, shown in place of the print. */
  note?: ComponentChildren;
}

function ShoeGauge({ left, size }: Scene["table"]["shoe"]) {
  return (
    <div class="shoe" role="img" aria-label={t.table.cardsLeft(left)} title={t.table.cardsLeft(left)}>
      <span class="shoe-cards">
        <span style={{ width: `${(100 * left) / size}%` }} />
      </span>
      {left}
    </div>
  );
}

export function Felt({ scene, connection, slip, circles, note }: FeltProps) {
  const [ref, size] = useSize<HTMLDivElement>();
  const { book, table } = scene;
  const frame = slip ? null : scene.frame;
  const areas = size && zones(size, frame?.round.hands.length ?? table.players.length);
  const cardCounts = frame?.round.hands.map((hand) => hand.cards.length);
  const cells = areas && cardCounts ? handCells(areas.hands, cardCounts, Boolean(connection.company)) : [];
  const labelsSayWhy = cells.length > 1 && cells[0]?.labelSize === "full" && !connection.company;
  const summary =
    frame && isSettled(scene) ? summarise(frame, (player) => connection.controls(player)) : null;
  useCommentary(frame, summary, connection);
  return (
    <div class="felt" style={{ "--pace": STRETCH[preferences.value.pace] }}>
      {book.betsOptional && <Scoreboard scene={scene} betting={slip !== undefined} />}
      <div class="cloth" ref={ref}>
        {book.penetration > 0 && <ShoeGauge {...table.shoe} />}
        {areas && (
          <>
            {frame && (
              <Hands
                key={frame.number}
                scene={scene}
                connection={connection}
                frame={frame}
                areas={areas}
                cells={cells}
              />
            )}
            {slip && (
              <div class="zone" style={placeAt(areas.bankCards)}>
                {table.banker ? <BankDraw scene={scene} /> : <p class="monogram">Upcard</p>}
              </div>
            )}
            <div class="zone band" style={placeAt(areas.band)}>
              {!summary && !note && <Print book={book} table={table} />}
              <div>{summary ? <ResultBanner summary={summary} brief={labelsSayWhy} /> : note}</div>
            </div>
            {slip && (
              <div class="zone" style={placeAt(areas.hands)}>
                {circles || <Boxes scene={scene} connection={connection} slip={slip} />}
              </div>
            )}
          </>
        )}
      </div>
    </div>
  );
}
