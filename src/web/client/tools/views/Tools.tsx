// Chooses among the tools. They are loaded together, and only when the address names one.
import { useEffect } from "preact/hooks";
import { message } from "../../../../messages/message.ts";
import { Refusal } from "../../../../shared/errors.ts";
import { addressOf, addressOfGame, fragment, HOME, replace, tool } from "../../address.ts";
import type { Backend } from "../../backend.ts";
import { type Navigation, Problem, useRequest } from "../../views/parts.tsx";
import { t } from "../../words.ts";
import { kindCalled, puzzleInAddress } from "../coded.ts";
import { CameraScreen } from "./CameraScreen.tsx";
import { EditorScreen } from "./EditorScreen.tsx";
import { PrintScreen } from "./PrintScreen.tsx";
import { ReaderScreen } from "./ReaderScreen.tsx";
import "../../styles/tools.css";

/** Opens a puzzle's link. The game takes the link's place in the history, so that Back does not open it again. */
function LinkedPuzzle({ backend, address }: { backend: Backend; address: URLSearchParams }) {
  const puzzle = puzzleInAddress(address);
  const { run, problem } = useRequest();
  useEffect(() => {
    void run(async () => {
      if (!puzzle) throw new Refusal(message("tools.badLink"));
      const game = await backend.open({ type: "code", ...puzzle });
      if (String(fragment.value) === String(address)) replace(addressOfGame(game));
    });
  }, []);
  if (!problem) return <main class="notice-screen" aria-busy="true" aria-label={t("page.loading")} />;
  return (
    <Problem reason={problem}>
      {puzzle && (
        <a class="button primary" href={addressOf("edit", puzzle)}>
          {t("tools.openInEditor")}
        </a>
      )}
      <a class="button" href={HOME}>
        {t("page.home")}
      </a>
    </Problem>
  );
}

export function Tools({ backend, navigation }: { backend: Backend; navigation: Navigation }) {
  const address = fragment.value;
  switch (tool.value) {
    case "play":
      return <LinkedPuzzle key={String(address)} backend={backend} address={address} />;
    case "edit":
      return <EditorScreen backend={backend} navigation={navigation} />;
    case "read":
      return <ReaderScreen navigation={navigation} />;
    case "camera": {
      const kind = kindCalled(address.get("camera"))?.name;
      return <CameraScreen key={kind} backend={backend} kind={kind} />;
    }
    case "print":
      return <PrintScreen backend={backend} navigation={navigation} />;
    case undefined:
      return null;
  }
}
