/** Trouble that the operator can mend. Its message says how, and holds no password. */
export class DatabaseProblem extends Error {
  override readonly name = "DatabaseProblem";
}

export class DatabaseInUse extends DatabaseProblem {}

const REASONS = new Map<unknown, string>([
  ["EEXIST", "It exists already, and is never overwritten. Choose another name."],
  ["ENOENT", "There is no such file or folder."],
  ["EISDIR", "It is a folder."],
  ["EACCES", "This user is not allowed to."],
  ["Z_BUF_ERROR", "It is incomplete. Copy or export it again."],
  ["Z_DATA_ERROR", "It is damaged."],
]);

export function fileProblem(verb: "read" | "write", file: string, cause: unknown): DatabaseProblem {
  const code = cause instanceof Error && "code" in cause ? cause.code : undefined;
  return new DatabaseProblem(`Can't ${verb} ${file}. ${REASONS.get(code) ?? String(cause)}`, { cause });
}
