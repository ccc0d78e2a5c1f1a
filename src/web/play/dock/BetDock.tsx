import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { STARTING_PURSE } from "../../../table/state.ts";
import { amountText, sideBetWords, t } from "../../i18n/index.ts";
import { announce } from "../../platform/accessibility.ts";
import { afterPaint } from "../../platform/background.ts";
import { isForTwo } from "../../storage/modes.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, chipsFor } from "../../ui/Chip.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { playSound } from "../sound/sound.ts";
import {
  type BetEditor,
  type Bettor,
  bettorAt,
  coverBeside,
  sideBetBound,
  suggestedBet,
} from "../state/bet-editor.ts";
import { totalBet } from "../state/box-bets.ts";
import type { TableConnection } from "../state/connection.ts";
import { type DisplayProps, isSharedDevice } from "../state/display.ts";
import { StatusRow } from "./StatusRow.tsx";

/** Offers a new match to the people on one device, between the rounds of a match that has begun. */
export function NewMatchButton({ connection }: { connection: TableConnection }) {
  const [asking, setAsking] = useState(false);
  const { players, banker, inTurn } = connection.snapshot.value;
  const begun = players.some(({ wins }) => wins > 0);
  if (!connection.newMatch || banker === null || inTurn !== null || !begun) return null;
  function answer(confirmed: boolean): void {
    setAsking(false);
    if (confirmed) connection.newMatch?.();
  }
  return (
    <div class="new-match">
      <Button onClick={() => setAsking(true)}>{t.match.new}</Button>
      {asking && (
        <Confirm
          question={t.match.sure(amountText(STARTING_PURSE))}
          action={t.match.start}
          onAnswer={answer}
        />
      )}
    </div>
  );
}

export function GiveUpBank({ display: { table, book }, connection }: DisplayProps) {
  if (!book.banker?.family || table.banker === null || !connection.controls(table.banker)) return null;
  return <Button onClick={() => connection.passBank?.()}>{t.betting.giveUpBank}</Button>;
}

interface NextStepProps {
  connection: TableConnection;
  prompt: string;
  label: string;
  onClick(): void;
  /** A lesser choice, beside the step. */
  children?: ComponentChildren;
}

/** Asks for something that must be done before the next bet, such as a refill. */
function NextStep({ connection, prompt, label, onClick, children }: NextStepProps) {
  return (
    <>
      <StatusRow text={prompt} />
      <NewMatchButton connection={connection} />
      <div class="dock-row main">
        {children}
        <Button tone="primary" shortcut="Enter" onClick={onClick}>
          {label}
        </Button>
      </div>
    </>
  );
}

interface BetDockProps extends DisplayProps {
  editor: BetEditor;
  /** False while the last round's cards are still on the felt. */
  betting: boolean;
}

const clearFelt = ({ editor, display }: BetDockProps): void => {
  editor.clearedRound.value = display.frame?.number ?? 0;
};

function Betting(props: BetDockProps & { bettor: Bettor }) {
  const { display, connection, editor, bettor } = props;
  const [closed, setClosed] = useState(false);
  const [opening, setOpening] = useState(false);
  const betting = props.betting || opening;
  const total = totalBet(editor.bets);
  const { name, seats } = bettor.player;
  const takesTurns = display.book.faceDown && isSharedDevice(connection);
  useEffect(() => () => editor.clearRefusal(), [editor]);
  useLayoutEffect(() => editor.keepSeats(seats.length), [editor, seats.length]);
  // Each person who is handed the phone starts from their own last bet, and never from the bet of the one before.
  const holder = useRef(name);
  useLayoutEffect(() => {
    const last = takesTurns && display.table.record?.bets.find(({ player }) => player === name);
    if (last) editor.reset([{ bet: last.bet }]);
    else if (holder.current !== name) editor.reset([suggestedBet(bettor)]);
    holder.current = name;
  }, [name]);
  // A family's bank shrinks as it pays and as others bet, and the bet on offer follows it down.
  useLayoutEffect(() => {
    const { cover, min } = bettor;
    if (display.book.banker?.family && cover >= min && totalBet(editor.bets) > cover)
      editor.reset([{ bet: cover }]);
  }, [name, bettor.cover]);

  /** Clearing the felt redraws all of it, so the dock is updated first and the felt after the next paint. */
  function openBets(): void {
    if (betting) return;
    setOpening(true);
    afterPaint(() => {
      clearFelt(props);
      setOpening(false);
    });
  }

  function addChip(chip: number): void {
    if (closed) return;
    if (!betting) editor.emptySelected();
    openBets();
    editor.add(chip, bettor);
    playSound("chip");
    announce(editor.selectedText);
  }

  function edit(): void {
    if (closed) return;
    if (betting) editor.clear();
    openBets();
    editor.clearRefusal();
    announce(editor.selectedText);
  }

  const sitsOut = takesTurns && total === 0;

  function deal(): void {
    if (closed) return;
    if (sitsOut) {
      editor.reset([{ bet: bettor.min }]);
      connection.bet(name, []);
      return;
    }
    const problem = editor.problem(bettor);
    editor.refusal.value = problem;
    if (problem) {
      openBets();
      return;
    }
    editor.reset(editor.bets);
    // A slow phone cannot redraw the whole table in one frame, so the dock shows the bets as closed first.
    setClosed(true);
    afterPaint(() => {
      setClosed(false);
      connection.bet(bettor.player.name, editor.bets);
    });
  }

  const { live } = connection;
  const localPrompt = isSharedDevice(connection) ? t.betting.placeFor(bettor.player.name) : t.betting.place;
  const side = editor.selectedSide.value;
  const { limit, why } = sideBetBound(editor.selectedBox.bet);
  const sidePrompt =
    side && (limit > 0 ? t.sideBets.place(sideBetWords(side).title, amountText(limit)) : why);
  const prompt = sidePrompt ?? (live ? t.betting.placeLive : localPrompt);
  const clearLabel = editor.clearRemovesBox ? t.betting.removeBox : t.betting.clear;
  const again = !betting && display.frame?.round.boxes.some(({ player }) => player === bettor.player.name);
  const verb = again ? t.betting.rebet : live || takesTurns ? t.betting.bet : t.betting.deal;
  const dealLabel = `${verb} ${total > 0 ? amountText(total) : ""}`;
  return (
    <>
      <StatusRow
        text={again ? t.betting.again : prompt}
        problem={editor.refusal.value}
        countdown={display.table.countdown}
      />
      <div class="dock-row lesser chip-rack">
        {chipsFor(bettor, bettor.player.purse).map((chip, index) => (
          <Button
            key={chip}
            tone="chip"
            shortcut={String(index + 1)}
            label={t.betting.add(amountText(chip))}
            unavailable={closed}
            onClick={() => addChip(chip)}
          >
            <Chip value={chip} labelled />
          </Button>
        ))}
      </div>
      <div class="dock-row main">
        <Button shortcut={t.keys.clear} unavailable={closed} onClick={edit}>
          {betting ? clearLabel : t.betting.change}
        </Button>
        <Button
          tone="primary"
          shortcut="Enter"
          unavailable={closed || (!sitsOut && editor.problem(bettor) !== undefined)}
          onClick={deal}
        >
          {sitsOut ? t.betting.sitOut : total === 0 && bettor.optional ? t.betting.dealForScore : dealLabel}
        </Button>
      </div>
    </>
  );
}

export function BetDock(props: BetDockProps) {
  const { display, connection, betting } = props;
  const { table, book } = display;
  const broke = table.players.find(
    ({ name, purse }) =>
      connection.controls(name) &&
      purse < table.limits.min &&
      !table.bets.some(({ player }) => player === name),
  );
  if (broke) {
    const prompt =
      isSharedDevice(connection) || isForTwo(book) ? t.betting.brokePlayer(broke.name) : t.betting.broke;
    const refill = () => connection.refill(broke.name);
    return <NextStep connection={connection} prompt={prompt} label={t.betting.refill} onClick={refill} />;
  }
  const giveUp = <GiveUpBank display={display} connection={connection} />;
  if (book.faceDown && !betting && (table.banker !== null || isSharedDevice(connection))) {
    const prompt = table.banker === null ? "" : t.betting.nextBanker(table.banker);
    return (
      <NextStep
        connection={connection}
        prompt={prompt}
        label={t.betting.nextRound}
        onClick={() => clearFelt(props)}
      >
        {giveUp}
      </NextStep>
    );
  }
  if (book.banker && !betting) {
    // A live table has already chosen the next banker, and told them.
    const known = connection.live && table.banker;
    const chooseBanker = book.banker.alternates ? t.betting.passBank : t.betting.drawForBank;
    const [prompt, label] = known ? [t.betting.nextBanker(known), t.betting.nextRound] : ["", chooseBanker];
    return (
      <NextStep connection={connection} prompt={prompt} label={label} onClick={() => clearFelt(props)} />
    );
  }
  const bettor = bettorAt(display, connection);
  if (bettor) return <Betting {...props} bettor={bettor} />;
  if (!book.banker?.family) return null;
  const isBankFull = coverBeside(display, table.bets) < table.limits.min;
  return (
    <NextStep
      connection={connection}
      prompt={isBankFull ? t.betting.bankFull : t.betting.dealAsBank}
      label={t.betting.deal}
      onClick={() => connection.deal?.()}
    >
      {!isBankFull && giveUp}
    </NextStep>
  );
}
