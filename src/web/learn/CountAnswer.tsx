import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CountRule } from "../../analysis/counting/systems.ts";
import { netText } from "../i18n/index.ts";
import { learnText, practiceText } from "../i18n/screens.ts";
import { decimalIn } from "../i18n/typed-number.ts";
import { Button } from "../ui/Button.tsx";
import { MainButton } from "./Practice.tsx";

const words = learnText.counting;

/** The step in which a running count moves. */
export const countStep = ({ tags, byColor }: CountRule): number =>
  tags.every((tag) => Number.isInteger(tag) || (byColor && tag === 0.5)) ? 1 : 0.5;

interface CountAnswerProps {
  label: string;
  /** What − and + add. At 1 the answer must be whole. */
  step?: number;
  start?: number;
  format?(count: number): string;
  onAnswer(count: number): void;
}

/** A field for a count. It has stepper buttons, since a phone's number pad may have no minus sign. */
export function CountAnswer({ label, step = 1, start = 0, format = netText, onAnswer }: CountAnswerProps) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  // Focusing the field at once would raise a phone's keyboard, so it takes the focus when a digit or sign is typed.
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (/^[\d+−-]$/.test(key) && !(ctrlKey || metaKey || altKey)) field.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const [typed, setTyped] = useState(format(start));
  const number = decimalIn(typed);
  const count = (step === 1 ? Number.isInteger(number) : Number.isFinite(number)) ? number : undefined;
  const nudge = (by: number) => () => setTyped(format((count ?? start) + by * step));
  const check = () => count !== undefined && onAnswer(count);
  return (
    <div class="count-answer">
      <label for={id}>{label}</label>
      <div class="dock-row stepper">
        <Button
          label={step === 1 ? words.lower : practiceText.answer.lower}
          shortcut="ArrowDown"
          onClick={nudge(-1)}
        >
          −
        </Button>
        <input
          id={id}
          ref={field}
          type="text"
          autocomplete="off"
          maxLength={7}
          value={typed}
          aria-invalid={count === undefined}
          onFocus={(event) => event.currentTarget.select()}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // Otherwise the same key press would also activate the button that takes the focus next.
            event.preventDefault();
            check();
          }}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button
          label={step === 1 ? words.higher : practiceText.answer.higher}
          shortcut="ArrowUp"
          onClick={nudge(1)}
        >
          +
        </Button>
      </div>
      <small role="status">
        {count === undefined ? (
          step === 1 ? (
            words.wholeNumber
          ) : (
            practiceText.answer.number
          )
        ) : (
          <span class="unseen">{format(count)}</span>
        )}
      </small>
      <div class="dock-row main">
        <MainButton unavailable={count === undefined} onClick={check}>
          {words.check}
        </MainButton>
      </div>
    </div>
  );
}
