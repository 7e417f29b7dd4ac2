// A request to change an attempt, and the attempt as it would be afterwards. Nothing here stores anything.
import type { Attempt } from "../../db/db.ts";
import type { Proposal } from "../../db/documents.ts";
import type { Message } from "../../messages/message.ts";
import { hintAfterMoves } from "../../puzzles/paid-hints.ts";
import type { Caller } from "../caller.ts";
import { type AttemptState, attemptState, paidHintsIn } from "./state.ts";

const MAX_REQUESTS_REMEMBERED = 8;

export interface AttemptRequest extends Caller {
  readonly attemptId: string;
  /** The same if the request is delivered twice, so that it counts once. */
  readonly id?: string;
}

export interface Decision<Columns = Partial<Attempt>> {
  readonly columns?: Columns | undefined;
  readonly notice?: Message | undefined;
  /** Takes the place of a shared board's. */
  readonly proposal?: Proposal | null;
}

/** It may be called more than once, so it must change nothing itself. */
export type Decide<Columns = Partial<Attempt>> = (state: AttemptState) => Decision<Columns>;

export const isRepeat = ({ recentTaps }: Attempt, { id }: AttemptRequest): boolean =>
  id !== undefined && recentTaps.includes(id);

export function decided(before: AttemptState, request: AttemptRequest, decide: Decide) {
  const { attempt, now } = before;
  const { columns, notice, proposal } = decide(before);
  const changes = {
    ...columns,
    recentTaps: attempt.recentTaps.concat(request.id ?? []).slice(-MAX_REQUESTS_REMEMBERED),
    touchedAt: now,
  };
  const after = attemptState({ ...attempt, ...changes }, before, now, before.puzzle);
  const { hint: paid } = paidHintsIn(after.attempt);
  const hint = hintAfterMoves(after.board, paid);
  if (hint === paid) return { changes, notice, proposal, after };
  const screen = { ...after.attempt.screen, hint };
  return {
    changes: { ...changes, screen },
    notice,
    proposal,
    after: { ...after, attempt: { ...after.attempt, screen } },
  };
}
