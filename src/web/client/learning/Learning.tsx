// Chooses among the screens for learning. They are loaded together, and only when the address names one.

import { useCallback } from "preact/hooks";
import { TAUGHT_KINDS } from "../../../kinds/parts/taught.ts";
import { type KindName, LEVELS } from "../../../puzzles/core/kind.ts";
import type { Lesson } from "../../../puzzles/learning/course.ts";
import { addressToLearn, fragment, goBack, HOME, tool } from "../address.ts";
import type { Backend } from "../backend.ts";
import { loadKinds } from "../scripts.ts";
import { Heading, type ToolProps } from "../tools/views/parts.tsx";
import { Loaded } from "../views/Loaded.tsx";
import { Icon } from "../views/parts.tsx";
import { t } from "../words.ts";
import { Practice } from "./Practice.tsx";
import { ProgressPage } from "./Progress.tsx";
import { Run } from "./Run.tsx";
import { lessonsOf } from "./source.ts";
import "../styles/learning.css";

const Puzzles = () => (
  <div class="learn-page">
    <Heading title={t("learn.title")} onBack={() => goBack(HOME)} />
    <main>
      <p>{t("learn.intro")}</p>
      <ul class="rows">
        {TAUGHT_KINDS.map((kind) => (
          <li key={kind}>
            <a href={addressToLearn(kind)}>
              <b>{t("kind.title", { kind })}</b>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
    </main>
  </div>
);

const Techniques = ({ kind, lessons }: { kind: KindName; lessons: readonly Lesson[] }) => (
  <div class="learn-page">
    <Heading
      title={t("kind.title", { kind })}
      subtitle={t("learn.title")}
      back={t("learn.back")}
      onBack={() => goBack(addressToLearn(""))}
    />
    <main>
      <p>{t("kind.rules", { kind })}</p>
      <a class="button" href={addressToLearn(kind, undefined, "run")}>
        {t("run.title")}
      </a>
      {LEVELS.filter((level) => lessons.some((lesson) => lesson.level === level)).map((level) => (
        <section key={level}>
          <h2 class="level-name">{t("level.name", { level })}</h2>
          <ul class="rows">
            {lessons
              .filter((lesson) => lesson.level === level)
              .map((lesson) => (
                <li key={lesson.technique}>
                  <a href={addressToLearn(kind, lesson.technique)}>
                    <b>{t("technique.name", lesson)}</b>
                  </a>
                  <a
                    class="aside"
                    href={addressToLearn(kind, lesson.technique, "drill")}
                    aria-label={t("learn.drillOf", lesson)}
                  >
                    {t("learn.drill")}
                  </a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </main>
  </div>
);

function Course({ backend, kind }: { backend: Backend; kind: KindName }) {
  const load = useCallback(async () => (await Promise.all([lessonsOf(kind), loadKinds(kind)]))[0], [kind]);
  const [technique, stage] = [fragment.value.get("technique"), fragment.value.get("stage")];
  function screen(lessons: readonly Lesson[]) {
    if (stage === "run") return <Run backend={backend} kind={kind} lessons={lessons} />;
    const at = lessons.findIndex((lesson) => lesson.technique === technique);
    const lesson = lessons[at];
    if (!lesson) return <Techniques kind={kind} lessons={lessons} />;
    const isDrill = stage === "drill";
    return (
      <Practice
        key={`${at} ${isDrill}`}
        kind={kind}
        lesson={lesson}
        next={lessons[at + 1]}
        isDrill={isDrill}
      />
    );
  }
  return <Loaded load={load} show={screen} />;
}

function OwnProgress({ backend }: { backend: Backend }) {
  const load = useCallback(async () => {
    const progress = await backend.progress();
    await loadKinds(...progress.stumbles.map(({ kind }) => kind));
    return progress;
  }, [backend]);
  return (
    <div class="learn-page">
      <Heading title={t("progress.title")} onBack={() => goBack(HOME)} />
      <Loaded load={load} show={(progress) => <ProgressPage progress={progress} />} />
    </div>
  );
}

export function Learning({ backend }: ToolProps) {
  if (tool.value === "progress") return <OwnProgress backend={backend} />;
  const kind = TAUGHT_KINDS.find((name) => name === fragment.value.get("learn"));
  return kind ? <Course key={kind} backend={backend} kind={kind} /> : <Puzzles />;
}
