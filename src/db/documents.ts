// The shapes stored in JSON columns. Later releases must read them, so a new field is always optional.
import type { KindName } from "../kinds/index.ts";
import type { Message, Technique } from "../messages/message.ts";
import type { Cell } from "../shared/grid.ts";

/** Decides which date it is for a server or a player. */
export interface Calendar {
  readonly zone: string;
  /** The date at the last change of zone. Today never falls behind it. */
  readonly floor?: string;
  /** Dates that a change of zone would have cut short, each with the instant that it was to close. */
  readonly held?: Readonly<Record<string, string>>;
  /** Every date that a change of zone has moved on from early. None breaks a streak. */
  readonly skipped?: readonly string[];
}

/** What sort of place a daily post goes to. */
export type ChannelKind = "channel" | "forum" | "thread" | "private thread";

/** A request to send a daily post, to which no answer has come. It may have arrived, or be on its way. */
export interface UnansweredTry {
  readonly channelId: string;
  readonly channelKind: ChannelKind;
  /** Of the admin's asking that it was made for, which is part of its nonce. */
  readonly requestId: string | null;
  /** An instant. After it, the request is no longer expected. */
  readonly mayArriveUntil: string;
}

/** What an admin gave to setup. Whatever is undefined stays as it was. */
export interface SetupChoices {
  readonly channelId?: string;
  readonly channelKind?: ChannelKind;
  readonly tagId?: string | null;
  readonly postTime?: number;
  readonly zone?: string;
  readonly kinds?: KindName[];
  readonly roleId?: string | null;
  readonly pingButton?: boolean | null;
  readonly championRoleId?: string | null;
  readonly thread?: boolean;
  readonly preview?: boolean;
  readonly announce?: boolean;
  readonly language?: string;
  /** Whether the very first post goes out at once, even before its time. */
  readonly postsAtOnce?: boolean;
  /** Whether the admin has agreed to a zone in which it is a later date. */
  readonly mayMoveDate?: boolean;
}

/** Choices that wait for that agreement. They are too many for a button's id, which holds only this `id`. */
export interface UnconfirmedSetup {
  readonly id: string;
  readonly choices: SetupChoices;
}

/** What a board shows besides its position. */
export interface Screen {
  /** The top left of the pad's window. */
  readonly corner?: Cell;
  readonly tapped?: Cell;
  /** The hint last paid for. It shows for as long as it is still to be done. */
  readonly hint?: ShownHint;
  /** Whether only the first of its two stages has been shown. */
  readonly nudgeOnly?: boolean;
  /** The names of the cells that paid hints have been about. */
  readonly told?: readonly string[];
  /** Typing that could not be read, kept for the next form. */
  readonly draft?: string;
  /** The channels in which the result has been shared. */
  readonly sharedIn?: readonly string[];
  /** The last "look here" on a shared board, with its time in the game's seconds. */
  readonly call?: { readonly cell: Cell; readonly time: number };
}

/** What one player of a shared board wants, and another must agree to. */
export interface Proposal {
  /** So that a late answer is not taken for one to a later proposal. */
  readonly id: number;
  readonly action: "restart" | "give up";
  readonly seat: number;
  /** In the game's seconds. */
  readonly lapsesAt: number;
  readonly refusedBy?: number | undefined;
}

interface ShownMarkup {
  readonly outlined?: readonly Cell[];
  readonly gap?: readonly Cell[];
  readonly numbered?: readonly Cell[];
}

/** Spelt out here, so that a change to the solvers' own `Hint` cannot change what is stored unnoticed. */
export interface ShownHint extends ShownMarkup {
  readonly technique: Technique;
  readonly message: Message;
  readonly cells: readonly Cell[];
  readonly evidence: readonly Cell[];
  readonly move: string;
  readonly corrects: boolean;
  readonly effort: number;
  readonly nudge: { readonly message: Message; readonly cells: readonly Cell[] };
  readonly trial?: {
    readonly links: readonly { readonly cells: readonly Cell[]; readonly move: string }[];
    readonly broken: readonly Cell[];
  };
  readonly notes?: string;
  readonly frames?: readonly (ShownMarkup & {
    readonly message: Message;
    readonly cells: readonly Cell[];
    readonly evidence?: readonly Cell[];
    readonly broken?: readonly Cell[];
    readonly move?: string;
    readonly isTried?: boolean;
    readonly isReal?: boolean;
  })[];
  readonly goesBack?: boolean;
  readonly wayBack?: {
    readonly position: string;
    readonly message: Message;
    readonly rightMarks?: number;
    readonly next?: ShownHint;
  };
  readonly basis?: string;
}

type Point = { readonly x: number; readonly y: number };

/** What was read from a picture or a message, besides the puzzle. */
export interface StoredReading {
  /** The player's own, as one move. Empty if there are none. */
  readonly marks: string;
  readonly doubts: readonly { readonly cells: readonly Cell[]; readonly message: Message }[];
  /** Where the picture can be fetched again until that expires, and where the grid is in it. */
  readonly photo?: { readonly address: string; readonly corners: readonly [Point, Point, Point, Point] };
  /** Whether the player asked to play it. */
  readonly toPlay?: boolean;
  /** Set if they asked to post it as a challenge. */
  readonly challenge?: { readonly title: string | null };
  readonly isCorrected?: boolean;
  /** A correction that could not be read, by its fields, kept for the next form. */
  readonly draft?: Readonly<Record<string, string>>;
}

/** How a solve's points were reached. */
export interface Award {
  readonly base: number;
  readonly hintCost: number;
  readonly wrongCost: number;
  /** Only earlier releases gave one. */
  readonly streakBonus: number;
  readonly points: number;
  readonly streak?: number;
}
