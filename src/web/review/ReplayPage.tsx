import { writeHistory } from "../../history/history.ts";
import { at } from "../../util/data.ts";
import { amountText, t } from "../i18n/index.ts";
import { reviewText } from "../i18n/screens.ts";
import { prepareReplay, ReplayTable } from "../live/Replay.tsx";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { roundsOf, useJournal } from "../storage/journal/journal.ts";
import { bookOf, type JournalEntry } from "../storage/journal/records.ts";
import type { Mode } from "../storage/modes.ts";
import { Placeholder, TitleBar } from "../ui/Page.tsx";

const words = reviewText.replay;

function exportRound(entry: JournalEntry): void {
  const history = JSON.stringify(writeHistory(bookOf(entry), [entry.record]), null, 2);
  download(`upcard-${entry.mode}-round-${entry.place}.json`, history, "application/json");
}

export function ReplayPage({ mode, place }: { mode: Mode; place: number }) {
  const replay = useJournal("round", async () => prepareReplay(at(await roundsOf(mode.id, place, place), 0)));
  const ready = typeof replay !== "string";
  return (
    <div class="table-screen replay" data-game={mode.game}>
      <TitleBar title={reviewText.round(amountText(place))} parent={href("review", mode.id)}>
        {ready && (
          <button type="button" class="review-action" onClick={() => exportRound(replay.entry)}>
            {words.export}
          </button>
        )}
      </TitleBar>
      {ready ? (
        <ReplayTable {...replay} />
      ) : (
        <Placeholder text={replay === "failed" ? words.missing : t.common.loading} />
      )}
    </div>
  );
}
