// The maze: the sentence of each lesson.

const LESSONS = {
  "dead end":
    "At a fork, follow each turning with your eye before you walk it. Take the one that does not stop short.",
  "sealed region":
    "Trace the wall round a turning. If it shuts in a whole region without the goal, nothing in there matters.",
  "work back": "When the turnings ahead are long, start from the goal and trace back to where you stand.",
};

export type Taught = keyof typeof LESSONS;

export const teaching = {
  "maze.lesson": ({ technique }: { technique: Taught }) => LESSONS[technique],
};
