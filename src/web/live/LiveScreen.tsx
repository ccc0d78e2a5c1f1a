import "./live.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { rulebook } from "../../games/index.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/live.ts";
import { href, route } from "../platform/router.ts";
import { TableScreen } from "../play/table/TableScreen.tsx";
import { RulesGuide } from "../rules/RulesScreen.tsx";
import { IconButton, IconLink } from "../ui/Icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Page, Placeholder, TitleBar } from "../ui/Page.tsx";
import { callBackFromSettings, callFrom } from "./call-back.ts";
import { Door } from "./Door.tsx";
import { Ended } from "./ExitPage.tsx";
import { Invite } from "./Invite.tsx";
import { Seats } from "./LivePlay.tsx";
import { LiveTable } from "./live-table.ts";
import { ShuffleBadge, Shuffles } from "./Shuffles.tsx";
import { hasFault } from "./shuffle-check.ts";
import { standby } from "./standby.tsx";
import { Menu } from "./TableMenu.tsx";
import { ChangeRules } from "./TableSetup.tsx";

const Chart = lazy(async () => (await import("../chart/ChartScreen.tsx")).StrategyChart);

/** The connection outlives a look at the settings, and ends on the way to anywhere else. */
let current: LiveTable | undefined;

route.subscribe(([page, code]) => {
  if (page === "settings" || (page === "t" && code?.toUpperCase() === current?.code)) return;
  current?.disconnect();
  current = undefined;
});
callBackFromSettings(() => current);

function wake(): void {
  if (!document.hidden) current?.wake();
}
addEventListener("online", () => current?.wake());
addEventListener("pageshow", wake);
document.addEventListener("visibilitychange", wake);

const Strip = ({ tone, children }: { tone?: string; children: ComponentChildren }) => (
  <p class="notice strip" role="alert" data-tone={tone}>
    {children}
  </p>
);

function News({ table: { news } }: { table: LiveTable }) {
  return news.text.value ? (
    <div class="notice news" role="alert">
      <p>{news.text.value}</p>
      <IconButton name="close" label={t.common.dismiss} onClick={() => news.drop()} />
    </div>
  ) : null;
}

/** A page behind the table, which calls the player back when the clock is running for them. */
function Aside({ table, title, children }: { table: LiveTable; title: string; children: ComponentChildren }) {
  const { refusal } = table.live.value;
  const call = callFrom(table);
  return (
    <>
      {refusal && <Strip tone="danger">{refusal}</Strip>}
      {call && (
        <Strip>
          {call} <a href={href("t", table.code)}>{liveText.dock.toTable}</a>
        </Strip>
      )}
      <Page key={title} title={title} parent={href("t", table.code)}>
        {children}
      </Page>
    </>
  );
}

function Joined({ table, part }: { table: LiveTable; part: string | undefined }) {
  const { game, rules, code } = table.snapshot.value;
  const book = useMemo(() => rulebook(game, { rules }), [game, JSON.stringify(rules)]);
  const aside = (title: string, body: ComponentChildren) => (
    <Aside table={table} title={title}>
      {body}
    </Aside>
  );
  if (part === "menu") return aside(liveText.tableNamed(code), <Menu table={table} book={book} />);
  if (part === "invite") return aside(liveText.invite.title, <Invite code={code} />);
  if (part === "rules")
    return aside(liveText.menu.rules, <RulesGuide book={book} table={table.snapshot.value} />);
  if (part === "options") return aside(liveText.menu.change, <ChangeRules table={table} book={book} />);
  if (part === "chart") return aside(t.table.chart, <Chart book={book} />);
  if (part === "shuffles") return aside(liveText.shuffles.title, <Shuffles table={table} />);
  return (
    <TableScreen
      connection={table}
      chartAddress={href("t", code, "chart")}
      circles={(display, editor) => <Seats table={table} display={display} editor={editor} />}
      standby={(display) => standby(table, display)}
      actions={
        <>
          <ShuffleBadge table={table} />
          <IconLink name="people" label={liveText.menu.title} href={href("t", code, "menu")} />
        </>
      }
    />
  );
}

function Stage({ table, part }: { table: LiveTable; part: string | undefined }) {
  const { state, why } = table.link.value;
  if (state === "unnamed") return <Door table={table} />;
  if (state === "online" || state === "connecting") {
    return table.latest.value ? (
      <>
        {state === "connecting" && (
          <div class="offline">
            <Strip>{liveText.reconnecting}</Strip>
          </div>
        )}
        <News table={table} />
        <Joined table={table} part={part} />
      </>
    ) : (
      <>
        <TitleBar title={liveText.tableNamed(table.code)} />
        <Placeholder text={liveText.connecting}>{why && <p data-problem>{why}</p>}</Placeholder>
      </>
    );
  }
  return part === "shuffles" && state === "closed" ? (
    <Page title={liveText.shuffles.title} parent={href("t", table.code)}>
      <Shuffles table={table} />
    </Page>
  ) : (
    <Ended table={table} ending={state} />
  );
}

export function LiveScreen({ code, part }: { code: string; part: string | undefined }) {
  current ??= new LiveTable(code);
  const failed = hasFault(current.check.notes.value);
  return (
    <>
      {failed && (
        <Strip tone="danger">
          {liveText.shuffles.failed}. <a href={href("t", code, "shuffles")}>{liveText.shuffles.details}</a>
        </Strip>
      )}
      <Stage table={current} part={part} />
    </>
  );
}
