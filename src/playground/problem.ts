/** Trouble that whoever runs the playground can mend. Its message says how. */
export class PlaygroundProblem extends Error {
  override readonly name = "PlaygroundProblem";
}
