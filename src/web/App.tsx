import { HomeScreen } from "./home/HomeScreen.tsx";
import { NeedsServer } from "./live/NeedsServer.tsx";
import { route } from "./platform/router.ts";
import { LocalTableScreen } from "./play/table/TableScreen.tsx";
import { modeNamed } from "./storage/modes.ts";
import { lazy } from "./ui/lazy.tsx";
import { Notices } from "./ui/Page.tsx";

const Rules = lazy(async () => (await import("./rules/RulesScreen.tsx")).RulesScreen);
const HouseRules = lazy(async () => (await import("./rules/HouseRulesScreen.tsx")).HouseRulesScreen);
const Settings = lazy(async () => (await import("./settings/SettingsScreen.tsx")).SettingsScreen);
const Chart = lazy(async () => (await import("./chart/ChartScreen.tsx")).ChartScreen);
const ParSheet = lazy(async () => (await import("./par-sheet/ParSheetScreen.tsx")).ParSheetScreen);
const Lab = lazy(async () => (await import("./lab/LabScreen.tsx")).LabScreen);
const Learn = lazy(async () => (await import("./learn/LearnScreen.tsx")).LearnScreen);
const Practice = lazy(async () => (await import("./practice/PracticeScreen.tsx")).PracticeScreen);
const Review = lazy(async () => (await import("./review/ReviewScreen.tsx")).ReviewScreen);
const Lobby = lazy(async () => (await import("./live/LobbyScreen.tsx")).LobbyScreen);
const LiveScreen = lazy(async () => (await import("./live/LiveScreen.tsx")).LiveScreen);

/** Picks the screen for an address of the form `#/page/subject/part`. */
function Screen() {
  const [page, subject, part] = route.value;
  const mode = modeNamed(subject);
  if (mode && page === "play") return <LocalTableScreen key={mode.id} mode={mode} />;
  if (mode && page === "rules") return <Rules key={mode.id} mode={mode} />;
  if (mode && page === "options") return <HouseRules key={mode.id} mode={mode} movedTo={part} />;
  if (mode && page === "chart") return <Chart key={mode.id} mode={mode} />;
  if (mode && page === "par-sheet") return <ParSheet key={mode.id} mode={mode} />;
  if (page === "learn") return <Learn path={route.value.slice(1)} />;
  if (page === "practice") return <Practice id={subject} part={part} />;
  if (page === "review") return <Review path={route.value.slice(1)} />;
  if (page === "settings") return <Settings />;
  if (page === "lab") return <Lab link={subject ?? ""} />;
  if (page === "friends") {
    return (
      <NeedsServer>
        <Lobby opening={subject === "new"} />
      </NeedsServer>
    );
  }
  if (page === "t" && subject) {
    return (
      <NeedsServer>
        <LiveScreen key={subject} code={subject.toUpperCase()} part={part} />
      </NeedsServer>
    );
  }
  return <HomeScreen />;
}

export const App = () => (
  <>
    <Notices />
    <Screen />
  </>
);
