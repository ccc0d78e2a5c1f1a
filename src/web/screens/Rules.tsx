import type { Rulebook } from "../../core/game.ts";
import { localTable } from "../local/local-table.ts";
import type { Mode } from "../modes.ts";
import { href } from "../router.ts";
import { gameGuide } from "../text/guides.ts";
import { gameWords, t } from "../text/index.ts";
import { Page } from "../ui/Page.tsx";

export const RulesInForce = ({ book }: { book: Rulebook }) => (
  <>
    <p class="lead">{t.rules.intro}</p>
    {gameGuide(book)
      .sections(book.rules)
      .map(({ heading, rules }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul class="panel rule-list">
            {rules.map(({ source, text, why }) => (
              <li key={text}>
                {text} {source === "ruling" && <span class="tag">{t.rules.ruling}</span>}
                {why && <small>{why}</small>}
              </li>
            ))}
          </ul>
        </section>
      ))}
  </>
);

export function Rules({ mode }: { mode: Mode }) {
  const { book } = localTable(mode).state.value;
  return (
    <Page title={t.rules.title(gameWords(book).title)}>
      <RulesInForce book={book} />
      <a class="button" href={href("options", mode.id)}>
        {t.rules.change}
      </a>
    </Page>
  );
}
