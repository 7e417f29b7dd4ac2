// Whole answers, sent with `submit`, and what each earns or costs.

import type { Attempt } from "../../db/db.ts";
import { updateAttempt } from "../../db/queries/attempts.ts";
import type { Message } from "../../messages/message.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import type { Judgement } from "../../puzzles/core/verdict.ts";
import { orThrow } from "../../shared/errors.ts";
import { shortHash } from "../../shared/ids.ts";
import { type Caller, type PlayerTransaction, withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { nextWrongCost } from "../scoring/points.ts";
import { recordSolve, registerDaily } from "../scoring/results.ts";
import { bringsAnswer } from "./effort.ts";
import { addMoveTo } from "./history.ts";
import { changeAttempt } from "./moves.ts";
import { attemptAt } from "./open.ts";
import { type AttemptState, attemptState, ownAttempt, withResult } from "./state.ts";
import { judge, likeliestTarget, namedTarget, type SubmitTarget } from "./submit-target.ts";

const MAX_WRONG_ANSWERS = 50;

export type Submission =
  | { readonly status: "solved"; readonly state: AttemptState }
  | { readonly status: "finished already"; readonly target: Attempt }
  | {
      readonly status: "wrong";
      readonly target: SubmitTarget;
      readonly reason: Message;
      readonly cost: number;
    }
  | { readonly status: "incomplete" | "unreadable"; readonly target: SubmitTarget; readonly reason: Message }
  /** It solves nothing, and could be meant for any of these. None is charged. */
  | { readonly status: "ambiguous"; readonly targets: readonly SubmitTarget[] };

async function record(
  locked: PlayerTransaction,
  attempt: Attempt,
  judgement: Extract<Judgement, { status: "solved" | "wrong" }>,
): Promise<Submission> {
  const { tx, now } = locked;
  if (judgement.status === "solved") {
    if (attempt.outcome) return { target: attempt, status: "finished already" };
    const state = attemptState(attempt, locked.player, now);
    const solved = state.puzzle.board([judgement.move]);
    const changes = {
      ...addMoveTo(state, [judgement.move]),
      pasted: bringsAnswer(state.board, solved),
      touchedAt: now,
    };
    return {
      status: "solved",
      state: attemptState(await recordSolve(locked, attempt, changes, solved), locked.player, now),
    };
  }
  const hash = shortHash(judgement.answer);
  const { outcome, wrongAnswers } = attempt;
  const counts = !outcome && !wrongAnswers.includes(hash) && wrongAnswers.length < MAX_WRONG_ANSWERS;
  if (counts) await updateAttempt(tx, attempt, { wrongAnswers: [...wrongAnswers, hash], touchedAt: now });
  return {
    target: attempt,
    status: "wrong",
    reason: judgement.fault.message,
    cost: counts ? nextWrongCost(attempt, now) : 0,
  };
}

export async function submit(
  game: Game,
  caller: Caller,
  kind: Kind,
  answer: string,
  name?: string,
): Promise<Submission> {
  const found = name
    ? judge(await namedTarget(game, caller, kind, name), answer)
    : await likeliestTarget(game, caller, kind, answer);
  if (Array.isArray(found)) return { status: "ambiguous", targets: found };
  const { target, judgement } = found;
  if (judgement.status !== "solved" && judgement.status !== "wrong") return { target, ...judgement };
  if ("id" in target && target.mode === "together" && !target.outcome && judgement.status === "solved") {
    const enter = ({ board }: AttemptState) => ({ move: orThrow(board.moveTo([judgement.move])) });
    return { status: "solved", state: await changeAttempt(game, { ...caller, attemptId: target.id }, enter) };
  }

  const submission = await withPlayerLock(game, caller, async (locked) => {
    const attempt =
      "id" in target
        ? await registerDaily(locked, await ownAttempt(locked.tx, caller, target.id))
        : await attemptAt(locked, target);
    return record(locked, attempt, judgement);
  });
  if (submission.status !== "solved") return submission;
  game.events.emit("attemptChanged", submission.state.attempt);
  return { ...submission, state: await withResult(game, caller, submission.state) };
}
