// The lists of `IndexStudy`: the ranked indices, and the price of a person's own.
import { useState } from "preact/hooks";
import { bookIndex, type CountSpan } from "../../analysis/counting/index-text.ts";
import type { Indices, PlayingIndex } from "../../analysis/counting/indices.ts";
import {
  isInsurance,
  type RankedEntry,
  type Ranking,
  rankedEntries,
} from "../../analysis/counting/ranking.ts";
import type { IndexGrade } from "../../analysis/grade/indices/grade-indices.ts";
import { capitalise } from "../../util/text.ts";
import { t } from "../i18n/index.ts";
import { graderText, studyText, indexText as words } from "../i18n/screens.ts";
import { Button } from "../ui/Button.tsx";

export const FIRST_SHOWN = 18;
const MISSING_SHOWN = 5;

const chipsText = (chips: number, signDisplay: "exceptZero" | "negative" = "exceptZero"): string =>
  chips
    .toLocaleString(t.locale, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay })
    .replace("-", "−");

const spanText = (span: CountSpan): string => bookIndex(span).replaceAll("-", "−");
const fromText = (min: number | null): string => (min === null ? words.never : spanText({ min, max: null }));
const playText = (index: PlayingIndex): string => `${spanText(index)} ${studyText.chart.cell(index.plays)}`;
const playsText = (indices: readonly PlayingIndex[]): string =>
  indices.map(playText).join(" · ") || words.byChart;
const cellName = ({ hand, vs }: Pick<PlayingIndex, "hand" | "vs">): string =>
  capitalise(vs === "any" ? studyText.chart.label(hand) : graderText.against(hand, vs));

function linesOf(entry: RankedEntry): Pick<RowProps, "name" | "detail"> {
  if (!isInsurance(entry)) return { name: cellName(entry), detail: playText(entry) };
  const name = entry.insureFrom === null ? words.evenMoney : words.insurance;
  return { name, detail: fromText(entry.insureFrom ?? entry.evenMoneyFrom) };
}

/** A person's own index for the same move counts, even if it starts a count or two away. */
function isPlayed(entry: RankedEntry, played: Indices): boolean {
  if (isInsurance(entry))
    return (entry.insureFrom === null ? played.evenMoneyFrom : played.insureFrom) !== null;
  return played.indices.some(
    ({ hand, vs, plays }) => hand === entry.hand && vs === entry.vs && String(plays) === String(entry.plays),
  );
}

interface RowProps {
  name: string;
  detail: string;
  chips: number;
  played?: boolean;
}

const Row = ({ name, detail, chips, played }: RowProps) => (
  <li>
    <span>
      {name}
      <small>{detail}</small>
    </span>
    {played && <em>{words.played}</em>}
    <strong>{chipsText(chips)}</strong>
  </li>
);

interface RankedListProps {
  ranking: Ranking;
  played: Indices;
  unitsToChipsAnHour: number;
}

export function RankedList({ ranking, played, unitsToChipsAnHour }: RankedListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const entries = rankedEntries(ranking);
  if (entries.length === 0) return <p>{words.none}</p>;
  return (
    <>
      <small class="index-unit">{words.perHour}</small>
      <ol class="index-list" aria-label={words.title} data-ranked>
        {entries.slice(0, showsAll ? undefined : FIRST_SHOWN).map((entry, place) => (
          <Row
            key={place}
            {...linesOf(entry)}
            chips={entry.gain * unitsToChipsAnHour}
            played={isPlayed(entry, played)}
          />
        ))}
      </ol>
      {entries.length > FIRST_SHOWN && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? words.showFewer : words.showAll(entries.length)}
        </Button>
      )}
    </>
  );
}

export function OwnPrice({
  grade,
  unitsToChipsAnHour: rate,
}: {
  grade: IndexGrade;
  unitsToChipsAnHour: number;
}) {
  const { own } = words;
  const { cells, insurance, insureFrom, missing, skipped } = grade;
  return (
    <>
      <p role="status">
        {own.worth(chipsText(grade.gain * rate, "negative"), chipsText(grade.bestGain * rate, "negative"))}
      </p>
      {skipped.map((each, place) => (
        <small key={place}>{own.skipped(each)}</small>
      ))}
      <small class="index-unit">{own.cost}</small>
      <ul class="index-list" aria-label={own.title}>
        {(insureFrom ?? insurance.bestFrom) !== null && (
          <Row
            name={words.insurance}
            detail={own.versus(fromText(insureFrom), fromText(insurance.bestFrom))}
            chips={-insurance.cost * rate}
          />
        )}
        {cells.map((cell, place) => (
          <Row
            key={place}
            name={cellName(cell)}
            detail={own.versus(playsText(cell.yours), playsText(cell.best))}
            chips={-cell.cost * rate}
          />
        ))}
      </ul>
      {missing.length > 0 && (
        <>
          <h4>{own.missing}</h4>
          <ul class="index-list" aria-label={own.missing}>
            {missing.slice(0, MISSING_SHOWN).map((index, place) => (
              <Row key={place} {...linesOf(index)} chips={index.gain * rate} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
