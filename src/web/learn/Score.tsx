import { useState } from "preact/hooks";
import { learnText } from "../i18n/learn.ts";

/** A sitting's score, to show in the bar, and the function that adds an answer to it. */
export function useScore() {
  const [{ right, asked }, setScore] = useState({ right: 0, asked: 0 });
  const mark = (isRight: boolean): void =>
    setScore((score) => ({ right: score.right + Number(isRight), asked: score.asked + 1 }));
  return [asked > 0 && <p class="tally">{learnText.score(right, asked)}</p>, mark] as const;
}

/** `wrong` says what was wrong with an answer; without it, the answer was right. */
export const Verdict = ({ wrong }: { wrong: string | undefined }) => (
  <strong class="verdict" data-right={!wrong}>
    <span aria-hidden="true">{wrong ? "✗" : "✓"} </span>
    {wrong ?? learnText.right}
  </strong>
);
