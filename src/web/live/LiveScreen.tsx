import { UpcardError } from "../../core/errors.ts";
import "./live.css";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ExitReason } from "../../client/connection.ts";
import { hasFault } from "../../client/shuffle-check.ts";
import { rulebook } from "../../games/index.ts";
import type { TableInfo } from "../../table/live/protocol.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { dismiss, notices } from "../platform/notices.ts";
import { goBack, href, replaceRoute, route } from "../platform/router.ts";
import { RulesGuide } from "../rules/RulesScreen.tsx";
import { Button } from "../ui/Button.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Page, Placeholder, TitleBar } from "../ui/Page.tsx";
import { findTable, requestErrorText } from "./api.ts";
import { ExitPage } from "./ExitPage.tsx";
import { ErrorMessage, Form, NameField, TableSummary, tableTitle, usePlayerName } from "./forms.tsx";
import { playerNameProblem } from "./identity.ts";
import { LivePlay } from "./LivePlay.tsx";
import { LiveSession } from "./live-session.ts";
import { PastRoundPage, PastRounds } from "./PastRounds.tsx";
import { CarrySeat, LetBack, SeatLinkPage } from "./SeatPages.tsx";
import { Invite } from "./ShareLink.tsx";
import { Shuffles } from "./Shuffles.tsx";
import { Standings } from "./Standings.tsx";
import { acceptSeatLink, openedLink } from "./seat-links.ts";
import { TableMenu } from "./TableMenu.tsx";
import { ChangeRulesForm, RenameForm } from "./TableSetup.tsx";

const Chart = lazy(async () => (await import("../chart/ChartScreen.tsx")).StrategyChart);

const REMINDER_ID = "live table reminder";

/** The connection stays open while the player visits the settings, and closes when they go anywhere else. */
let current: LiveSession | undefined;

route.subscribe(([page, code]) => {
  if (page === "settings" || (page === "t" && code?.toUpperCase() === current?.code)) return;
  current?.disconnect();
  current = undefined;
});

// A private link's secret is taken out of the address at once, so that it is neither shown nor shared from there.
route.subscribe(([page, code = ""]) => {
  if (acceptSeatLink(location.hash)) replaceRoute(href("t", code));
  else if (page !== "t" || code.toUpperCase() !== openedLink.peek()?.code) openedLink.value = undefined;
});

/** The round's number that follows the part in the address, if there is one. */
function numberInRoute(): number | undefined {
  const text = route.value[3] ?? "";
  return /^[1-9]\d{0,7}$/.test(text) ? Number(text) : undefined;
}

function wake(): void {
  if (!document.hidden) current?.wake();
}
addEventListener("online", () => current?.wake());
addEventListener("pageshow", wake);
document.addEventListener("visibilitychange", wake);

/** Tells a player who is on another page that the table is waiting for their move or bet, if it is. */
function reminderFor(table: LiveSession): string | undefined {
  const snapshot = table.latest.value;
  const { state } = table.status.value;
  if (!snapshot || (state !== "online" && state !== "connecting")) return undefined;
  const { inTurn, countdown, bets, players } = snapshot;
  const me = table.me.value;
  if (inTurn !== null) return inTurn === me ? liveText.dock.yourMove : undefined;
  const owesBet = players.some(({ name }) => name === me) && !bets.some(({ player }) => player === me);
  return countdown && owesBet ? liveText.dock.betNow : undefined;
}

// The settings screen knows nothing of live tables, so there the reminder is a notice, placed above any others.
computed(() => route.value[0] === "settings" && current && reminderFor(current)).subscribe((text) => {
  dismiss(REMINDER_ID);
  if (!text || !current) return;
  const address = href("t", current.code);
  const action = { words: () => liveText.dock.toTable, run: () => goBack(address) };
  notices.value = [{ id: REMINDER_ID, words: () => text, action }, ...notices.value];
});

/** Asks for a name from someone who has not been to the table before. */
function JoinPage({ table, part }: { table: LiveSession; part: string | undefined }) {
  const words = liveText.lobby;
  const [name, setName] = usePlayerName();
  const [info, setInfo] = useState<TableInfo>();
  const [exitReason, setExitReason] = useState<ExitReason>();
  const [problem, setProblem] = useState(table.status.peek().problem);
  useEffect(() => {
    findTable(table.code).then(setInfo, (error) => {
      const code = error instanceof UpcardError && error.code;
      if (code === "not-found" || code === "closed") setExitReason(code);
      else setProblem(requestErrorText(error));
    });
  }, [table]);
  if (exitReason)
    return (
      (exitReason === "closed" && recordPage(table, part)) || <ExitPage table={table} reason={exitReason} />
    );

  function join(watch: boolean): void {
    setProblem(playerNameProblem(name));
    if (!playerNameProblem(name)) table.join({ name, watch });
  }
  const full = info && info.seated >= info.seats;
  return (
    <Page title={liveText.tableNamed(table.code)}>
      <div class="door" data-game={info?.game}>
        {info && <TableSummary table={info} />}
      </div>
      <Form onSubmit={() => join(false)}>
        <NameField name={name} onChange={setName} />
        <ErrorMessage text={problem} />
        {full && <p class="lead">{words.full}</p>}
        <button type="submit" class="button" data-tone="primary">
          {full ? words.watch : liveText.dock.sit}
        </button>
        {!full && <Button onClick={() => join(true)}>{words.watch}</Button>}
      </Form>
    </Page>
  );
}

const Banner = ({ tone, children }: { tone?: string; children: ComponentChildren }) => (
  <p class="notice strip" role="alert" data-tone={tone}>
    {children}
  </p>
);

function News({ table: { news } }: { table: LiveSession }) {
  return news.text.value ? (
    <div class="notice news" role="alert">
      <p>{news.text.value}</p>
      <IconButton name="close" label={t.common.dismiss} onClick={() => news.dismiss()} />
    </div>
  ) : null;
}

function Reminder({ table }: { table: LiveSession }) {
  const reminder = reminderFor(table);
  return reminder ? (
    <Banner>
      {reminder} <a href={href("t", table.code)}>{liveText.dock.toTable}</a>
    </Banner>
  ) : null;
}

/** A page opened from the table, such as its menu. It reminds the player when their clock is running. */
function SidePage({
  table,
  title,
  children,
}: {
  table: LiveSession;
  title: string;
  children: ComponentChildren;
}) {
  const { refusal } = table.live.value;
  return (
    <>
      {refusal && <Banner tone="danger">{refusal}</Banner>}
      <Reminder table={table} />
      <Page key={title} title={title} parent={href("t", table.code)}>
        {children}
      </Page>
    </>
  );
}

/** The pages that outlast a table's closing. Gives nothing for any other part. */
function recordPage(table: LiveSession, part: string | undefined): ComponentChildren {
  const number = numberInRoute();
  if (part === "round" && number) {
    return (
      <>
        <Reminder table={table} />
        <PastRoundPage key={number} table={table} number={number} />
      </>
    );
  }
  if (part !== "rounds" && part !== "shuffles") return undefined;
  return (
    <SidePage table={table} title={liveText[part].title}>
      {part === "rounds" ? <PastRounds table={table} before={number} /> : <Shuffles table={table} />}
    </SidePage>
  );
}

function JoinedTable({ table, part }: { table: LiveSession; part: string | undefined }) {
  const { game, rules, code, tableName } = table.snapshot.value;
  const book = useMemo(() => rulebook(game, { rules }), [game, JSON.stringify(rules)]);
  const sidePage = (title: string, body: ComponentChildren) => (
    <SidePage table={table} title={title}>
      {body}
    </SidePage>
  );
  if (part === "menu")
    return sidePage(tableTitle(table.snapshot.value), <TableMenu table={table} book={book} />);
  if (part === "invite") return sidePage(liveText.invite.title, <Invite code={code} tableName={tableName} />);
  if (part === "rules")
    return sidePage(liveText.menu.rules, <RulesGuide book={book} table={table.snapshot.value} />);
  if (part === "options")
    return sidePage(liveText.menu.change, <ChangeRulesForm table={table} book={book} />);
  if (part === "chart") return sidePage(t.table.chart, <Chart book={book} />);
  if (part === "name") return sidePage(liveText.menu.rename, <RenameForm table={table} />);
  if (part === "standings") return sidePage(liveText.standings.title, <Standings table={table} />);
  if (part === "carry") return sidePage(liveText.seat.carry, <CarrySeat table={table} />);
  if (part === "let-back") return sidePage(liveText.seat.letBack, <LetBack table={table} />);
  return recordPage(table, part) ?? <LivePlay table={table} />;
}

function CurrentPage({ table, part }: { table: LiveSession; part: string | undefined }) {
  const { state, problem } = table.status.value;
  if (state === "unnamed") return <JoinPage table={table} part={part} />;
  if (state === "online" || state === "connecting") {
    return table.latest.value ? (
      <>
        {state === "connecting" && (
          <div class="offline">
            <Banner>{liveText.reconnecting}</Banner>
          </div>
        )}
        <News table={table} />
        <JoinedTable table={table} part={part} />
      </>
    ) : (
      <>
        <TitleBar title={liveText.tableNamed(table.code)} />
        <Placeholder text={liveText.connecting}>{problem && <p data-problem>{problem}</p>}</Placeholder>
      </>
    );
  }
  return (state === "closed" && recordPage(table, part)) || <ExitPage table={table} reason={state} />;
}

export function LiveScreen({ code, part }: { code: string; part: string | undefined }) {
  const claim = openedLink.value;
  if (claim?.code === code) {
    const answer = (isTaken: boolean): void => {
      if (isTaken) {
        current?.disconnect();
        current = new LiveSession(code, claim);
      }
      openedLink.value = undefined;
    };
    return <SeatLinkPage key={JSON.stringify(claim)} claim={claim} onAnswer={answer} />;
  }
  current ??= new LiveSession(code);
  const failed = hasFault(current.shuffles.value.log);
  return (
    <>
      {failed && (
        <Banner tone="danger">
          {liveText.shuffles.failed}. <a href={href("t", code, "shuffles")}>{liveText.shuffles.details}</a>
        </Banner>
      )}
      <CurrentPage table={current} part={part} />
    </>
  );
}
