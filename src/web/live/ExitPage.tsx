import { useMemo } from "preact/hooks";
import type { ExitReason } from "../../client/connection.ts";
import { liveText } from "../i18n/screens.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { Felt } from "../play/felt/Felt.tsx";
import { Playback } from "../play/state/playback.ts";
import { Button } from "../ui/Button.tsx";
import { TitleBar } from "../ui/Page.tsx";
import { tableTitle } from "./forms.tsx";
import type { LiveSession } from "./live-session.ts";
import { HistoryButton, shuffleStatusOf } from "./Shuffles.tsx";
import { Standings } from "./Standings.tsx";

interface ExitPageProps {
  table: LiveSession;
  reason: ExitReason;
}

function ExitMessage({ table, reason }: ExitPageProps) {
  const { code } = table;
  const [title, help] = liveText.endings[reason];
  const shuffles = shuffleStatusOf(table.shuffles.value);
  function rejoin(): void {
    replaceRoute(href("t", code));
    table.join();
  }
  return (
    <>
      <h2>{title}</h2>
      <p role="status">{help}</p>
      {reason === "closed" && (
        <>
          <h3>{liveText.standings.final}</h3>
          <Standings table={table} />
          <a class="button" href={href("t", code, "rounds")}>
            {liveText.rounds.title}
          </a>
        </>
      )}
      {reason === "closed" && shuffles.state !== "waiting" && (
        <a data-shuffles={shuffles.state} href={href("t", code, "shuffles")}>
          {shuffles.text}
        </a>
      )}
      {reason === "closed" && <HistoryButton code={code} />}
      {(reason === "replaced" || reason === "failed" || reason === "left") && (
        <Button tone="primary" onClick={rejoin}>
          {liveText.rejoin[reason]}
        </Button>
      )}
      <a class="button" href={href("friends")}>
        {liveText.otherTables}
      </a>
    </>
  );
}

/** If the table closed while this player was there, its last round stays on the felt. */
function LastRound({ table }: { table: LiveSession }) {
  const display = useMemo(() => new Playback(table).display.peek(), [table]);
  return (
    <div class="table-screen closed" data-game={display.book.id}>
      <TitleBar title={tableTitle(table.snapshot.value)} />
      <main class="table">
        <Felt display={display} connection={table} />
        <section class="ended">
          <ExitMessage table={table} reason="closed" />
        </section>
      </main>
    </div>
  );
}

/** Says why the player is no longer at the table, and what they can do next. */
export function ExitPage({ table, reason }: ExitPageProps) {
  const last = table.latest.value;
  if (last?.closed && last.record) return <LastRound table={table} />;
  return (
    <>
      <TitleBar title={tableTitle(last ?? table)} />
      <main class="placeholder ended">
        <ExitMessage table={table} reason={reason} />
      </main>
    </>
  );
}
