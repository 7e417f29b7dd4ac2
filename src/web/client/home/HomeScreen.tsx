// The first screen: a day's puzzles, the games left unfinished, and the other ways to play.
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_POST, KIND_NAMES } from "../../../kinds/index.ts";
import { MINUTE } from "../../../shared/clock.ts";
import { Refusal } from "../../../shared/errors.ts";
import type { Home } from "../../protocol.ts";
import { addressWith, isActivity, type Layer, layer, shownDay, siteTitle } from "../address.ts";
import { type Backend, type Listing, Unreachable } from "../backend.ts";
import mark from "../icon.svg";
import { Appearance, Language } from "../views/Menu.tsx";
import { Offer } from "../views/Offer.tsx";
import { Alert, Icon, type IconName, type Navigation, Problem, useRequest } from "../views/parts.tsx";
import { t } from "../words.ts";
import { Archive, dayName, Week } from "./Calendar.tsx";
import { PuzzleCard, UnfinishedCard } from "./Cards.tsx";
import { Fresh, FromCode } from "./Starters.tsx";
import "../styles/home.css";

/** The day turns and games are played elsewhere, so a list in view is fetched again now and then. */
function useFreshListing(backend: Backend, first: Listing): Listing | Refusal {
  const [listing, setListing] = useState<Listing | Refusal>(first);
  useEffect(() => {
    setListing(first);
    const left = new AbortController();
    const show = (news: Listing | Refusal) => left.signal.aborted || setListing(news);
    // A list that can never be fetched again, as when its link has expired, must not stand.
    const showIfFinal = (error: unknown) =>
      error instanceof Refusal && !(error instanceof Unreachable) && show(error);
    const refresh = () => document.hidden || backend.home(shownDay.peek()).then(show, showIfFinal);
    const timer = setInterval(refresh, MINUTE);
    for (const event of ["visibilitychange", "focus", "online"]) addEventListener(event, refresh, left);
    return () => {
      clearInterval(timer);
      left.abort();
    };
  }, [backend, first]);
  return listing;
}

function Day({ home }: { home: Home }) {
  const { date, today, dailies } = home;
  const solved = dailies.filter(({ state }) => state === "solved").length;
  return (
    <>
      <h1>{dayName(date, today)}</h1>
      <p class="quiet">
        {t("home.subtitle", home)}
        {solved > 0 && ` · ${t("home.solvedCount", { solved, count: dailies.length })}`}
      </p>
      <Week home={home} />
    </>
  );
}

interface WayProps {
  readonly to: string;
  readonly icon: IconName;
  readonly label: string;
  readonly about?: string;
}

const Way = ({ to, icon, label, about }: WayProps) => (
  <a href={to} class={about && "told"}>
    <Icon name={icon} />
    <span>
      <b>{label}</b>
      {about && <small>{about}</small>}
    </span>
  </a>
);

const over = (show: Layer) => addressWith({ show });

const Ways = () => (
  <nav class="ways" aria-label={t("home.more")}>
    <h2>{t("home.more")}</h2>
    <Way to={over("practice")} icon="play" label={t("home.practice")} about={t("home.aboutPractice")} />
    {isActivity && (
      <Way to={over("together")} icon="people" label={t("together.begin")} about={t("home.aboutTogether")} />
    )}
    <Way to="#learn" icon="hint" label={t("learn.title")} about={t("home.aboutLearning")} />
    <Way to="#read" icon="camera" label={t("tools.read")} about={t("home.aboutReading")} />
    <Way to="#progress" icon="chart" label={t("progress.title")} />
    <Way to={over("code")} icon="paste" label={t("home.fromCode")} />
    <Way to="#edit" icon="pencil" label={t("tools.edit")} />
    {!isActivity && <Way to="#print" icon="print" label={t("tools.print")} />}
  </nav>
);

interface HomeProps {
  readonly backend: Backend;
  readonly first: Listing;
  readonly navigation: Navigation;
}

export function HomeScreen({ backend, first, navigation }: HomeProps) {
  const listing = useFreshListing(backend, first);
  const { run, problem } = useRequest();
  useEffect(() => {
    document.title = siteTitle;
  }, []);
  if (listing instanceof Refusal) return <Problem reason={listing.reason} />;
  const home = "today" in listing ? listing : undefined;
  const cards = home?.dailies ?? KIND_NAMES.map((kind) => ({ kind, state: "new" as const }));
  const open = layer.value;
  return (
    <div class="home">
      <header>
        <img src={mark} alt="" width={34} height={34} />
        {home ? <b>{siteTitle}</b> : <h1>{siteTitle}</h1>}
        {home && home.streak > 0 && <span class="streak">{t("amount.streak", { days: home.streak })}</span>}
      </header>
      <main>
        <section class="day">
          {home ? <Day home={home} /> : <p class="quiet">{t("page.noLink", { kind: DEFAULT_POST[0] })}</p>}
          <Alert reason={problem} />
          <Offer navigation={navigation} />
          <ul class="dailies">
            {cards.map(({ kind, ...daily }) => (
              <PuzzleCard
                key={kind}
                daily={{ kind, ...daily }}
                onClick={() =>
                  run(() =>
                    navigation.open(
                      home
                        ? { type: "daily", kind, date: shownDay.value && home.date }
                        : { type: "practice", kind },
                    ),
                  )
                }
              />
            ))}
          </ul>
        </section>
        <div class="besides">
          {listing.unfinished.length > 0 && (
            <section>
              <h2>{t("home.unfinished")}</h2>
              <ul class="games">
                {listing.unfinished.map((game) => (
                  <UnfinishedCard key={game.id} game={game} onClick={() => navigation.resume(game.id)} />
                ))}
              </ul>
            </section>
          )}
          <Ways />
          <div>
            <Appearance />
            <Language />
          </div>
        </div>
      </main>
      {home && open === "archive" && <Archive home={home} />}
      {(open === "practice" || (open === "together" && isActivity)) && (
        <Fresh type={open} navigation={navigation} />
      )}
      {open === "code" && <FromCode navigation={navigation} />}
    </div>
  );
}
