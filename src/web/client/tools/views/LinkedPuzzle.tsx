// Opens a link to a puzzle, or to today's daily. The game takes the link's place in the history, so that Back does not open it again.
import { useEffect } from "preact/hooks";
import { EDITABLE_KINDS, knownKind } from "../../../../kinds/parts/views.ts";
import { message } from "../../../../messages/message.ts";
import { Refusal } from "../../../../shared/errors.ts";
import type { Opening } from "../../../protocol.ts";
import { addressOf, addressOfGame, addressWith, fragment, HOME, replace } from "../../address.ts";
import type { Backend } from "../../backend.ts";
import { Problem, useRequest } from "../../views/parts.tsx";
import { t } from "../../words.ts";
import { puzzleInAddress } from "../coded.ts";

export function LinkedPuzzle({ backend, address }: { backend: Backend; address: URLSearchParams }) {
  const puzzle = puzzleInAddress(address);
  const { run, problem } = useRequest();
  useEffect(() => {
    void run(async () => {
      const kind = knownKind(address.get("daily"));
      const opening: Opening | undefined = kind
        ? { type: "daily", kind }
        : puzzle && { type: "code", ...puzzle };
      if (!opening) throw new Refusal(message("tools.badLink"));
      const game = await backend.open(opening);
      if (String(fragment.value) !== String(address)) return;
      replace(
        puzzle && game.isLocal && "isCovered" in game ? addressWith({ game: game.id }) : addressOfGame(game),
      );
    });
  }, []);
  if (!problem) return <main class="notice-screen" aria-busy="true" aria-label={t("page.loading")} />;
  return (
    <Problem reason={problem}>
      {puzzle && EDITABLE_KINDS.includes(puzzle.kind) && (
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
