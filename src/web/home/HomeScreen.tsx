import "./home.css";
import { useEffect } from "preact/hooks";
import type { Card } from "../../core/cards.ts";
import { amountText, gameWords, t } from "../i18n/index.ts";
import { hosting, probeServer } from "../platform/offline.ts";
import { href } from "../platform/router.ts";
import { localConnection } from "../play/state/local-connection.ts";
import { MODES, type Mode } from "../storage/modes.ts";
import { CardFace } from "../ui/Card.tsx";
import { Icon, IconLink } from "../ui/Icon.tsx";

const TILE_CARDS: Readonly<Record<string, readonly Card[]>> = {
  blackjack: ["As", "Kh"],
  caribbean21: ["Ad", "Tc", "Qh"],
  "seven-and-a-half": ["7o", "11c"],
  spanish21: ["6s", "7s", "8s"],
  "free-bet": ["8d", "8c"],
};

/** Games that are offered on another's tile, as one more way to play it. */
const SHOWN_WITH: Readonly<Record<string, string>> = { "siete-y-media": "seven-and-a-half" };

const tileOf = ({ game }: Mode): string => SHOWN_WITH[game] ?? game;

const SECTIONS = [
  { page: "friends", icon: "people" },
  { page: "learn", icon: "cap" },
  { page: "review", icon: "trend" },
  { page: "lab", icon: "flask" },
] as const;

function PlayLink({ mode }: { mode: Mode }) {
  const inPlay = localConnection(mode).snapshot.value.inTurn !== null;
  const isMain = mode.id === tileOf(mode);
  const start = isMain ? t.home.play : mode.forTwo ? t.home.forTwo : t.home.family;
  return (
    <a class="button" data-tone={isMain ? "primary" : undefined} href={href("play", mode.id)}>
      {inPlay ? t.home.resume : start}
      {inPlay && !isMain && <small>{start}</small>}
    </a>
  );
}

function GameTile({ mode }: { mode: Mode }) {
  const { title, tagline } = gameWords(mode.defaults);
  const { pack } = mode.defaults;
  const { players, nextRound } = localConnection(mode).snapshot.value;
  return (
    <section class="tile" data-game={mode.game} aria-label={title}>
      <div class="tile-cards">
        {(TILE_CARDS[mode.game] ?? pack.cards.slice(-2)).map((card) => (
          <span key={card}>
            <CardFace card={card} pack={pack.name} />
          </span>
        ))}
      </div>
      <div class="tile-text">
        <h2>{title}</h2>
        <p>{tagline}</p>
      </div>
      <div class="tile-actions">
        {nextRound === 1 ? (
          <a class="tile-note" href={href("learn", "first", mode.game)}>
            {t.home.teach}
          </a>
        ) : (
          <small class="tile-note">{t.common.chips(amountText(players[0]?.purse ?? 0))}</small>
        )}
        {MODES.filter((each) => tileOf(each) === mode.game).map((each) => (
          <PlayLink key={each.id} mode={each} />
        ))}
      </div>
      <IconLink name="book" label={t.rules.title(title)} href={href("rules", mode.id)} />
    </section>
  );
}

function SectionLinks() {
  useEffect(() => void probeServer(), []);
  return (
    <nav class="elsewhere">
      {SECTIONS.filter(({ page }) => page !== "friends" || hosting.value === "server").map(
        ({ page, icon }) => (
          <a key={page} href={href(page)}>
            <Icon name={icon} />
            {t.home.places[page]}
          </a>
        ),
      )}
    </nav>
  );
}

export const HomeScreen = () => (
  <main class="page home">
    <header>
      <h1>Upcard</h1>
      <p class="tagline">{t.home.tagline}</p>
      <IconLink name="gear" label={t.common.settings} href={href("settings")} />
    </header>
    <div class="tiles">
      {MODES.filter((mode) => mode.id === tileOf(mode)).map((mode) => (
        <GameTile key={mode.id} mode={mode} />
      ))}
    </div>
    <SectionLinks />
  </main>
);
