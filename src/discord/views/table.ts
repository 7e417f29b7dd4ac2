// The others at a shared board, as the pad and the invitation tell of them.
import { ButtonStyle } from "discord.js";
import {
  type AttemptState,
  type Credits,
  callOn,
  openProposalOn,
  proposalOn,
  type Seat,
  type Table,
} from "../../game/index.ts";
import type { Translate } from "../../messages/message.ts";
import { initialOf, type Signature, seatEmoji } from "../../render/draw/signatures.ts";
import { drawableName } from "../../render/node/font.ts";
import { formatDuration, SECOND } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button, joinWithDots } from "../view.ts";
import { playerName } from "./names.ts";
import { unbroken } from "./placings.ts";

/** More than can sit at once, as some come and go. */
const MAX_NAMED = 16;

/** The emoji is the key to the picture's colours. */
export const seatName = (seat: Seat): string => `${seatEmoji(seat.number)}\u00a0${playerName(seat)}`;

export function signaturesOf({ seats }: Table, { authored }: Credits): Signature[] {
  const initials = new Map(seats.map(({ number, name }) => [number, drawableName(initialOf(name))]));
  return authored.map(({ cell, author }) => ({ cell, seat: author, initial: initials.get(author) ?? "" }));
}

export const againButton = (t: Translate, boardId: string): Button =>
  button(IDS.together.write(boardId, "again"), {
    label: t("together.again"),
    emoji: "🤝",
    style: ButtonStyle.Primary,
  });

/** How a finished game ended, and who filled how much. */
export function endingLines(t: Translate, { board }: Table, { parts }: Credits): string[] {
  const { outcome, startedAt, finishedAt, hints } = board;
  const seconds = Math.floor(((finishedAt?.getTime() ?? 0) - (startedAt?.getTime() ?? 0)) / SECOND);
  const named = parts
    .slice(0, MAX_NAMED)
    .map(({ number, seat, cells }) =>
      joinWithDots(
        seat ? seatName(seat) : `${seatEmoji(number)} ${t("together.someone")}`,
        unbroken(t("together.cells", { count: cells })),
      ),
    );
  return [
    outcome === "solved"
      ? `### 🎉 ${t("together.solved", { time: formatDuration(seconds) })}`
      : `🏳️ ${t("together.gaveUp")}`,
    ...named,
    ...(parts.length > MAX_NAMED ? [t("together.more", { count: parts.length - MAX_NAMED })] : []),
    ...(hints.length > 0 ? [`💡 ${t("amount.hints", { count: hints.length })}`] : []),
  ];
}

function nameAt({ together }: AttemptState, number: number | undefined): string | undefined {
  const seat = together?.seats.find((each) => each.number === number);
  return seat && seatName(seat);
}

/** The proposal that waits for this player's answer. */
export function questionFor(state: AttemptState) {
  const proposal = openProposalOn(state);
  return proposal?.seat === state.attempt.seat ? undefined : proposal;
}

export function proposalLine(t: Translate, state: AttemptState): string | undefined {
  const proposal = proposalOn(state);
  if (!proposal) return undefined;
  const { action, seat, refusedBy } = proposal;
  if (refusedBy !== undefined)
    return t("together.refused", { player: nameAt(state, refusedBy) ?? t("together.someone") });
  if (seat === state.attempt.seat) return t("together.waiting", { action });
  return t("together.proposes", { action, player: nameAt(state, seat) ?? t("together.someone") });
}

/** What the others are saying. */
export function tableTalk(t: Translate, state: AttemptState): string[] {
  const [proposal, call] = [proposalLine(t, state), callOn(state)];
  return [
    ...(proposal ? [`✋ ${proposal}`] : []),
    ...(call ? [`👀 ${t("together.calls", { player: seatName(call.seat), cell: call.cell })}`] : []),
  ];
}
