import type { Rulebook } from "../../core/game.ts";
import type { RuleText, TableTerms } from "../../games/common/guide.ts";
import { gameWords, t } from "../i18n/index.ts";
import { gameGuide, rulingsText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { localConnection } from "../play/state/local-connection.ts";
import type { Mode } from "../storage/modes.ts";
import { Page } from "../ui/Page.tsx";

/** The rules that Upcard had to decide for itself. They are folded away, because few players need the reasons. */
const Rulings = ({ rulings }: { rulings: readonly RuleText[] }) => (
  <details class="panel">
    <summary>{rulingsText.heading}</summary>
    <p class="lead">{rulingsText.intro}</p>
    {rulings.map(({ text, why }) => (
      <p key={text}>
        {text}
        {why && <small>{why}</small>}
      </p>
    ))}
  </details>
);

export function RulesGuide({ book, table }: { book: Rulebook; table?: TableTerms }) {
  const sections = gameGuide(book).sections(book.rules, table);
  return (
    <>
      {sections.map(({ heading, rules }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul class="panel">
            {rules.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </section>
      ))}
      <Rulings rulings={sections.flatMap(({ rules }) => rules).filter(({ source }) => source === "ruling")} />
    </>
  );
}

export function RulesScreen({ mode }: { mode: Mode }) {
  const { state, snapshot } = localConnection(mode);
  const { book } = state.value;
  return (
    <Page title={t.rules.title(gameWords(book).title)}>
      <RulesGuide book={book} table={snapshot.value} />
      <a class="button" href={href("options", mode.id)}>
        {t.rules.change}
      </a>
    </Page>
  );
}
