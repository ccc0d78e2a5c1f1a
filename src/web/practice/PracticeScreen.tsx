import "../learn/learn.css";
import "./practice.css";
import { learnText, practiceText } from "../i18n/screens.ts";
import { Drill } from "../learn/Drill.tsx";
import { href } from "../platform/router.ts";
import { savedPlans } from "../storage/plans.ts";
import { CountingTable } from "./CountingTable.tsx";
import { errorExercises, hasIndices, indexExercises } from "./move-exercises.tsx";
import { BetDrill, TrayDrill } from "./PlanDrills.tsx";
import { canPractise, PlanList } from "./PlanList.tsx";
import { PlanPage } from "./PlanPage.tsx";
import { practiceTable } from "./practice-table.ts";
import { ReviewPage } from "./ReviewPage.tsx";

/** With no plan's `id` this is the list of plans, and with no `part` the plan's table. */
export function PracticeScreen({ id, part }: { id: string | undefined; part: string | undefined }) {
  const saved = savedPlans.value.find((each) => each.id === id);
  if (!saved || !canPractise(saved)) return <PlanList missing={Boolean(id) && !saved} />;
  const table = practiceTable(saved);
  const key = `${id}/${part}`;
  if (part === "review") return <ReviewPage key={key} table={table} />;
  if (part === "plan") return <PlanPage key={key} table={table} />;
  if (part === "bets") return <BetDrill key={key} table={table} />;
  if (part === "tray") return <TrayDrill key={key} table={table} />;
  const drill = {
    game: saved.plan.game,
    parent: href("practice", saved.id, "review"),
    table: href("practice", saved.id),
  };
  if (part === "indices" && hasIndices(saved.plan))
    return (
      <Drill
        key={key}
        {...drill}
        title={practiceText.drills.indices}
        createSource={() => indexExercises(table)}
      />
    );
  if (part === "mistakes")
    return (
      <Drill
        key={key}
        {...drill}
        title={learnText.drill.mistakes}
        createSource={() => errorExercises(table)}
      />
    );
  return <CountingTable key={key} table={table} />;
}
