import { useState } from "preact/hooks";
import { amountText } from "../i18n/index.ts";
import { practiceText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { deletePlan, MOST_PLANS, type SavedPlan, savedPlans } from "../storage/plans.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { planTitle, rulesText, spreadText } from "./plan-text.ts";
import { bookOfPlan } from "./seating.ts";

const words = practiceText.list;

/** A counter plays against the house, so a plan for a table where the players hold the bank cannot be practised. */
export const canPractise = ({ plan }: SavedPlan): boolean => !bookOfPlan(plan).banker;

function PlanCard({ saved }: { saved: SavedPlan }) {
  const [asking, setAsking] = useState(false);
  const { id, plan } = saved;
  const title = planTitle(plan);
  function answer(confirmed: boolean): void {
    setAsking(false);
    if (confirmed) deletePlan(id);
  }
  return (
    <section class="course plan-card" data-game={plan.game}>
      <h2>{title}</h2>
      <p>
        {words.summary(spreadText(plan), amountText(plan.bankroll))} <small>{rulesText(plan)}</small>
      </p>
      {!canPractise(saved) && <p>{words.needsHouse}</p>}
      <div>
        {canPractise(saved) && (
          <>
            <a class="button" data-tone="primary" href={href("practice", id)}>
              {words.open}
            </a>
            <a class="button" href={href("practice", id, "review")}>
              {practiceText.review.title}
            </a>
            <a class="button" href={href("practice", id, "plan")}>
              {practiceText.plan.title}
            </a>
          </>
        )}
        <Button onClick={() => setAsking(true)}>{words.delete}</Button>
      </div>
      {asking && <Confirm question={words.sureToDelete(title)} action={words.deleteIt} onAnswer={answer} />}
    </section>
  );
}

/** `missing` says that the address named a plan which is not here. */
export function PlanList({ missing }: { missing: boolean }) {
  const plans = savedPlans.value;
  const isFull = plans.length >= MOST_PLANS;
  return (
    <Page title={practiceText.title} parent={href("learn")}>
      <p class="lead">{words.lead}</p>
      {(isFull || missing) && (
        <p class="plan-notice" role="status">
          {isFull ? words.full(MOST_PLANS) : words.missing}
        </p>
      )}
      {plans.map((saved) => (
        <PlanCard key={saved.id} saved={saved} />
      ))}
      {plans.length === 0 && <p>{words.none}</p>}
      <div class="plan-actions">
        <a class="button" data-tone={plans.length === 0 ? "primary" : undefined} href={href("lab")}>
          {words.toLab}
        </a>
      </div>
    </Page>
  );
}
