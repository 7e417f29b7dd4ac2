// A message is an id with typed arguments. The English catalogue declares both, so neither can be mistyped.
import type { About, Controls, Lexicon, Sentence, TechniqueIn } from "./arguments.ts";
import type { catalogue as english } from "./en/index.ts";
import { ENGLISH } from "./locales.ts";

type Common = typeof english;

/** Every id with its English. The registry adds each puzzle's own, in `kinds/parts/english.ts`. */
export interface English extends Common {}

export type MessageId = keyof English;

/** These names are printed by `--json`, so they are the same in every language. */
export type Technique = TechniqueIn<English>;

/** What a language supplies for some of the English: for each id, a sentence or a function that makes one. */
export type Translation<Subject> = {
  readonly [Id in keyof Subject]: Subject[Id] extends (args: infer Given, lexicon: never) => string
    ? (args: Given, lexicon: Lexicon) => string
    : string;
};

/** The sentences that belong to no puzzle. */
export type Catalogue = Translation<Common>;

/** What a catalogue's entry is given, with any messages among it already in words. */
export type Args<Id extends MessageId> = English[Id] extends (args: infer Given, lexicon: never) => string
  ? Given
  : never;

type Argument<Declared> = Declared extends Sentence
  ? Message
  : Declared extends readonly Sentence[]
    ? readonly Message[]
    : Declared;

export type ArgsOf<Id extends MessageId> = English[Id] extends (
  args: infer Declared,
  lexicon: never,
) => string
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
  /** The words that it has of each puzzle, by name. */
  readonly puzzles: Readonly<Record<string, PuzzleWords>>;
}

interface AnyMessage {
  readonly id: string;
  readonly args: object;
}

type Entry = string | { format(args: object, lexicon: Lexicon): string }["format"];
type Entries = Readonly<Record<string, Entry | undefined>>;

/** What a puzzle's `words/<language>.ts` exports. */
export interface PuzzleWords {
  readonly about: About;
  readonly controls?: Controls;
  /** Its own ids. */
  readonly sentences?: Entries;
  /** More of them, which only front ends use. They are apart so that the library need not carry them. */
  readonly labels?: Entries;
}

/** A puzzle's words in a language, with the English for any sentence that they lack. */
export const orEnglish = (english: PuzzleWords, own = english): PuzzleWords => ({
  ...own,
  sentences: { ...english.sentences, ...english.labels, ...own.sentences },
});

const isMessage = (value: unknown): value is AnyMessage =>
  typeof value === "object" && value !== null && "id" in value && "args" in value;

function refuseMissing(id: string): string {
  throw new RangeError(`The catalogue has no message "${id}".`);
}

/** Part of a catalogue will do, so that a program that needs one puzzle need not carry every sentence. */
export function translator(
  catalogue: Partial<Catalogue>,
  puzzles: Translate["puzzles"] = {},
  language = ENGLISH,
  whenMissing = refuseMissing,
): Translate {
  const own = Object.values(puzzles).flatMap(({ sentences, labels }) => [sentences, labels]);
  const entries: Entries = Object.assign({}, catalogue, ...own);

  function about(kind: string): Required<About> {
    const said = puzzles[kind]?.about ?? { title: kind, rules: "", padHelp: "" };
    return {
      noun: said.title,
      plural: said.title,
      anyOne: said.title,
      tagline: said.rules,
      typed: "",
      ...said,
    };
  }

  const lexicon: Lexicon = {
    about,
    title: (kind) => about(kind).title,
    noun: (kind) => about(kind).noun,
    controls(kind) {
      const { gestures = about(kind).padHelp, keys = "", ...editor } = puzzles[kind]?.controls ?? {};
      return { gestures, keys, editorTip: gestures, editorKeys: keys, ...editor };
    },
    techniqueName: (technique) => format({ id: `technique.${technique}`, args: {} }),
  };

  function inWords(value: unknown): unknown {
    if (Array.isArray(value)) return value.some(isMessage) ? value.map(inWords) : value;
    return isMessage(value) ? format(value) : value;
  }

  function format({ id, args }: AnyMessage): string {
    const entry = entries[id];
    if (entry === undefined) return whenMissing(id);
    if (typeof entry === "string") return entry;
    return entry(
      Object.fromEntries(Object.entries(args).map(([name, value]) => [name, inWords(value)])),
      lexicon,
    );
  }

  const t = (subject: string | AnyMessage, args: object = {}) =>
    format(typeof subject === "string" ? { id: subject, args } : subject);
  return Object.assign(t, { language, puzzles });
}
