// The sheet behind the menu button: how to play, the player's preferences, sharing the puzzle, and giving up.
import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { viewOf } from "../../../kinds/parts/views.ts";
import { languageName } from "../../../messages/locales.ts";
import { closeLayer, openLayer } from "../address.ts";
import {
  APPEARANCES,
  aidsOff,
  appearance,
  applyLanguage,
  chosenLanguage,
  showsClock,
  showsFaults,
} from "../preferences.ts";
import type { Session } from "../session.ts";
import { LANGUAGES, t } from "../words.ts";
import { Chips } from "./Chips.tsx";
import { Alert, Dialog, useRequest, useSettling } from "./parts.tsx";
import { Rules } from "./Rules.tsx";
import { mayBeSent } from "./ShareDialog.tsx";

function Switch({ label, choice }: { label: string; choice: Signal<boolean> }) {
  function toggle() {
    choice.value = !choice.value;
  }
  return (
    <label class="setting">
      {label}
      <input type="checkbox" checked={choice.value} onChange={toggle} />
    </label>
  );
}

function Aid({ kind }: { kind: string }) {
  const { aid } = viewOf(kind);
  const isOn = !aidsOff.value.includes(kind);
  function toggle() {
    aidsOff.value = isOn ? [...aidsOff.value, kind] : aidsOff.value.filter((each) => each !== kind);
  }
  if (!aid) return null;
  return (
    <label class="setting">
      {t(aid.label)}
      <input type="checkbox" checked={isOn} onChange={toggle} />
    </label>
  );
}

export function Appearance() {
  function choose(chosen: (typeof APPEARANCES)[number]) {
    appearance.value = chosen;
  }
  return (
    <Chips
      legend={t("page.appearance")}
      choices={APPEARANCES}
      chosen={[appearance.value]}
      label={(each) => t(`appearance.${each}`)}
      onChoose={choose}
    />
  );
}

export function Language() {
  const { run, problem } = useRequest();
  function choose(language: string) {
    chosenLanguage.value = language;
    run(applyLanguage);
  }
  return (
    <>
      <label class="setting">
        {t("page.language")}
        <select value={chosenLanguage.value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="">{t("page.languageAuto")}</option>
          {LANGUAGES.map((language) => (
            <option key={language} value={language} lang={language}>
              {languageName(language)}
            </option>
          ))}
        </select>
      </label>
      <Alert reason={problem} />
    </>
  );
}

function GiveUp({ session }: { session: Session }) {
  const [isAsking, setAsking] = useState(false);
  const { run, problem } = useRequest();
  const settling = useSettling(isAsking);
  const { isLocal, together } = session.game.state.value;
  const hasCompany = together?.players.some(({ seat, isPresent }) => isPresent && seat !== together.seat);
  return (
    <div class="give-up">
      {isAsking && (
        <p role="status">
          {t(together ? "together.giveUpQuestion" : isLocal ? "tools.giveUpQuestion" : "page.giveUpQuestion")}{" "}
          {hasCompany && t("together.needsYes")}
        </p>
      )}
      <Alert reason={problem} />
      <div class={`buttons ${settling}`}>
        {/* The safe choice takes the place of the first button, so that a double tap gives nothing up. */}
        <button type="button" class="button" onClick={() => setAsking(!isAsking)}>
          {isAsking ? t("page.keepPlaying") : t("pad.giveUp")}
        </button>
        {isAsking ? (
          <button
            type="button"
            class="button danger"
            onClick={() => run(() => session.game.act("give-up").then(closeLayer))}
          >
            {t("page.giveUpYes")}
          </button>
        ) : (
          <span />
        )}
      </div>
    </div>
  );
}

function Leave({ leave }: { leave(): Promise<unknown> }) {
  const { run, problem } = useRequest();
  return (
    <>
      <button type="button" class="button" onClick={() => run(leave)}>
        {t("together.leave")}
      </button>
      <Alert reason={problem} />
    </>
  );
}

export function Menu({ session, leave }: { session: Session; leave(): Promise<unknown> }) {
  const state = session.game.state.value;
  const { kind } = state;
  return (
    <Dialog title={t("kind.title", { kind })}>
      <Rules kind={kind} />
      <p class="quiet keys">
        {t("page.keys", { kind })} {state.together && t("together.keys")}
      </p>
      <Aid kind={kind} />
      <Switch label={t("page.showClock")} choice={showsClock} />
      <Switch label={t("page.showFaults")} choice={showsFaults} />
      <Appearance />
      <Language />
      {mayBeSent(state) && (
        <button type="button" class="button" onClick={() => openLayer("share")}>
          {t("editor.shareTitle")}
        </button>
      )}
      {state.together && !session.isOver.value && <Leave leave={leave} />}
      {!session.isOver.value && <GiveUp session={session} />}
    </Dialog>
  );
}
