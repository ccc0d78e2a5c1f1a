import { useMemo } from "preact/hooks";
import { liveText } from "../i18n/live.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { Felt } from "../play/felt/Felt.tsx";
import { Playback } from "../play/state/playback.ts";
import { Button } from "../ui/Button.tsx";
import { TitleBar } from "../ui/Page.tsx";
import { HistoryButton } from "./forms.tsx";
import type { Ending, LiveTable } from "./live-table.ts";
import { standing } from "./Shuffles.tsx";

interface EndedProps {
  table: LiveTable;
  ending: Ending;
}

function Farewell({ table, ending }: EndedProps) {
  const { code, check } = table;
  const [title, help] = liveText.endings[ending];
  const shuffles = standing(check);
  function rejoin(): void {
    replaceRoute(href("t", code));
    table.join();
  }
  return (
    <>
      <h2>{title}</h2>
      <p role="status">{help}</p>
      {ending === "closed" && shuffles.state !== "waiting" && (
        <a data-shuffles={shuffles.state} href={href("t", code, "shuffles")}>
          {shuffles.text}
        </a>
      )}
      {ending === "closed" && <HistoryButton code={code} />}
      {(ending === "replaced" || ending === "failed" || ending === "left") && (
        <Button tone="primary" onClick={rejoin}>
          {liveText.rejoin[ending]}
        </Button>
      )}
      <a class="button" href={href("friends")}>
        {liveText.otherTables}
      </a>
    </>
  );
}

/** A table that closed before this player's eyes keeps its last round on the felt. */
function LastRound({ table }: { table: LiveTable }) {
  const display = useMemo(() => new Playback(table).display.peek(), [table]);
  return (
    <div class="table-screen closed" data-game={display.book.id}>
      <TitleBar title={liveText.tableNamed(table.code)} />
      <main class="table">
        <Felt display={display} connection={table} />
        <section class="ended">
          <Farewell table={table} ending="closed" />
        </section>
      </main>
    </div>
  );
}

export function Ended({ table, ending }: EndedProps) {
  const last = table.latest.value;
  if (last?.closed && last.record) return <LastRound table={table} />;
  return (
    <>
      <TitleBar title={liveText.tableNamed(table.code)} />
      <main class="placeholder ended">
        <Farewell table={table} ending={ending} />
      </main>
    </>
  );
}
