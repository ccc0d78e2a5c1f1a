import "../play/table/table.css";
import { useState } from "preact/hooks";
import { moveNameOf } from "../../core/moves.ts";
import { writeHistory } from "../../history/history.ts";
import { at } from "../../util/data.ts";
import { amountText } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { reviewText } from "../i18n/review.ts";
import { useAnnounced } from "../platform/accessibility.ts";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { Dock } from "../play/dock/Dock.tsx";
import { Felt } from "../play/felt/Felt.tsx";
import { roundsOf } from "../storage/journal/journal.ts";
import { isForChips, type JournalEntry, type PricedMistake } from "../storage/journal/records.ts";
import type { Mode } from "../storage/modes.ts";
import { Button } from "../ui/Button.tsx";
import { Placeholder, TitleBar } from "../ui/Page.tsx";
import { SlipNote } from "./SlipNote.tsx";
import { stage } from "./staging.ts";
import { useJournal } from "./use-journal.ts";

const words = reviewText.replay;

type Staged = ReturnType<typeof stage>;

function slipText(entry: JournalEntry, { played, better, cost }: PricedMistake): string {
  const chips = isForChips(entry) ? t.coach.words.chips(cost) : null;
  const text = words.slip(t.moves[moveNameOf(played)], t.moves[better], chips);
  return entry.where === "shared-device" ? `${entry.player} · ${text}` : text;
}

function exportRound({ book, entry }: Staged): void {
  const history = JSON.stringify(writeHistory(book, [entry.record]), null, 2);
  download(`upcard-${entry.mode}-round-${entry.place}.json`, history, "application/json");
}

function Steps({ entry, book, connection, moments, opening }: Staged) {
  const [step, setStep] = useState(opening);
  const last = moments.length - 1;
  const restart = opening < last ? opening : 0;
  const { frame, line, remark } = at(moments, step);
  const slips = entry.price?.slips;
  const slip = slips?.find((each) => each.step + 1 === step);
  // A mistake is shown on the cards that the player was looking at, before its move is made.
  const shown = slip && step < last ? at(moments, step - 1).frame : frame;
  // The journal keeps neither the shoe nor the score, so the felt is told to show neither.
  const bare = { ...book, penetration: 0, betsOptional: false };
  const display = {
    book: bare,
    table: connection.snapshot.peek(),
    frame: shown,
    dealing: false,
    shuffled: false,
  };
  useAnnounced(slip ? slipText(entry, slip) : remark);
  return (
    <main class="table">
      <Felt
        display={display}
        connection={connection}
        note={
          slip && step < last ? <SlipNote key={step} round={shown.round} played={slip.played} /> : <span />
        }
      />
      <Dock question="replay">
        <p class="replay-caption" data-slip={slip && ""}>
          <small>{words.stepOf(step, last)}</small>
          {slip ? slipText(entry, slip) : [line, remark].filter(Boolean).join(" · ")}
        </p>
        <div class="replay-slips">
          {slips?.map((each) => (
            <button key={each.step} type="button" class="pill" onClick={() => setStep(each.step + 1)}>
              {words.toSlip(each.step + 1)}
            </button>
          ))}
          {!slips?.length && <small>{slips ? words.clean : words.unpriced}</small>}
        </div>
        <div class="review-row">
          <Button
            shortcut="ArrowLeft"
            unavailable={step === 0}
            onClick={() => setStep(Math.max(0, step - 1))}
          >
            {words.previous}
          </Button>
          <Button
            tone="primary"
            shortcut="ArrowRight"
            unavailable={step === last}
            onClick={() => setStep(Math.min(last, step + 1))}
          >
            {words.next}
          </Button>
          <Button onClick={() => setStep(step === last ? restart : last)}>
            {step === last ? words.restart : words.end}
          </Button>
        </div>
      </Dock>
    </main>
  );
}

export function Replay({ mode, place }: { mode: Mode; place: number }) {
  const staged = useJournal("round", async () => stage(at(await roundsOf(mode.id, place, place), 0)));
  const ready = typeof staged !== "string";
  return (
    <div class="table-screen replay" data-game={mode.game}>
      <TitleBar title={reviewText.round(amountText(place))} parent={href("review", mode.id)}>
        {ready && (
          <button type="button" class="review-action" onClick={() => exportRound(staged)}>
            {words.export}
          </button>
        )}
      </TitleBar>
      {ready ? (
        <Steps {...staged} />
      ) : (
        <Placeholder text={staged === "failed" ? words.missing : t.common.loading} />
      )}
    </div>
  );
}
