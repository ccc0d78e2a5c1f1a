import { COMPUTER_STYLES } from "../../core/computer.ts";
import type { Rulebook } from "../../core/game.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { amountText, gameWords, t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { goBack, href } from "../platform/router.ts";
import { PlayerName } from "../play/felt/PlayerName.tsx";
import { Button } from "../ui/Button.tsx";
import { RowLink } from "./forms.tsx";
import type { LiveSession } from "./live-session.ts";
import { HistoryButton, shuffleStatusOf } from "./Shuffles.tsx";

const words = liveText.menu;

function Person({ table, name, detail }: { table: LiveSession; name: string; detail: string }) {
  const { host, standsInFor, away, players } = table.snapshot.value;
  const computer = players.find((player) => player.name === name)?.computer;
  const tags = [
    computer && t.players.styles[computer],
    table.controls(name) && t.common.you,
    name === host && (standsInFor ? words.standIn : words.host),
    name === standsInFor && words.host,
    away.includes(name) && t.table.away,
  ];
  const remove = () =>
    (computer || confirm(words.sureRemove(name))) && table.send({ type: "remove", player: name });
  const question = standsInFor ? words.sureStandIn(name, standsInFor) : words.sureHandOver(name);
  const handOver = () => confirm(question) && table.send({ type: "hand-over", player: name });
  const canManage = host === table.me.value && name !== host && name !== standsInFor;
  const couldHost = players.some((player) => player.name === name) && !computer && !away.includes(name);
  return (
    <li class="row">
      <span>
        <PlayerName name={name} computer={computer} />
        {tags.filter(Boolean).map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
        <small>{detail}</small>
      </span>
      {canManage && couldHost && (
        <Button label={words.handOverTo(name)} onClick={handOver}>
          {words.handOver}
        </Button>
      )}
      {canManage && (
        <Button label={words.removeNamed(name)} onClick={remove}>
          {words.remove}
        </Button>
      )}
    </li>
  );
}

/** Says what giving up their seat would do to the player's hand or bank. Returns nothing if they are not in a round. */
function leavingWarning({ inTurn, record }: LiveSnapshot, book: Rulebook, me: string): string | undefined {
  if (inTurn === null || !record) return undefined;
  if (record.banker === me) return book.banker?.family ? words.bankPlaysOn : words.bankStands;
  return record.bets.some(({ player }) => player === me) ? words.handStands : undefined;
}

export function TableMenu({ table, book }: { table: LiveSession; book: Rulebook }) {
  const { players, spectators, host, standsInFor, away, limits, clockSeconds, seats, code } =
    table.snapshot.value;
  const isHost = host === table.me.value;
  const isSeated = players.some(({ name }) => table.controls(name));
  const rules = [
    ...gameWords(book).felt(book.rules),
    t.table.limits(amountText(limits.min), amountText(limits.max)),
    t.table.clock(clockSeconds),
  ];
  const link = (part: string, title: string, detail?: string) => (
    <RowLink to={href("t", code, part)}>
      <span>
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </span>
    </RowLink>
  );
  const change = async (type: "sit" | "watch") => (await table.send({ type })) && goBack(href("t", code));
  const warning = leavingWarning(table.snapshot.value, book, table.me.value);
  const isSure = (question: string): boolean => warning === undefined || confirm(`${question} ${warning}`);
  const hasSuccessor = players.some(
    ({ name, computer }) => name !== host && !computer && !away.includes(name),
  );
  return (
    <>
      <div class="panel">
        {link("invite", liveText.invite.title, code)}
        {link("standings", liveText.standings.title)}
        {link("rounds", liveText.rounds.title)}
        {link("rules", words.rules, rules.join(" · "))}
        {isHost && link("options", words.change)}
        {link("shuffles", liveText.shuffles.title, shuffleStatusOf(table.shuffles.value).text)}
      </div>
      <h2>{words.here}</h2>
      <ul class="panel people">
        {players.map(({ name, purse }) => (
          <Person key={name} table={table} name={name} detail={t.common.chips(amountText(purse))} />
        ))}
        {spectators.map((name) => (
          <Person key={name} table={table} name={name} detail={words.watching} />
        ))}
      </ul>
      {isHost &&
        players.length < seats &&
        COMPUTER_STYLES.map((style) => (
          <Button key={style} onClick={() => table.send({ type: "add-computer", style })}>
            {words.addComputer[style]}
          </Button>
        ))}
      <div class="panel">
        {link("carry", liveText.seat.carry)}
        {isHost && link("let-back", liveText.seat.letBack)}
        {isHost && link("name", words.rename)}
      </div>
      <HistoryButton code={code} />
      {isSeated && <Button onClick={() => isSure(words.sureStand) && change("watch")}>{words.stand}</Button>}
      {!isSeated && players.length < seats && (
        <Button onClick={() => change("sit")}>{liveText.dock.sit}</Button>
      )}
      <Button onClick={() => isSure(words.sureLeave) && table.send({ type: "leave" })}>{words.leave}</Button>
      {isHost && !standsInFor && hasSuccessor && <small>{words.leavingHandsOver}</small>}
      {isHost && (
        <Button tone="danger" onClick={() => confirm(words.sureClose) && table.send({ type: "close" })}>
          {words.close}
        </Button>
      )}
    </>
  );
}
