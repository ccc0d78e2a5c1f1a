import { t } from "../i18n/index.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface ConfirmProps {
  question: string;
  /** The button that goes ahead. */
  action: string;
  onAnswer(confirmed: boolean): void;
}

/** Asks before something that cannot be undone. Escape and Back cancel. */
export const Confirm = ({ question, action, onAnswer }: ConfirmProps) => (
  <Dialog label={action} onClose={(answer) => onAnswer(answer === "yes")}>
    {(close) => (
      <>
        <p>{question}</p>
        <Button onClick={() => close()}>{t.common.cancel}</Button>
        <Button tone="danger" onClick={() => close("yes")}>
          {action}
        </Button>
      </>
    )}
  </Dialog>
);
