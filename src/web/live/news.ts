import { computed, signal } from "@preact/signals";
import {
  changedRules,
  isPenetration,
  type Option,
  type OptionValue,
  oddsIn,
  sameRules,
} from "../../core/options.ts";
import type { OptionWords } from "../../games/common/guide.ts";
import { rulebook } from "../../games/index.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { amountText, t } from "../i18n/index.ts";
import { gameGuide, liveText } from "../i18n/screens.ts";

const words = liveText.news;
/** A preset can change more rules than a phone has room to list. */
const MOST_CHANGES_NAMED = 4;
/** News that is not dismissed stays through one whole round, so that a quick deal cannot sweep it away unread. */
const SHOWN_FOR_DEALS = 2;
const MOST_ITEMS = 4;

type NewsTopic = "host" | "rules" | "bet";

function valueText(value: OptionValue, { values }: OptionWords, option: Option | undefined): string {
  if (typeof value === "boolean") return value ? words.on : words.off;
  if (option && "usualOdds" in option) return words.odds(oddsIn(String(value)).map(amountText));
  if (isPenetration(option)) return Number(value).toLocaleString(t.locale, { style: "percent" });
  return values?.[String(value)] ?? String(value);
}

function changedOptions(before: LiveSnapshot, { game, rules }: LiveSnapshot): string[] {
  if (sameRules(rules, before.rules)) return [];
  const book = rulebook(game, { rules });
  return changedRules(book.rules, rulebook(game, { rules: before.rules }).rules).flatMap(([name, value]) => {
    const option = gameGuide(book).options[name];
    return option ? `${option.label}: ${valueText(value, option, book.game.options[name])}` : [];
  });
}

function rulesNews(before: LiveSnapshot, after: LiveSnapshot): string | undefined {
  const { limits, clockSeconds } = after;
  const changes = changedOptions(before, after);
  if (limits.min !== before.limits.min || limits.max !== before.limits.max) {
    changes.push(t.table.limits(amountText(limits.min), amountText(limits.max)));
  }
  if (clockSeconds !== before.clockSeconds) changes.push(t.table.clock(clockSeconds));
  if (changes.length === 0) return undefined;
  const unnamed = changes.splice(MOST_CHANGES_NAMED).length;
  return words.rules([...changes, ...(unnamed > 0 ? [words.more(unnamed)] : [])].join(" · "));
}

/** Only the old host and the new one are told of a change of host. */
function hostNews(before: LiveSnapshot | undefined, { host, standsInFor }: LiveSnapshot, me: string) {
  if (host === null || host === before?.host) return undefined;
  if (host === me) return standsInFor ? words.standingIn(standsInFor) : before && words.youHost;
  if (before?.host !== me) return undefined;
  return host === before.standsInFor ? words.hostAgain(host) : words.newHost(host);
}

/** Messages that tell this player what others have changed at the table. A message replaces any on its topic. */
export class TableNews {
  /** Who acted as host while this player was away, from the server's welcome. It is shown with the next snapshot. */
  standIn: string | undefined;
  readonly #items = signal<readonly { topic: NewsTopic; text: string; nextRound: number }[]>([]);
  readonly text = computed(() => this.#items.value.map(({ text }) => text).join(" "));

  observe(before: LiveSnapshot | undefined, after: LiveSnapshot, me: string, betReturned: boolean): void {
    const { nextRound, host } = after;
    const fresh: [NewsTopic, string | false | undefined][] = [
      ["host", this.standIn === undefined ? hostNews(before, after, me) : words.stoodIn(this.standIn)],
      ["rules", before && host !== me && rulesNews(before, after)],
      ["bet", betReturned && words.betReturned],
    ];
    this.standIn = undefined;
    const added = fresh.flatMap(([topic, text]) => (text ? { topic, text, nextRound } : []));
    const kept = this.#items
      .peek()
      .filter((item) => nextRound < item.nextRound + SHOWN_FOR_DEALS)
      .filter(({ topic }) => topic !== "host" || host === before?.host)
      // A message about the rules lists only what changed that time, so a second does not replace the first.
      .filter(({ topic }) => topic === "rules" || !added.some((item) => item.topic === topic));
    this.#items.value = [...kept, ...added].slice(-MOST_ITEMS);
  }

  /** Dismisses the messages on `topic`, or all of them. */
  dismiss(topic?: NewsTopic): void {
    this.#items.value = this.#items.peek().filter((item) => topic !== undefined && item.topic !== topic);
  }
}
