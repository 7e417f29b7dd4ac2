// Zip: the sentence of each lesson, and of each link of an argument, for someone who sees the board.

const LESSONS = {
  "two exits": "The path goes into every cell and out again. A cell with only two exits left must use both.",
  "no loop": "The path never closes on itself. Rule out a step that would make a loop, and see what is left.",
  "number order":
    "The path passes the numbers in order. Rule out a step that would skip one, and see what is left.",
  "no early finish":
    "The path may not reach the last number while cells are empty. Rule out the step that would, and see what is left.",
  "dead end":
    "Every cell needs a way in and a way out. Rule out a step that would leave a neighbour with only one.",
  "cut off": "Rule out a step that would wall off some cells, or part a number from the next.",
  bottleneck:
    "If some cells, or the next number, can be reached through only one gap, the path goes through it.",
  crossing:
    "A piece of path from edge to edge cuts the board in two. Rule out a step after which two later numbers would lie on opposite sides.",
  "what if": "Picture a step, and follow what it forces. If a rule breaks, go another way.",
};

export type Taught = keyof typeof LESSONS;

const FRAMES = {
  "only way": "There is only one way on, as far as this.",
  "two exits": "This cell has no exit to spare.",
  "all forced": "Each of these cells has no exit to spare.",
  "no loop": "One step from here would close a loop, which leaves no choice.",
  "number order": "One step from here would put numbers out of order, which leaves no choice.",
  "no early finish": "One step from here would end the path too soon, which leaves no choice.",
  suppose: "Suppose that these two join.",
  "suppose not": "Suppose that these two do not join.",
  stranded: "Then this cell is a dead end.",
  sealed: "Then the path cannot pass through here between one number and the next.",
  conclude: "So these two join.",
  "conclude not": "So these two do not join.",
  guess: "Nothing is forced, so try joining these two.",
  "go on": "So draw on through these cells.",
  "wrong turn": "Your path takes a wrong turn here. This is why.",
};

export const teaching = {
  "zip.lesson": ({ technique }: { technique: Taught }) => LESSONS[technique],
  "zip.frame": ({ says }: { says: keyof typeof FRAMES }) => FRAMES[says],
};
