import { useState } from "preact/hooks";
import { STARTING_PURSE } from "../../../table/state.ts";
import { amountText } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import type { TableConnection } from "../state/connection.ts";

/** Offered between the rounds of a match that has begun, to two people on one device. */
export function NewMatch({ connection }: { connection: TableConnection }) {
  const [asking, setAsking] = useState(false);
  const { players, banker, inTurn } = connection.snapshot.value;
  const begun = players.some(({ wins }) => wins > 0);
  if (!connection.newMatch || banker === null || inTurn !== null || !begun) return null;
  function answer(confirmed: boolean): void {
    setAsking(false);
    if (confirmed) connection.newMatch?.();
  }
  return (
    <div class="new-match">
      <Button onClick={() => setAsking(true)}>{t.match.new}</Button>
      {asking && (
        <Confirm
          question={t.match.sure(amountText(STARTING_PURSE))}
          action={t.match.start}
          onAnswer={answer}
        />
      )}
    </div>
  );
}
