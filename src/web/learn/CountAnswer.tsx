import { useId, useState } from "preact/hooks";
import { netText } from "../text/format.ts";
import { learnText } from "../text/learn.ts";
import { Button } from "../ui/Button.tsx";

const words = learnText.counting;

/** It has steppers, since a phone's number pad may have no minus sign. */
export function CountAnswer({ label, onAnswer }: { label: string; onAnswer(count: number): void }) {
  const id = useId();
  const [typed, setTyped] = useState("0");
  const plain = typed.trim().replace("−", "-");
  const count = /^[+-]?\d+$/.test(plain) ? Number(plain) : undefined;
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
        <Button tone="primary" unavailable={count === undefined} onClick={check}>
          {words.check}
        </Button>
      </div>
    </div>
  );
}
