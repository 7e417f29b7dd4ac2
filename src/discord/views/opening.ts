// The private reply that opens a puzzle. Where there is a touch board it leads there, and otherwise it is the pad.
import { subtext } from "discord.js";
import { type AttemptState, isCovered, type Opened } from "../../game/index.ts";
import type { Translate } from "../../messages/message.ts";
import { controlButton } from "../pad/buttons.ts";
import { type Button, lines, linkButton, plain, type View } from "../view.ts";
import { boardView, heading, noticeLines } from "./board.ts";

export type LinkedAttempt = Pick<AttemptState["attempt"], "id" | "kind">;

/** What a private message is made with. */
export interface Viewer {
  readonly t: Translate;
  /** Makes a link that plays as the reader, to one game or to the board's home. It is absent without a touch board, and gives nothing while that has no address. */
  readonly link?: ((attempt?: LinkedAttempt) => Promise<string | undefined>) | undefined;
  /** Gives the reader's board, which starts its clock. */
  uncover(opened: Opened): Promise<AttemptState>;
}

/** Every way onto the touch board, the link first. A link must never go in a public message. */
export async function boardButtons({ t, link }: Viewer, attempt?: LinkedAttempt): Promise<Button[]> {
  const url = await link?.(attempt);
  return url ? [linkButton(url, t("button.openBoard"))] : [];
}

export async function openingView(viewer: Viewer, opened: Opened): Promise<View> {
  const { t } = viewer;
  const { attempt, isNewcomer } = opened;
  const toBoard = await boardButtons(viewer, attempt);
  if (toBoard.length === 0 || attempt.outcome)
    return boardView(t, await viewer.uncover(opened), "pad", toBoard);
  return {
    content: lines(
      heading(t, opened),
      ...noticeLines(t, opened),
      isNewcomer && plain(t("kind.rules", { kind: attempt.kind })),
      subtext(
        t(
          attempt.mode === "together"
            ? "together.opening"
            : isCovered(attempt)
              ? "start.notYet"
              : "opening.note",
        ),
      ),
    ),
    rows: [[...toBoard, controlButton(opened, "back", { label: t("opening.usePad") })]],
  };
}
