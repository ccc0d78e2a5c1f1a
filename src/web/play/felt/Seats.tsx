import type { ComponentChildren } from "preact";
import type { PlayerView } from "../../../table/view.ts";
import { amountText, t } from "../../i18n/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { type BetEditor, bettorAt } from "../state/bet-editor.ts";
import { offeredSideBets } from "../state/box-bets.ts";
import type { DisplayProps } from "../state/display.ts";
import { BoxButton, BoxChips } from "./BettingCloth.tsx";
import { PlayerName } from "./PlayerName.tsx";

/** An empty circle, which links to the way to fill it. */
interface FreeSeat {
  readonly href: string;
  readonly label: string;
  readonly title: string;
  readonly note?: ComponentChildren;
}

interface SeatsProps extends DisplayProps {
  editor: BetEditor;
  freeSeat: FreeSeat | false;
}

const bySeat = (a: PlayerView, b: PlayerView): number => (a.seats[0] ?? 0) - (b.seats[0] ?? 0);

/** Everyone's betting circle, in the order of play. */
export function Seats({ display, connection, editor, freeSeat }: SeatsProps) {
  const { players, bets, banker } = display.table;
  const away = connection.live?.value.away ?? [];
  const bettors = players.filter(({ name }) => name !== banker).sort(bySeat);
  const chooser = bettorAt(display, connection)?.player.name;
  const mayBet = !display.book.banker || banker !== null;
  const hasSideBets = offeredSideBets(display.book).length > 0;
  return (
    <ul
      class="boxes seats"
      data-crowded={bettors.length > 2 || undefined}
      style={{ "--circles": bettors.length + Number(Boolean(freeSeat)) }}
    >
      {bettors.map(({ name, purse, computer }) => {
        const mine = name === chooser;
        const placed = bets.find(({ player }) => player === name);
        const stakes = placed ?? (mine && mayBet ? editor.selectedBox : undefined);
        return (
          <li
            key={name}
            data-mine={mine || undefined}
            data-placed={placed !== undefined || undefined}
            data-away={away.includes(name) || undefined}
          >
            {mine && !placed && hasSideBets ? (
              <BoxButton editor={editor} box={0} />
            ) : (
              <div class="box">{stakes && <BoxChips {...stakes} />}</div>
            )}
            <PlayerName name={name} computer={computer} />
            {mine && connection.live && <span class="unseen">{t.common.you}</span>}
            <small>{away.includes(name) ? t.table.away : amountText(purse)}</small>
          </li>
        );
      })}
      {freeSeat && (
        <li>
          <a class="box seat-free" href={freeSeat.href} aria-label={freeSeat.label}>
            <Icon name="plus" />
          </a>
          <b>{freeSeat.title}</b>
          <small>{freeSeat.note ?? "\u00a0"}</small>
        </li>
      )}
    </ul>
  );
}
