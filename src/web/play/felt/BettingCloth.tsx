import type { ComponentChildren } from "preact";
import type { PlayerView } from "../../../table/view.ts";
import { at } from "../../../util/data.ts";
import { amountText, t } from "../../i18n/index.ts";
import { announce, useAnnounced } from "../../platform/accessibility.ts";
import { ChipStack } from "../../ui/Chip.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { Size } from "../../ui/use-size.ts";
import { playSound } from "../sound/sound.ts";
import { type BetEditor, bettorAt } from "../state/bet-editor.ts";
import { type BoxBet, offeredSideBets } from "../state/box-bets.ts";
import type { DisplayProps, DisplayState } from "../state/display.ts";
import { bettingZones, rectStyle, sideBetZones } from "./layout.ts";
import { PlayerName } from "./PlayerName.tsx";
import { SideBetBadge, SideBetCircles, sideStakesText } from "./SideBetCircles.tsx";

/** What lies in a betting circle. */
export const BoxChips = ({ bet, sides }: BoxBet) => (
  <>
    <ChipStack amount={bet} />
    <span class="box-amount">{amountText(bet)}</span>
    <SideBetBadge sides={sides} />
  </>
);

/** A box of the player's own. A tap sends the chips to its opening bet. */
export function BoxButton({ editor, box }: { editor: BetEditor; box: number }) {
  const stakes = at(editor.boxes.value, box);
  const isSelected = box === editor.selected.value;
  return (
    <button
      type="button"
      class="box"
      data-selected={isSelected || undefined}
      aria-pressed={isSelected && editor.selectedSide.value === undefined}
      aria-label={[t.betting.box(box + 1, amountText(stakes.bet)), ...sideStakesText(stakes.sides)].join(
        "; ",
      )}
      onClick={() => editor.select(box)}
    >
      <BoxChips {...stakes} />
    </button>
  );
}

function Boxes({ display, connection, editor }: DisplayProps & { editor: BetEditor }) {
  const bettor = bettorAt(display, connection);
  if (!bettor) return null;
  const boxes = editor.boxes.value;
  return (
    <div class="boxes" data-many={boxes.length > 2 || undefined}>
      {boxes.map((_, box) => (
        <BoxButton key={box} editor={editor} box={box} />
      ))}
      {boxes.length < bettor.player.seats.length && (
        <button
          type="button"
          class="box box-new"
          onClick={() => {
            editor.addBox(bettor);
            playSound("chip");
            announce(editor.selectedText);
          }}
        >
          <Icon name="plus" />
          {t.betting.addBox}
        </button>
      )}
    </div>
  );
}

/** Splits a name into letters, each with its accents, and leaves out spaces. */
const lettersOf = (name: string): string[] => name.match(/[^\s\p{M}]\p{M}*/gu) ?? [];

/** A short mark for each of two names: its initial and, if they share that, the first letter in which they differ. */
function distinctInitials(names: readonly string[]): string[] {
  const spelt = names.map(lettersOf);
  const [one = [], other = []] = spelt;
  const differs = (place: number): boolean => one[place]?.toLowerCase() !== other[place]?.toLowerCase();
  const place = [...one, ...other].findIndex((_, index) => differs(index));
  if (place === 0) return spelt.map(([initial = ""]) => initial);
  return spelt.map(
    (letters, index) => `${letters[0] ?? ""}${place < 0 ? index + 1 : (letters[place] ?? "")}`,
  );
}

/** Spins a coin that has an initial on each face, and lands it on the banker. The table has already made the draw. */
function BankDraw({ display: { table, book } }: { display: DisplayState }) {
  const banker = table.banker ?? "";
  const names = table.players.map(({ name }) => name);
  const marks = distinctInitials(names);
  const side = names.indexOf(banker);
  const passed = book.banker?.alternates && table.players.some(({ wins }) => wins > 0);
  useAnnounced(t.table.holdsBank(banker));
  return (
    <div class="bank-draw" data-passed={passed || undefined}>
      <span class="coin" aria-hidden="true">
        <span>{marks[side]}</span>
        <span>{marks[1 - side]}</span>
      </span>
      <p>
        <small>{passed ? t.table.bankPassed : t.table.bankDrawn}</small>
        <strong>{t.table.holdsBank(banker)}</strong>
      </p>
    </div>
  );
}

/** A family's bank stays from round to round, and its purse limits the bets. */
function FamilyBank({ banker: { name, purse, computer } }: { banker: PlayerView }) {
  useAnnounced(t.table.holdsBank(name));
  return (
    <div class="bank-draw" data-passed key={name}>
      <span class="coin" aria-hidden="true">
        <span>{computer ? <Icon name="robot" /> : lettersOf(name)[0]}</span>
      </span>
      <p>
        <strong>{t.table.holdsBank(name)}</strong>
        <small>
          {[t.common.chips(amountText(purse)), computer && t.players.computer[computer]]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </p>
    </div>
  );
}

/** What lies at the top of the cloth: the bank, the computers that have no circle of their own, or the monogram. */
function Emblem({ display, hasCircles }: { display: DisplayState; hasCircles: boolean }) {
  const { table, book } = display;
  const banker = table.players.find(({ name }) => name === table.banker);
  const computers = table.players.filter(({ computer }) => computer);
  if (banker) return book.banker?.family ? <FamilyBank banker={banker} /> : <BankDraw display={display} />;
  if (hasCircles || computers.length === 0) return <p class="monogram">Upcard</p>;
  return (
    <ul class="company" aria-label={t.players.title}>
      {computers.map(({ name, computer, purse }) => (
        <li key={name}>
          <PlayerName name={name} computer={computer} /> <small>{amountText(purse)}</small>
        </li>
      ))}
    </ul>
  );
}

interface BettingClothProps extends DisplayProps {
  editor: BetEditor;
  size: Size;
  circles?: ComponentChildren;
  children: ComponentChildren;
}

/** The cloth while bets are being placed. Its children go in the band. */
export function BettingCloth({ display, connection, editor, size, circles, children }: BettingClothProps) {
  const { players, banker } = display.table;
  const hasSideBets = offeredSideBets(display.book).length > 0;
  const zones = hasSideBets ? sideBetZones(size) : bettingZones(size, players.length, banker !== null);
  return (
    <>
      {zones.emblem && (
        <div class="zone" style={rectStyle(zones.emblem)}>
          <Emblem display={display} hasCircles={Boolean(circles)} />
        </div>
      )}
      <div class="zone band" style={rectStyle(zones.band)}>
        {children}
      </div>
      <div class="zone" style={rectStyle(zones.circles)}>
        {circles || <Boxes display={display} connection={connection} editor={editor} />}
      </div>
      {zones.sideBets && (
        <div class="zone" style={rectStyle(zones.sideBets)}>
          <SideBetCircles display={display} connection={connection} editor={editor} />
        </div>
      )}
    </>
  );
}
