// The list of puzzles: today's, the games left unfinished, and ways to start others.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_POST, KIND_NAMES } from "../../../kinds/index.ts";
import { EDITABLE_KINDS, viewOf } from "../../../kinds/parts/views.ts";
import { canBeShared } from "../../../puzzles/authors.ts";
import { type Kind, type KindName, LEVELS } from "../../../puzzles/core/kind.ts";
import { levelsOf } from "../../../puzzles/input/request.ts";
import { MINUTE } from "../../../shared/clock.ts";
import { Refusal } from "../../../shared/errors.ts";
import { solvedExample } from "../../../touch/view.ts";
import type { Opening } from "../../protocol.ts";
import { addressOf, isActivity, isStandalone } from "../address.ts";
import { type Backend, type Listing, Unreachable } from "../backend.ts";
import { gameName, t } from "../words.ts";
import { Picture } from "./Board.tsx";
import { Form, KindField, LevelField, SizeField } from "./fields.tsx";
import { Language } from "./Menu.tsx";
import { Offer } from "./Offer.tsx";
import { Alert, Icon, type Navigation, Problem, useRequest } from "./parts.tsx";

/** Its own example, solved, so that the list gives nothing of today's away. */
function Thumbnail({ kind }: { kind: Kind }) {
  const [scene] = useState(() => solvedExample(kind));
  return <Picture scene={scene} bare />;
}

interface StarterProps {
  readonly title: string;
  readonly navigation: Navigation;
  readonly kinds?: readonly KindName[];
  fields(kind: Kind): ComponentChildren;
  opening(kind: Kind, field: (name: string) => string): Opening;
}

/** A folded form that starts a game of a chosen kind. */
function Starter({ title, navigation, kinds = KIND_NAMES, fields, opening }: StarterProps) {
  const [kind, setKind] = useState(viewOf(kinds[0] ?? KIND_NAMES[0]).kind);
  const [asked, setAsked] = useState<Opening>();
  const { run, problem, busy } = useRequest();
  function submit(field: (name: string) => string) {
    const wanted = opening(kind, field);
    setAsked(wanted);
    void run(() => navigation.open(wanted));
  }
  return (
    <details>
      <summary>{title}</summary>
      <Form label={title} onSubmit={submit}>
        <KindField
          among={kinds}
          kind={kind.name}
          onChoose={(name) => setKind(name ? viewOf(name).kind : kind)}
        />
        {fields(kind)}
        <Alert reason={problem} />
        {problem?.id === "verdict.none" && asked?.type === "code" && EDITABLE_KINDS.includes(asked.kind) && (
          <a class="link wide" href={addressOf("edit", asked)}>
            {t("tools.openInEditor")}
          </a>
        )}
        <button type="submit" class="button primary wide" aria-disabled={busy}>
          {t("home.play")}
        </button>
      </Form>
    </details>
  );
}

/** A puzzle made to order, for one or for several. */
const Fresh = ({
  type,
  ...props
}: Pick<StarterProps, "title" | "navigation"> & { type: "practice" | "together" }) => (
  <Starter
    {...props}
    kinds={KIND_NAMES.filter((name) => type === "practice" || canBeShared(viewOf(name).kind))}
    fields={(kind) => (
      <>
        <SizeField kind={kind} usual={type === "together" ? kind.sizes.together : undefined} />
        <LevelField among={levelsOf(kind)} />
      </>
    )}
    opening={({ name }, field) => ({
      type,
      kind: name,
      size: field("size"),
      level: LEVELS.find((level) => level === field("level")),
    })}
  />
);

const TOOLS = [
  ["learn", "hint", "learn.title"],
  ["progress", "chart", "progress.title"],
  ["read", "camera", "tools.read"],
  ["edit", "pencil", "tools.edit"],
  ["print", "print", "tools.print"],
] as const;

const ToolLinks = () => (
  <nav class="tool-links" aria-label={t("tools.list")}>
    {TOOLS.filter(([name]) => !isActivity || name !== "print").map(([name, icon, label]) => (
      <a key={name} href={`#${name}`}>
        <Icon name={icon} />
        {t(label)}
      </a>
    ))}
  </nav>
);

/** The day turns and games are played elsewhere, so a list in view is fetched again now and then. */
function useFreshListing(backend: Backend, first: Listing): Listing | Refusal {
  const [listing, setListing] = useState<Listing | Refusal>(first);
  useEffect(() => {
    setListing(first);
    // A list that can never be fetched again, as when its link has expired, must not stand.
    const showIfFinal = (error: unknown) =>
      error instanceof Refusal && !(error instanceof Unreachable) && setListing(error);
    const refresh = () => document.hidden || backend.home().then(setListing, showIfFinal);
    const timer = setInterval(refresh, MINUTE);
    const left = new AbortController();
    for (const event of ["visibilitychange", "focus", "online"])
      addEventListener(event, refresh, { signal: left.signal });
    return () => {
      clearInterval(timer);
      left.abort();
    };
  }, [backend, first]);
  return listing;
}

interface HomeProps {
  readonly backend: Backend;
  readonly first: Listing;
  readonly navigation: Navigation;
}

export function HomeScreen({ backend, first, navigation }: HomeProps) {
  const home = useFreshListing(backend, first);
  const { run, problem } = useRequest();
  useEffect(() => {
    document.title = "dailygrid";
  }, []);
  if (home instanceof Refusal) return <Problem reason={home.reason} />;
  const calendar = "today" in home ? home : undefined;
  const tiles = calendar?.dailies ?? KIND_NAMES.map((kind) => ({ kind, state: "new" as const }));
  return (
    <main class="home">
      <h1>{calendar ? t("post.title", { date: calendar.today }) : "dailygrid"}</h1>
      <p class="quiet">
        {calendar
          ? t("home.subtitle", calendar)
          : isStandalone
            ? t("tools.tagline")
            : t("page.noLink", { kind: DEFAULT_POST[0] })}
      </p>
      <Alert reason={problem} />
      <Offer navigation={navigation} />
      <ul class="dailies">
        {tiles.map(({ kind, state }) => (
          <li key={kind}>
            <button
              type="button"
              class={state === "solved" ? "daily done" : "daily"}
              onClick={() => run(() => navigation.open({ type: calendar ? "daily" : "practice", kind }))}
            >
              <Thumbnail kind={viewOf(kind).kind} />
              <strong>{t("kind.title", { kind })}</strong>
              <span class="state">
                {state === "solved" && <Icon name="tick" />}
                {t("home.state", { state })}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <ToolLinks />

      {home.unfinished.length > 0 && (
        <details open>
          <summary>{t("home.unfinished")}</summary>
          <ul class="games">
            {home.unfinished.map((game) => (
              <li key={game.id}>
                <button type="button" onClick={() => navigation.resume(game.id)}>
                  {gameName(game)}
                  <Icon name="forward" />
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {isActivity && <Fresh type="together" title={t("together.begin")} navigation={navigation} />}
      <Fresh type="practice" title={t("home.practice")} navigation={navigation} />
      {calendar && (
        <Starter
          title={t("home.archive")}
          navigation={navigation}
          fields={() => (
            <label>
              {t("home.date")}
              <input type="date" name="date" required min={calendar.firstDate} max={calendar.today} />
            </label>
          )}
          opening={({ name }, field) => ({ type: "daily", kind: name, date: field("date") })}
        />
      )}
      <Starter
        title={t("home.fromCode")}
        navigation={navigation}
        fields={({ examples }) => (
          <label class="wide">
            {t("home.code")}
            <textarea
              name="code"
              required
              rows={3}
              placeholder={examples.code}
              spellcheck={false}
              autocapitalize="off"
            />
          </label>
        )}
        opening={({ name }, field) => ({ type: "code", kind: name, code: field("code") })}
      />
      <Language />
    </main>
  );
}
