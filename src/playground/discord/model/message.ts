import { ComponentType, MessageFlags } from "discord-api-types/v10";
import type { Row, SelectBody } from "../rules/components.ts";
import { type Embed, picturesOf, wordsOf } from "../rules/message-body.ts";
import type { Channel } from "./channel.ts";
import type { User } from "./user.ts";

export interface MessageFile {
  readonly id: string;
  readonly name: string;
  readonly url: string;
  readonly bytes: Buffer;
  readonly alt: string | undefined;
}

export interface Button {
  readonly label: string | undefined;
  readonly emoji: string | undefined;
  readonly customId: string | undefined;
  readonly url: string | undefined;
  readonly style: number;
  readonly disabled: boolean;
}

/** Who was really notified, by id. */
export interface Pings {
  readonly users: readonly string[];
  readonly roles: readonly string[];
  readonly everyone: boolean;
}

/** What an edit can change. */
export interface Contents {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly rows: readonly Row[];
  readonly files: readonly MessageFile[];
  readonly pings: Pings;
}

/** What is fixed when a message is sent. */
interface Envelope {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  readonly sentAt: Date;
  readonly flags: number;
  readonly onlyFor?: User;
  readonly nonce?: string | number;
  /** The interaction that it answers. */
  readonly cause?: {
    readonly id: string;
    readonly type: number;
    readonly user: User;
    readonly command?: string;
  };
}

/** A message's place in its channel, which holds only the newest version. */
export class Slot {
  readonly envelope: Envelope;
  message: Message;
  deleted = false;
  versions = 0;

  /** Without contents it shows that the bot is thinking. */
  constructor(envelope: Envelope, contents: Contents | undefined) {
    this.envelope = envelope;
    this.message = new Message(this, contents, undefined);
    envelope.channel.record(this);
  }

  edit(contents: Contents, at: Date): Message {
    this.message = new Message(this, contents, this.message.loading ? undefined : at);
    this.envelope.channel.record(this);
    return this.message;
  }

  delete(): void {
    this.deleted = true;
    this.envelope.channel.record(this);
  }
}

/** One version of a message. It never changes: `latest` gives the version that stands now. */
export class Message implements Contents {
  readonly id: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly rows: readonly Row[];
  readonly files: readonly MessageFile[];
  readonly pings: Pings;
  readonly loading: boolean;
  readonly editedAt: Date | undefined;
  /** Rises with every edit. */
  readonly version: number;
  readonly #slot: Slot;

  constructor(slot: Slot, contents: Contents | undefined, editedAt: Date | undefined) {
    this.#slot = slot;
    this.id = slot.envelope.id;
    this.content = contents?.content ?? "";
    this.embeds = contents?.embeds ?? [];
    this.rows = contents?.rows ?? [];
    this.files = contents?.files ?? [];
    this.pings = contents?.pings ?? { users: [], roles: [], everyone: false };
    this.loading = !contents;
    this.editedAt = editedAt;
    this.version = ++slot.versions;
  }

  get slot(): Slot {
    return this.#slot;
  }

  get latest(): Message {
    return this.#slot.message;
  }

  get deleted(): boolean {
    return this.#slot.deleted;
  }

  get channel(): Channel {
    return this.#slot.envelope.channel;
  }

  get onlyFor(): User | undefined {
    return this.#slot.envelope.onlyFor;
  }

  get ephemeral(): boolean {
    return this.onlyFor !== undefined;
  }

  get thread(): Channel | undefined {
    return this.channel.threads.find(({ id }) => id === this.id);
  }

  /** The content and all the words of the embeds, a line to each part. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(wordsOf)].filter(Boolean).join("\n");
  }

  get buttonRows(): Button[][] {
    return this.rows.map(({ components }) =>
      components
        .filter((part) => part.type === ComponentType.Button)
        .map(({ label, emoji, custom_id, url, style, disabled = false }) => {
          return { label, emoji: emoji?.name, customId: custom_id, url, style, disabled };
        }),
    );
  }

  get buttons(): Button[] {
    return this.buttonRows.flat();
  }

  get selects(): SelectBody[] {
    return this.rows
      .flatMap((row) => row.components)
      .filter((part) => part.type === ComponentType.StringSelect);
  }

  /** The files that no embed shows. Only these count as attachments. */
  get looseFiles(): MessageFile[] {
    const shown = this.embeds.flatMap(picturesOf);
    return this.files.filter(({ url }) => !shown.includes(url));
  }

  /** Deletes it, as a moderator would. */
  delete(): void {
    this.#slot.delete();
  }

  toJSON() {
    const { channel, author, sentAt, flags, cause } = this.#slot.envelope;
    return {
      id: this.id,
      type: cause?.command ? 20 : 0,
      channel_id: channel.id,
      author,
      content: this.content,
      embeds: this.embeds.map((embed) => ({ type: "rich", ...embed })),
      components: this.rows,
      attachments: this.looseFiles.map(({ id, name, url, bytes, alt }) => {
        return { id, filename: name, description: alt, size: bytes.length, url, proxy_url: url };
      }),
      timestamp: sentAt,
      edited_timestamp: this.editedAt ?? null,
      flags: flags | (this.loading ? MessageFlags.Loading : 0),
      mentions: [],
      mention_roles: this.pings.roles,
      mention_everyone: this.pings.everyone,
      pinned: false,
      tts: false,
      thread: this.thread,
      ...(cause && {
        webhook_id: author.id,
        application_id: author.id,
        interaction_metadata: {
          id: cause.id,
          type: cause.type,
          user: cause.user,
          authorizing_integration_owners: {},
        },
      }),
    };
  }
}
