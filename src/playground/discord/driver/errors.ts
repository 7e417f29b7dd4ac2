/** Something that Discord's own app would not let a player do. It never reaches the bot. */
export class NotPossible extends Error {
  override readonly name = "NotPossible";
}

/** The bot missed the deadline, or deferred and never came back. */
export class NoAnswer extends Error {
  override readonly name = "NoAnswer";
}

export function notPossible(message: string): never {
  throw new NotPossible(message);
}
