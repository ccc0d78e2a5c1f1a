import "./learn.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Rulebook } from "../../core/game.ts";
import { gameWords } from "../i18n/index.ts";
import { gameGuide, learnText, practiceText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { localConnection } from "../play/state/local-connection.ts";
import { dueMistakes } from "../storage/journal/journal.ts";
import { MODES, type Mode } from "../storage/modes.ts";
import { Page } from "../ui/Page.tsx";
import { RunningCountDrill, TrueCountDrill } from "./CountingDrills.tsx";
import { Drill } from "./Drill.tsx";
import { drillTopicsOf } from "./drill-topics.ts";
import { GuidedRound } from "./GuidedRound.tsx";
import { mistakeExercises, solverExercises } from "./solver-exercises.tsx";

const { drill, counting } = learnText;
const SOLO_MODES = MODES.filter((mode) => !mode.forTwo);

const bookAt = (mode: Mode): Rulebook => localConnection(mode).state.peek().book;

function Course({ mode }: { mode: Mode }) {
  const book = bookAt(mode);
  const topics = useMemo(() => drillTopicsOf(book), [book]);
  const [due, setDue] = useState<number>();
  useEffect(() => void dueMistakes(mode.game).then(({ length }) => setDue(length)), [mode]);
  const { title } = gameWords(book);
  return (
    <section class="course" data-game={mode.game} aria-label={title}>
      <h2>{title}</h2>
      <div>
        {gameGuide(mode.defaults).lesson && (
          <a class="button" data-tone="primary" href={href("learn", "first", mode.id)}>
            {learnText.lesson.title}
          </a>
        )}
        {topics.map((topic) => (
          <a key={topic} class="button" href={href("learn", topic, mode.id)}>
            {drill.topics[topic]}
          </a>
        ))}
        <a class="button" href={href("learn", "mistakes", mode.id)}>
          {drill.mistakes} {due !== undefined && <small>{due > 0 ? drill.due(due) : drill.nothingDue}</small>}
        </a>
      </div>
    </section>
  );
}

const Courses = () => (
  <Page title={learnText.title}>
    <p class="lead">{learnText.lead}</p>
    {SOLO_MODES.map((mode) => (
      <Course key={mode.id} mode={mode} />
    ))}
    <section class="course plain" aria-label={counting.title}>
      <h2>{counting.title}</h2>
      <div>
        <a class="button" href={href("learn", "running-count")}>
          {counting.running}
        </a>
        <a class="button" href={href("learn", "true-count")}>
          {counting.true}
        </a>
        <a class="button" href={href("practice")}>
          {practiceText.fromLearn}
        </a>
      </div>
    </section>
  </Page>
);

/** `path` is a counting drill, or a lesson or drill followed by a game. Any other path shows the list of courses. */
export function LearnScreen({ path }: { path: readonly string[] }) {
  const [part, game] = path;
  if (part === "running-count") return <RunningCountDrill />;
  if (part === "true-count") return <TrueCountDrill />;
  const mode = SOLO_MODES.find(({ id }) => id === game);
  if (!mode) return <Courses />;
  const key = path.join("/");
  const lesson = gameGuide(mode.defaults).lesson;
  if (part === "first" && lesson) return <GuidedRound key={key} mode={mode} lesson={lesson} />;
  if (part === "mistakes")
    return (
      <Drill
        key={key}
        game={mode.game}
        title={drill.mistakes}
        createSource={() => mistakeExercises(mode.game)}
      />
    );
  const book = bookAt(mode);
  const topic = drillTopicsOf(book).find((each) => each === part);
  if (!topic) return <Courses />;
  return (
    <Drill
      key={key}
      game={mode.game}
      title={drill.topics[topic]}
      createSource={() => solverExercises(book, topic)}
    />
  );
}
