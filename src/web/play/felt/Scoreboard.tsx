import { amountText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import { purseOnShow, type Scene } from "../state/playback.ts";

/** Wins on each side and, between two people, their purses and whose turn it is. */
export function Scoreboard({ scene, betting }: { scene: Scene; betting: boolean }) {
  const { table, book, dealing } = scene;
  const sides = book.banker
    ? table.players.map((player) => ({
        ...player,
        chips: t.common.chips(amountText(purseOnShow(scene, player))),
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
