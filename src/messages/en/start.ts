// What a player reads before their clock starts.

export const start = {
  "start.notYet":
    "Your clock starts when you first see the grid. The link is yours alone, and works for a day.",
  "start.notStarted": "not started",
  "start.howToPlay": "How to play",
  "start.clock": "Your clock starts when you press Start.",
  "start.inRace": "Read the rules now: once the race starts, everyone's clock is running.",
  "start.scoring": ({ percent }: { percent: number }) =>
    `The quickest solve with no hints wins, as each hint costs ${percent}% of the points. Take your time here: your clock starts only when you open a grid.`,
};
