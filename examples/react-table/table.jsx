// A Blackjack table in React, with a hint button. With react, react-dom and vite installed: npx vite examples/react-table
/** @jsxImportSource react */
import { useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { createTable } from "upcard";
import { advise } from "upcard/analysis";
import { cardBackSvg, cardSvg } from "upcard/cards";

const BET = 10;
const seed = new URLSearchParams(location.search).get("seed") ?? undefined;
const table = createTable("blackjack", { seed, limits: { min: BET } });

/** @param {{ title: string, cards: readonly string[], faceDown?: boolean, inTurn?: boolean }} props */
function Hand({ title, cards, faceDown, inTurn }) {
  const markup = (faceDown ? cardBackSvg() : "") + cards.map((card) => cardSvg(card)).join("");
  return (
    <section aria-current={inTurn}>
      <h2>{title}</h2>
      <div dangerouslySetInnerHTML={{ __html: markup }} />
    </section>
  );
}

function Table() {
  const view = useSyncExternalStore(table.subscribe, table.snapshot);
  const [hintFor, setHintFor] = useState(-1);
  const { round, decision, players } = view;
  const purse = players[0]?.purse ?? 0;
  const hint = hintFor === decision && advise(view);
  return (
    <>
      <h1>{purse} chips</h1>
      {round && <Hand title={`Dealer: ${round.dealer.total}`} {...round.dealer} />}
      {round?.seats[0]?.hands.map(({ cards, total, why }, index) => (
        <Hand
          key={index}
          title={`You: ${total}. ${why ?? ""}`}
          cards={cards}
          inTurn={round.turn?.handIndex === index}
        />
      ))}
      {round?.turn?.moves.map((move) => (
        <button key={move} type="button" onClick={() => table.play(move, { decision })}>
          {move}
        </button>
      ))}
      {round?.turn ? (
        <button type="button" onClick={() => setHintFor(decision)}>
          Hint
        </button>
      ) : (
        <button type="button" onClick={() => (purse < BET ? table.refill() : table.bet(BET))}>
          {purse < BET ? "Refill" : `Bet ${BET}`}
        </button>
      )}
      <p role="status">{hint && `Best move: ${hint.best}. ${hint.reason}`}</p>
    </>
  );
}

createRoot(document.querySelector("main") ?? document.body).render(<Table />);
