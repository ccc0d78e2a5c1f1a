import { signal } from "@preact/signals";
import type { ServerMessages } from "../../table/live/protocol.ts";
import { liveText } from "../i18n/screens.ts";
import { announce } from "../platform/accessibility.ts";
import { isMuted, rememberMuted } from "./identity.ts";

const SHOWN_MS = 4000;
/** A phone's title bar has room for no more. */
const MOST_SHOWN = 3;

type SentReaction = ServerMessages["reaction"];

/** The reactions of the last few seconds: each person's latest. */
export class ReactionFeed {
  readonly shown = signal<readonly SentReaction[]>([]);
  readonly muted = signal(isMuted());

  add(sent: SentReaction): void {
    if (this.muted.peek()) return;
    const others = this.shown.peek().filter(({ player }) => player !== sent.player);
    this.shown.value = [...others, sent].slice(-MOST_SHOWN);
    announce(`${sent.player}: ${liveText.reactions.words[sent.reaction]}`);
    setTimeout(() => (this.shown.value = this.shown.peek().filter((each) => each !== sent)), SHOWN_MS);
  }

  mute(muted: boolean): void {
    rememberMuted(muted);
    this.muted.value = muted;
    this.shown.value = [];
  }
}
