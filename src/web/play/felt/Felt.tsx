import "./felt.css";
import type { ComponentChildren } from "preact";
import type { Rulebook } from "../../../core/game.ts";
import type { TableTerms } from "../../../games/common/guide.ts";
import { amountText, gameWords, t } from "../../i18n/index.ts";
import { PACE_FACTORS, preferences } from "../../storage/preferences.ts";
import { type Size, useSize } from "../../ui/use-size.ts";
import type { BetEditor } from "../state/bet-editor.ts";
import {
  type DisplayProps,
  type DisplayState,
  displayedPurse,
  type Frame,
  isSettled,
  withOwnView,
} from "../state/display.ts";
import { BettingCloth } from "./BettingCloth.tsx";
import { useCommentary } from "./commentary.ts";
import { DealtCards, laidCards, namesPlayers } from "./DealtCards.tsx";
import { labelNeeds } from "./Labels.tsx";
import { handSlots, rectStyle, roundZones } from "./layout.ts";
import { type RoundSummary, summariseRound } from "./round-text.ts";

/** The rules and limits in force, printed on the felt. */
function PrintedRules({ book, table: { limits, clockSeconds } }: { book: Rulebook; table: TableTerms }) {
  const [headline, ...rest] = gameWords(book).felt(book.rules);
  const lines = [...rest];
  if (limits.max > 0) lines.push(t.table.limits(amountText(limits.min), amountText(limits.max)));
  if (clockSeconds > 0) lines.push(t.table.clock(clockSeconds));
  return (
    <div class="print" data-crowded={lines.join().length > 100 || undefined}>
      <p class="print-headline">{headline}</p>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** `brief` leaves the reasons to the hands' own labels. */
const ResultBanner = ({ summary, brief }: { summary: RoundSummary; brief: boolean }) => (
  <div class="banner" data-result={summary.result}>
    <strong>{summary.headline}</strong>
    <span>{[...(brief ? [] : summary.reasons), ...summary.remarks].join(" · ")}</span>
  </div>
);

/** Shows each side's wins. Between two people it also shows their purses and whose turn it is. */
function Scoreboard({ display, betting }: { display: DisplayState; betting: boolean }) {
  const { table, book, dealing } = display;
  const sides = book.banker
    ? table.players.map((player) => ({
        ...player,
        chips: t.common.chips(amountText(displayedPurse(display, player))),
      }))
    : [
        { name: t.common.you, wins: table.players[0]?.wins ?? 0, chips: null },
        { name: gameWords(book).dealer, wins: table.houseWins, chips: null },
      ];
  return (
    <ul class="scoreboard" aria-label={t.table.score} data-label={t.table.wins}>
      {sides.map(({ name, wins, chips }) => (
        <li key={name} data-in-turn={(chips && !betting && !dealing && name === table.inTurn) || undefined}>
          <span class="side">
            <b>{name}</b>
            {chips && <small>{chips}</small>}
          </span>
          <strong>{wins}</strong>
        </li>
      ))}
    </ul>
  );
}

const ShoeGauge = ({ left, size }: DisplayState["table"]["shoe"]) => (
  <div class="shoe" role="img" aria-label={t.table.cardsLeft(left)} title={t.table.cardsLeft(left)}>
    <span class="shoe-cards">
      <span style={{ width: `${(100 * left) / size}%` }} />
    </span>
    {left}
  </div>
);

interface FeltProps extends DisplayProps {
  /** This is given while bets are being placed, when boxes take the place of the cards. */
  editor?: BetEditor | undefined;
  /** Everyone's betting circles, which replace the boxes. */
  circles?: ComponentChildren;
  /** The coach's note, which replaces the printed rules. */
  note?: ComponentChildren;
  /** A discard tray, which replaces the shoe's gauge. */
  tray?: ComponentChildren;
}

interface RoundClothProps extends FeltProps {
  frame: Frame | null;
  size: Size;
  summary: RoundSummary | null;
}

function RoundCloth({ display, connection, frame, note, size, summary }: RoundClothProps) {
  const { book, table } = display;
  const isNamed = namesPlayers(display, connection);
  const cardCounts = frame?.round.hands.map((hand) => laidCards(hand).length) ?? [];
  const zones = roundZones(size, cardCounts.length);
  const slots = frame
    ? handSlots(zones.hands, cardCounts, labelNeeds(frame.round, isSettled(display), isNamed))
    : [];
  const labelsSayWhy = slots.length > 1 && slots[0]?.labelSize === "full" && !isNamed;
  return (
    <>
      {frame && <DealtCards key={frame.number} {...{ display, connection, frame, zones, slots }} />}
      <div class="zone band" style={`${rectStyle(zones.band)};--band-height:${zones.band.height}px`}>
        {!summary && !note && <PrintedRules book={book} table={table} />}
        <div>{summary ? <ResultBanner summary={summary} brief={labelsSayWhy} /> : note}</div>
      </div>
    </>
  );
}

/** The table's surface: a scoreboard in games that keep one, and the cloth, on which layout.ts places everything. */
export function Felt(props: FeltProps) {
  const { display, connection, editor } = props;
  const [ref, size] = useSize<HTMLDivElement>();
  const { book, table } = display;
  const frame = editor ? null : display.frame && withOwnView(display.frame, connection);
  const summary = frame && isSettled(display) ? summariseRound(frame, connection) : null;
  useCommentary(frame, summary, connection);
  return (
    <div class="felt" style={{ "--pace": PACE_FACTORS[preferences.value.pace] }}>
      {book.betsOptional && <Scoreboard display={display} betting={editor !== undefined} />}
      <div class="cloth" ref={ref}>
        {book.penetration > 0 && (props.tray ?? <ShoeGauge {...table.shoe} />)}
        {size && editor && (
          <BettingCloth {...props} editor={editor} size={size}>
            <PrintedRules book={book} table={table} />
          </BettingCloth>
        )}
        {size && !editor && <RoundCloth {...props} frame={frame} size={size} summary={summary} />}
      </div>
    </div>
  );
}
