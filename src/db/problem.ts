/** Trouble that the operator can mend. Its message says how, and holds no password. */
export class DatabaseProblem extends Error {
  override readonly name = "DatabaseProblem";
}
