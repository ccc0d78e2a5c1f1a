import "./pay-tables.css";
import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { SideBetValue } from "../../../analysis/solver/side-bet-value.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { TableSideBet } from "../../../core/side-bets.ts";
import { sum } from "../../../util/data.ts";
import { amountText, sideBetWords } from "../../i18n/index.ts";
import { screenStrings } from "../../i18n/language.ts";
import { gameGuide, percentText, studyText } from "../../i18n/screens.ts";
import { gameAndRulesOf, WorkerClient } from "../../platform/background.ts";
import { DataTable } from "../../ui/Tables.tsx";
import { offeredSideBets } from "../state/box-bets.ts";
import type { SideBetApi } from "./side-bet.worker.ts";

export const sideBetText = screenStrings().guides.sideBets;
const words = sideBetText.prices;

const worker = new WorkerClient<SideBetApi>(
  () => new Worker(new URL("./side-bet.worker.ts", import.meta.url), { type: "module" }),
);

type Price = SideBetValue | "working" | "failed";
const prices = new Map<string, Signal<Price>>();

/** A side bet's value depends only on the shoe and its own odds, so other changes of rule do not price it again. */
function priceOf(book: Rulebook, { name, lines }: TableSideBet): Price {
  const key = [book.id, book.decks, name, lines.map(({ pays }) => pays)].join();
  const known = prices.get(key);
  if (known) return known.value;
  const price = signal<Price>("working");
  prices.set(key, price);
  worker
    .run((api) => api.price(gameAndRulesOf(book), name))
    .then(
      (value) => (price.value = value),
      () => (price.value = "failed"),
    );
  return price.value;
}

/** How often a line pays, alone or together with another. */
function chanceText({ lines }: SideBetValue, place: number): string {
  const chance = sum(lines.filter(({ places }) => places.includes(place)).map((line) => line.chance));
  return chance > 0 ? words.oneIn(amountText(Math.round(1 / chance))) : words.never;
}

function costText(price: Price): string {
  if (typeof price === "string") return studyText[price];
  return (price.ev > 0 ? words.player : words.house)(percentText(price.ev, 2, "never"));
}

interface PayTableProps {
  book: Rulebook;
  bet: TableSideBet;
  /** Shows a line's odds, if not as plain text. */
  oddsCell?: (pays: number, place: number) => ComponentChildren;
}

/** A side bet's lines with their odds and chances, and what the bet costs. */
export function PayTable({ book, bet, oddsCell = amountText }: PayTableProps) {
  const price = priceOf(book, bet);
  const { title, lines } = sideBetWords(bet.name);
  const rows = bet.lines.map(({ pays }, place) => [
    lines[place],
    <>
      {oddsCell(pays, place)} {words.toOne}
    </>,
    typeof price === "string" ? "…" : chanceText(price, place),
  ]);
  return (
    <>
      <DataTable class="pay-table" label={title} head={[words.hand, words.pays, words.chance]} rows={rows} />
      <p class="side-cost" role="status" aria-busy={price === "working"}>
        {costText(price)}
      </p>
    </>
  );
}

export const PayTables = ({ book }: { book: Rulebook }) => (
  <>
    {offeredSideBets(book).map((bet) => (
      <section key={bet.name} class="side-bet">
        <h2>{sideBetWords(bet.name).title}</h2>
        <small>{gameGuide(book).options[bet.name]?.help}</small>
        <PayTable book={book} bet={bet} />
      </section>
    ))}
    <small class="lead">{sideBetText.stake}</small>
  </>
);
