import { useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../table/live/protocol.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Switch } from "../ui/Fields.tsx";
import type { LiveSession } from "./live-session.ts";

const words = liveText.reactions;
const EMOJI: Record<Reaction, string> = {
  applause: "😎",
  laugh: "😄",
  wow: "😮",
  ouch: "😖",
  luck: "😉",
  thanks: "😊",
};
const SMILE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.3 14.3c1.8 2.4 5.6 2.4 7.4 0M9 9.3v.7M15 9.3v.7";

const ReactionText = ({ reaction }: { reaction: Reaction }) => (
  <span>
    <span aria-hidden="true">{EMOJI[reaction]}</span> {words.words[reaction]}
  </span>
);

/** The reactions lie over the title bar, so that they cover no card. The feed tells a screen reader of each. */
export function ShownReactions({ table }: { table: LiveSession }) {
  const shown = table.reactions.shown.value;
  if (shown.length === 0) return null;
  return (
    <ul class="reactions" aria-hidden="true">
      {shown.map(({ player, reaction }) => (
        <li key={`${player} ${reaction}`}>
          <b>{player}</b>
          <ReactionText reaction={reaction} />
        </li>
      ))}
    </ul>
  );
}

export function ReactionPicker({ table }: { table: LiveSession }) {
  const [isOpen, setOpen] = useState(false);
  const { reactions } = table;
  function finish(answer: string): void {
    setOpen(false);
    const reaction = REACTIONS.find((each) => each === answer);
    if (reaction) table.react(reaction);
  }
  return (
    <div class="reaction-picker">
      <button
        type="button"
        class="icon-button"
        aria-label={words.title}
        title={words.title}
        onClick={() => setOpen(true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={reactions.muted.value ? `${SMILE}M4 4l16 16` : SMILE} />
        </svg>
      </button>
      {isOpen && (
        <Dialog label={words.title} onClose={finish}>
          {(close) => (
            <>
              <div class="reaction-choices">
                {REACTIONS.map((reaction) => (
                  <Button key={reaction} onClick={() => close(reaction)}>
                    <ReactionText reaction={reaction} />
                  </Button>
                ))}
              </div>
              <Switch
                label={words.mute}
                value={reactions.muted.value}
                onChange={(muted) => reactions.mute(muted)}
              />
              <Button onClick={() => close()}>{t.common.back}</Button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
