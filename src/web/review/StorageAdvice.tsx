import { useEffect, useState } from "preact/hooks";
import { reviewText } from "../i18n/review.ts";
import { href } from "../platform/router.ts";
import { askToPersist, isInstalled } from "../storage/persistence.ts";

const words = reviewText.keeping;

export const StorageReminder = () =>
  isInstalled() ? null : (
    <small class="review-reminder">
      {words.reminder} <a href={href("review", "data")}>{words.how}</a>
    </small>
  );

export function StorageAdvice() {
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void askToPersist().then(setPersisted), []);
  return (
    <section class="review-keeping" aria-label={words.title}>
      <h2>{words.title}</h2>
      <p>{persisted ? words.granted : words.notGranted}</p>
      {!isInstalled() && <p>{words.safari}</p>}
    </section>
  );
}
