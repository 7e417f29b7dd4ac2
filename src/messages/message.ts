// A message is an id with typed arguments. The English catalogue declares both, so neither can be mistyped.
import type { Sentence } from "./arguments.ts";
import type { english } from "./en/index.ts";
import { ENGLISH } from "./locales.ts";

type English = typeof english;

export type MessageId = keyof English;

/** What a language supplies for some of the English: for each id, a sentence or a function that makes one. */
export type Translation<Subject> = {
  readonly [Id in keyof Subject]: Subject[Id] extends (args: infer Given) => string
    ? (args: Given) => string
    : string;
};

export type Catalogue = Translation<English>;

/** What a catalogue's entry is given, with any messages among it already in words. */
export type Args<Id extends MessageId> = English[Id] extends (args: infer Given) => string ? Given : never;

type Argument<Declared> = Declared extends Sentence
  ? Message
  : Declared extends readonly Sentence[]
    ? readonly Message[]
    : Declared;

export type ArgsOf<Id extends MessageId> = English[Id] extends (args: infer Declared) => string
  ? { readonly [Name in keyof Declared]: Argument<Declared[Name]> }
  : Record<string, never>;

type IdWithoutArgs = { [Id in MessageId]: English[Id] extends string ? Id : never }[MessageId];
type IdWithArgs = Exclude<MessageId, IdWithoutArgs>;

/**
 * Plain data, so it can be stored, sent to a page or posted from a worker. Those without arguments are one
 * member of the union, because TypeScript gives up at about a thousand.
 */
export type Message =
  | { readonly id: IdWithoutArgs; readonly args: Record<string, never> }
  | { [Id in IdWithArgs]: { readonly id: Id; readonly args: ArgsOf<Id> } }[IdWithArgs];

type Rest<Id extends MessageId> = English[Id] extends string ? [] : [args: ArgsOf<Id>];

export function message<Id extends MessageId>(id: Id, ...rest: Rest<Id>): Message;
export function message(id: MessageId, args: object = {}): { id: MessageId; args: object } {
  return { id, args };
}

/** Several messages, to be read one after another. */
export const sentences = (...parts: Message[]): Message => message("sentences", { parts });

/** Puts a message into the words of one language. */
export interface Translate {
  (message: Message): string;
  <Id extends MessageId>(id: Id, ...rest: Rest<Id>): string;
  /** Its code, such as `pt-BR`. */
  readonly language: string;
}

interface AnyMessage {
  readonly id: string;
  readonly args: object;
}

type Entries = Readonly<Record<string, string | { format(args: object): string }["format"] | undefined>>;

const isMessage = (value: unknown): value is AnyMessage =>
  typeof value === "object" && value !== null && "id" in value && "args" in value;

function refuseMissing(id: string): string {
  throw new RangeError(`The catalogue has no message "${id}".`);
}

/** Part of a catalogue will do, so that a program that needs one puzzle need not carry every sentence. */
export function translator(
  catalogue: Partial<Catalogue>,
  language = ENGLISH,
  whenMissing = refuseMissing,
): Translate {
  const entries: Entries = catalogue;

  function inWords(value: unknown): unknown {
    if (Array.isArray(value)) return value.some(isMessage) ? value.map(inWords) : value;
    return isMessage(value) ? format(value) : value;
  }

  function format({ id, args }: AnyMessage): string {
    const entry = entries[id];
    if (entry === undefined) return whenMissing(id);
    if (typeof entry === "string") return entry;
    return entry(Object.fromEntries(Object.entries(args).map(([name, value]) => [name, inWords(value)])));
  }

  const t = (subject: string | AnyMessage, args: object = {}) =>
    format(typeof subject === "string" ? { id: subject, args } : subject);
  return Object.assign(t, { language });
}
