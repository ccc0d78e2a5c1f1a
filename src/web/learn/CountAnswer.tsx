import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { netText } from "../i18n/format.ts";
import { learnText } from "../i18n/learn.ts";
import { decimalIn } from "../i18n/typed-number.ts";
import { Button } from "../ui/Button.tsx";

const words = learnText.counting;

/** It has steppers, since a phone's number pad may have no minus sign. */
export function CountAnswer({ label, onAnswer }: { label: string; onAnswer(count: number): void }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  // The field is not focused unasked, as that would raise a phone's keyboard. A number's first key goes to it.
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (/^[\d+−-]$/.test(key) && !(ctrlKey || metaKey || altKey)) field.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const [typed, setTyped] = useState("0");
  const number = decimalIn(typed);
  const count = Number.isInteger(number) ? number : undefined;
  const nudge = (by: number) => () => setTyped(netText((count ?? 0) + by));
  const check = () => count !== undefined && onAnswer(count);
  return (
    <div class="count-answer">
      <label for={id}>{label}</label>
      <div class="dock-row stepper">
        <Button label={words.lower} shortcut="ArrowDown" onClick={nudge(-1)}>
          −
        </Button>
        <input
          id={id}
          ref={field}
          type="text"
          autocomplete="off"
          maxLength={4}
          value={typed}
          aria-invalid={count === undefined}
          onFocus={(event) => event.currentTarget.select()}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // Or the same press would go on to the button that next takes focus.
            event.preventDefault();
            check();
          }}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button label={words.higher} shortcut="ArrowUp" onClick={nudge(1)}>
          +
        </Button>
      </div>
      <small role="status">
        {count === undefined ? words.wholeNumber : <span class="unseen">{netText(count)}</span>}
      </small>
      <div class="dock-row main">
        <Button tone="primary" shortcut="Enter" unavailable={count === undefined} onClick={check}>
          {words.check}
        </Button>
      </div>
    </div>
  );
}
