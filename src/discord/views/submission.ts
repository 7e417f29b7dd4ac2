import { subtext } from "discord.js";
import type { Submission, Target } from "../../game/submissions.ts";
import { IDS } from "../custom-ids.ts";
import { amount, lines, plain } from "../markup.ts";
import { button, type View } from "../view.ts";
import { boardView } from "./board.ts";
import { puzzleName } from "./names.ts";

const boardId = (target: Target) =>
  "id" in target ? IDS.resume.write(target.id) : IDS.archive.write(target.kind, target.date);

export function submissionView(submission: Submission): View | Promise<View> {
  const { target } = submission;
  const name = `**${puzzleName(target)}**`;
  const rows = [[button(boardId(target), { label: "Open the board" })]];
  const tell = (headline: string, message: string, cost: number): View => ({
    content: lines(
      headline,
      plain(message),
      subtext(cost > 0 ? `That cost ${amount(cost, "point")}.` : "That cost nothing."),
    ),
    rows,
  });
  switch (submission.status) {
    case "solved":
      return boardView(submission.play);
    case "finished already": {
      const done = submission.target.outcome === "solved" ? "solved it" : "given up";
      return {
        content: `That is the right answer to ${name}, but you had already ${done}, so nothing changes.`,
        rows,
      };
    }
    case "wrong":
      return tell(`❌ That doesn't solve ${name}.`, submission.message, submission.cost);
    case "incomplete":
      return tell(`That answer to ${name} isn't finished.`, submission.message, 0);
    case "unreadable":
      return tell(`I couldn't read that as an answer to ${name}.`, submission.message, 0);
  }
}
