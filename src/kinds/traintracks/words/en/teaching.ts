// Train Tracks: the sentence of each lesson, and of each link of an argument, for someone who sees the board.
import { counted, plural } from "../../../../messages/en/grammar.ts";
import type { Line } from "../../../../shared/grid.ts";

const LESSONS = {
  "only way":
    "A loose end of track must lead somewhere. If only one neighbour can take it, that cell is track.",
  "two sides":
    "Every piece of track joins two neighbours. If it has only two that it could join, both are track.",
  "full line":
    "A number counts the track cells in its row or column. Once it has that many, the rest are empty.",
  "fill line":
    "A number counts the track cells in its row or column. If it needs every cell that is still free, they are all track.",
  "dead end":
    "Track that goes into a cell must come out again. A cell with fewer than two open sides is empty.",
  "no loop":
    "The track has no loops, so two ends of one stretch cannot join. See where each must go instead.",
  "no early finish":
    "A may not reach B while pieces are left over, so their two ends cannot join yet. See where each must go instead.",
  "straight on":
    "A line's last piece either crosses straight over or joins track in that line. If it cannot cross, it follows the loose end there.",
  "last piece":
    "When a line takes just one more piece, a cell where track would need a second cell of that line is empty.",
  "last gap":
    "When a line can spare just one cell, that cannot be a cell whose neighbour would then be a dead end too.",
  "cut off": "There is only one track. Cells that no loose end can reach are empty.",
  parity:
    "Loose ends join in twos. If an area has only one gap, track goes through it just when the area holds an odd number of them.",
  "what if":
    "Picture a cell as track, or as empty, and follow what that forces. If a rule breaks, it is the other.",
};

export type Taught = keyof typeof LESSONS;

type Facts = { direction: Line["direction"]; count: number };

function frames({ direction, count }: Facts) {
  const [these, theseAre] = [plural(count, "this", "these"), plural(count, "this is", "these are")];
  const ends = counted(count, "loose end");
  return {
    "follow rails": `A rail leads in here, so ${theseAre} track.`,
    "only way": "This loose end has only one way to go.",
    "two sides": "This piece has only two neighbours to join.",
    "full line": `This ${direction} has all its pieces, so the rest is empty.`,
    "full lines": "These lines have all their pieces, so the rest is empty.",
    "fill line": `This ${direction} needs track in every free cell.`,
    "dead end": `Track here would be a dead end, so ${theseAre} empty.`,
    "no loop": "Joining these two would close a loop.",
    "no early finish": "Joining these two would link A to B too soon.",
    "straight on": `This ${direction}'s last piece cannot cross straight over, so it follows the loose end.`,
    "last piece": `This ${direction} takes one more piece. One here would need a second, so ${theseAre} empty.`,
    "one to spare": `This ${direction} can leave just one more cell empty.`,
    "empty too": "Then this is a dead end, and empty too. That is one too many.",
    "cut off": `No loose end can reach here, so ${theseAre} empty.`,
    "one gap": `The outlined area has only one gap, which leads to ${count}.`,
    "no ends": "It holds no loose end. Track that went in could not come out, so none does.",
    "odd ends": `It holds ${ends}. They join in twos, so one must leave by the gap.`,
    "even ends": `It holds ${ends}. They join in twos, so none can leave by the gap.`,
    guess: "Nothing is forced here, so this is a guess.",
    "suppose track": "Suppose that this is track.",
    "suppose empty": "Suppose that this is empty.",
    "suppose rail": "Suppose that these two join.",
    "suppose no rail": "Suppose that these two do not join.",
    "breaks too many": `But now this ${direction} has too many pieces.`,
    "breaks too few": `But now this ${direction} has no room for its pieces.`,
    "breaks dead end": "But now the track comes to a dead end here.",
    "breaks blocked": "But now the track here does not fit its neighbours.",
    "breaks loop": "But that closes a loop.",
    "breaks early finish": "But now A joins B with pieces left over.",
    "breaks cut off": "But now track in here is cut off from the rest.",
    "conclude track": "So this is track.",
    "conclude empty": "So this is empty.",
    "conclude rail": "So these two join.",
    "conclude no rail": "So these two do not join.",
    "mark track": `So mark ${these} as track.`,
    "mark empty": `So cross ${these} out.`,
  };
}

export const teaching = {
  "tracks.lesson": ({ technique }: { technique: Taught }) => LESSONS[technique],
  "tracks.frame": (frame: Facts & { says: keyof ReturnType<typeof frames> }) => frames(frame)[frame.says],
};
