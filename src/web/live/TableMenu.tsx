import type { Rulebook } from "../../core/game.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { amountText } from "../i18n/format.ts";
import { gameWords, t } from "../i18n/index.ts";
import { liveText } from "../i18n/live.ts";
import { goBack, href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { HistoryButton } from "./forms.tsx";
import type { LiveTable } from "./live-table.ts";
import { standing } from "./Shuffles.tsx";

const words = liveText.menu;

function Person({ table, name, detail }: { table: LiveTable; name: string; detail: string }) {
  const { host, standsInFor, away, players } = table.snapshot.value;
  const tags = [
    table.controls(name) && t.common.you,
    name === host && (standsInFor ? words.standIn : words.host),
    name === standsInFor && words.host,
    away.includes(name) && t.table.away,
  ];
  const remove = () => confirm(words.sureRemove(name)) && table.send({ type: "remove", player: name });
  const question = standsInFor ? words.sureStandIn(name, standsInFor) : words.sureHandOver(name);
  const handOver = () => confirm(question) && table.send({ type: "hand-over", player: name });
  const isInMyCharge = host === table.me.value && name !== host && name !== standsInFor;
  const couldHost = players.some((player) => player.name === name) && !away.includes(name);
  return (
    <li class="row">
      <span>
        <b>{name}</b>
        {tags.filter(Boolean).map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
        <small>{detail}</small>
      </span>
      {isInMyCharge && couldHost && (
        <Button label={words.handOverTo(name)} onClick={handOver}>
          {words.handOver}
        </Button>
      )}
      {isInMyCharge && (
        <Button label={words.removeNamed(name)} onClick={remove}>
          {words.remove}
        </Button>
      )}
    </li>
  );
}

/** What getting up would do to this player's part in the round in play; nothing if they have none. */
function costOfLeaving({ inTurn, record }: LiveSnapshot, me: string): string | undefined {
  if (inTurn === null || !record) return undefined;
  if (record.banker === me) return words.bankStands;
  return record.bets.some(({ player }) => player === me) ? words.handStands : undefined;
}

export function Menu({ table, book }: { table: LiveTable; book: Rulebook }) {
  const { players, spectators, host, standsInFor, away, limits, clockSeconds, seats, code } =
    table.snapshot.value;
  const hosting = host === table.me.value;
  const seated = players.some(({ name }) => table.controls(name));
  const rules = [
    ...gameWords(book).felt(book.rules),
    t.table.limits(amountText(limits.min), amountText(limits.max)),
    t.table.clock(clockSeconds),
  ];
  const link = (part: string, title: string, detail?: string) => (
    <a class="row" href={href("t", code, part)}>
      <span>
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </span>
      <Icon name="forward" />
    </a>
  );
  const change = async (type: "sit" | "watch") => (await table.send({ type })) && goBack(href("t", code));
  const cost = costOfLeaving(table.snapshot.value, table.me.value);
  const isSure = (question: string): boolean => cost === undefined || confirm(`${question} ${cost}`);
  const hasHeir = players.some(({ name }) => name !== host && !away.includes(name));
  return (
    <>
      <div class="panel">
        {link("invite", liveText.invite.title, code)}
        {link("rules", words.rules, rules.join(" · "))}
        {hosting && link("options", words.change)}
        {link("shuffles", liveText.shuffles.title, standing(table.check).text)}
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
      <HistoryButton code={code} />
      {seated && <Button onClick={() => isSure(words.sureStand) && change("watch")}>{words.stand}</Button>}
      {!seated && players.length < seats && (
        <Button onClick={() => change("sit")}>{liveText.dock.sit}</Button>
      )}
      <Button onClick={() => isSure(words.sureLeave) && table.send({ type: "leave" })}>{words.leave}</Button>
      {hosting && !standsInFor && hasHeir && <small>{words.leavingHandsOver}</small>}
      {hosting && (
        <Button tone="danger" onClick={() => confirm(words.sureClose) && table.send({ type: "close" })}>
          {words.close}
        </Button>
      )}
    </>
  );
}
