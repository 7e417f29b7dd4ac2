/** A value, or a message fit to show the person whose input failed. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: string;
}

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const fail = (error: string): Failure => ({ ok: false, error });

/** For input that the program itself wrote, where a failure is a bug. */
export function orThrow<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}
