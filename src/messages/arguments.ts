// The things that sentences are about. A message carries them as data, and a catalogue puts them into words.

export type Level = "easy" | "medium" | "hard" | "expert";

/** The techniques that some entries name, each by an id such as `technique.guess`. */
export type TechniqueIn<Entries> = NameIn<Exclude<keyof Entries, "technique.name">>;
type NameIn<Id> = Id extends `technique.${infer Name}` ? Name : never;

/** By the names that Discord's English settings give them. */
export type Permission =
  | "View Channel"
  | "Send Messages"
  | "Embed Links"
  | "Attach Files"
  | "Read Message History"
  | "Create Posts"
  | "Create Public Threads"
  | "Send Messages in Threads"
  | "Manage Roles";

/** A short piece of what someone typed, as `excerpt` cuts it. It may hold any character. */
export type Excerpt = string & { readonly brand: "excerpt" };

/** An argument that is itself a message. A catalogue receives it already in words. */
export type Sentence = string & { readonly brand: "sentence" };

/** What every puzzle says of itself, in each language that it has. */
export interface About {
  readonly title: string;
  /** What it is, in a few words under its title. The rules by default. */
  readonly tagline?: string;
  /** The rules in a few plain sentences. */
  readonly rules: string;
  /** One sentence on what the pad's buttons do. */
  readonly padHelp: string;
  /** One of them, inside a sentence. Each language's `grammar.ts` says what form it needs. The title by default. */
  readonly noun?: string;
  /** In a list of what there is to play. The title by default. */
  readonly plural?: string;
  /** In a list of what a picture may show, for a language in which the noun will not do. The title by default. */
  readonly anyOne?: string;
  /** What people may type for it besides its name and its title, between commas. */
  readonly typed?: string;
}

/** How a puzzle is worked on the page. */
export interface Controls {
  /** The pad's help by default. */
  readonly gestures?: string;
  readonly keys?: string;
  /** These two are for setting clues, and by default are the same as for playing. */
  readonly editorTip?: string;
  readonly editorKeys?: string;
}

/** An entry's second argument: the words that it borrows from the puzzles, in its own language. */
export interface Lexicon {
  title(kind: string): string;
  noun(kind: string): string;
  about(kind: string): Required<About>;
  controls(kind: string): Required<Controls>;
  techniqueName(technique: string): string;
}
