// A live message is a view of the database. A change only marks it as due. This job renders it, sends it, and
// looks again afterwards, so that a late or lost request cannot leave an old picture standing.
import { type DiscordAPIError, PermissionFlagsBits, type RepliableInteraction, Routes } from "discord.js";
import type { LiveMessage } from "../../db/db.ts";
import {
  addLiveMessage,
  firstDueAt,
  type Look,
  leaseLiveMessage,
  liveMessageId,
  markDoubted,
  markDue,
  notePlace,
  PROGRESS_DELAY,
  releaseLiveMessage,
  type Subject,
  takeBackLeases,
} from "../../db/queries/live-messages.ts";
import { type Game, LEASE, MAX_LATENESS } from "../../game/index.ts";
import type { Log } from "../../ops/log.ts";
import { after, type Cancel, earliest, SECOND } from "../../shared/clock.ts";
import { sentOnce, toRequest } from "../request.ts";
import type { Responder } from "../responder.ts";
import { deleteMessage } from "./deletions.ts";
import { sendEdit } from "./edits.ts";
import type { JobRunner } from "./job-runner.ts";
import { editTo, type Rendered, shownBy, wholeView } from "./rendered.ts";
import { idOf, type Sender, unlessRefused } from "./sender.ts";
import { NoSpareTurn, type SpareQueue } from "./spare-time.ts";

/** Discord takes no first answer to an interaction after this. */
const ANSWER_DEADLINE = 3 * SECOND;
const LOOK_AGAIN_AFTER = 30 * SECOND;

/** What a look found out, and when another is wanted even if nothing changes. */
type Learnt = Look["learnt"] & { readonly againAt?: Date | undefined };

/** How one sort of message is shown. */
export interface Showing {
  /** Gives nothing if the message is to be left as it is, and null if it is to be deleted. */
  render(
    message: Pick<LiveMessage, "subjectId" | "guildId" | "channelId">,
  ): Promise<Rendered | null | undefined>;
  /** For a sort that is edited in spare time. */
  readonly sender?: Sender;
  /** The least time between two edits. */
  readonly rest?: number;
  onLost?(message: LiveMessage, refusal: DiscordAPIError): Promise<void>;
}

/** Those that begin as the reply to an interaction. */
type Replied = Exclude<Subject, "post" | "news">;

interface Answering {
  readonly interaction: RepliableInteraction;
  readonly respond: Responder;
}

/** Whether the bot can edit its messages here without a token. */
export const canEditIn = ({ guild, appPermissions }: RepliableInteraction): boolean =>
  guild !== null && appPermissions.has(PermissionFlagsBits.ViewChannel);

function placeOf(interaction: RepliableInteraction) {
  const messageId = "message" in interaction ? (interaction.message?.id ?? null) : null;
  return { channelId: canEditIn(interaction) ? interaction.channelId : null, messageId };
}

export class LiveMessages {
  readonly #game: Game;
  readonly #sender: Sender;
  readonly #jobs: JobRunner;
  readonly #log: Log;
  readonly #subjects: Record<Subject, Showing>;
  readonly #running = new Set<Promise<unknown>>();
  readonly #gathering = new Map<string, Cancel>();

  constructor(game: Game, sender: Sender, jobs: JobRunner, log: Log, subjects: Record<Subject, Showing>) {
    this.#game = game;
    this.#sender = sender;
    this.#jobs = jobs;
    this.#log = log;
    this.#subjects = subjects;
    game.events.on("attemptChanged", ({ raceId, challengeId, outcome }) => {
      if (challengeId && outcome === "solved") this.wake("challenge");
      if (raceId) this.#follow("race", raceId, outcome !== null);
    });
    game.events.on("sharedBoardChanged", ({ id, outcome }) => this.#follow("together", id, outcome !== null));
    game.events.on("standingsModerated", () => this.wake("challenge"));
  }

  queueOf(subject: Subject): SpareQueue<LiveMessage> {
    return {
      next: () => this.#lease(subject),
      run: (leased) => this.#catchUp(leased),
      nextDueAt: () => firstDueAt(this.#game.db, subject),
    };
  }

  /** Looks at each message of that sort that is due. */
  showDue(subject: Subject): Promise<void> {
    const { next, run } = this.queueOf(subject);
    return this.#jobs.runAll(next, run);
  }

  /** Shows a change that has just been committed, without waiting for the next tick. */
  wake(subject: Subject): void {
    this.#inBackground(this.showDue(subject));
  }

  takeBackLapsedLeases(): Promise<void> {
    const now = this.#game.clock.now();
    return takeBackLeases(this.#game.db, now, after(now, MAX_LATENESS));
  }

  /** Answers with a new message. It is leased from the start, as an edit that overtook the answer would get a 404. */
  async reply({ interaction, respond }: Answering, subject: Replied, subjectId: string): Promise<void> {
    const { db, clock } = this.#game;
    const { token, guild } = interaction;
    const began = clock.now();
    const leased = await addLiveMessage(db, {
      id: liveMessageId(subject, subjectId),
      subject,
      subjectId,
      guildId: guild?.id,
      channelId: placeOf(interaction).channelId,
      token,
      tokenAt: began,
      createdAt: began,
      leasedUntil: after(began, LEASE),
    });
    const view = await this.#subjects[subject].render(leased);
    if (!view) throw new Error(`A new ${subject} has nothing to show.`);
    const whole = await wholeView(view);
    // After a deferral the answer is an edit, which discord.js may send more than once.
    const doubtedUntil = respond.isUnanswered ? null : after(began, MAX_LATENESS);
    respond.reply(whole);

    const locate = async () => {
      const sent =
        (await respond.isDelivered()) &&
        (await unlessRefused(this.#sender.requestReply("get", token), false));
      return sent ? { messageId: idOf(sent), shown: shownBy(view) } : { token: null };
    };
    this.#inBackground(
      this.#attempt({ ...leased, doubtedUntil }, locate).then((next) => this.#catchUp(next)),
    );
  }

  /** Sends a new message where no interaction can, and says whether it is known to have arrived. */
  async post(
    subject: Replied,
    subjectId: string,
    place: { guildId: string | null; channelId: string },
  ): Promise<boolean> {
    const { db, clock } = this.#game;
    const view = await this.#subjects[subject].render({ subjectId, ...place });
    if (!view) return false;
    const request = toRequest(await wholeView(view), sentOnce(subject, subjectId));
    const sent = await this.#sender
      .request("post", Routes.channelMessages(place.channelId), request)
      .catch((error: unknown) => this.#log.warn({ error, subject }, "Could not post a message"));
    if (!sent) return false;
    const now = clock.now();
    const id = liveMessageId(subject, subjectId);
    // It is due, as someone may have joined meanwhile.
    await addLiveMessage(db, {
      id,
      subject,
      subjectId,
      ...place,
      messageId: idOf(sent),
      shown: shownBy(view),
      createdAt: now,
      dueAt: now,
    });
    return true;
  }

  /**
   * Answers a press by updating the message that holds the button, unless that is no longer known. The answer
   * cannot wait for the lease, and so may overwrite a newer edit. The job makes up for that, by the press's token.
   */
  async update({ interaction, respond }: Answering, subject: Replied, subjectId: string): Promise<boolean> {
    const { db, clock } = this.#game;
    const id = liveMessageId(subject, subjectId);
    const tokenAt = clock.now();
    const deadline = after(tokenAt, ANSWER_DEADLINE);
    // Noted first, in case this process dies with the answer on its way.
    const message = await markDoubted(db, id, { due: deadline, until: deadline }, placeOf(interaction));
    const view = message && (await this.#subjects[subject].render(message));
    if (!view) return false;
    const whole = await wholeView(view);
    const lateness = respond.isUnanswered ? ANSWER_DEADLINE : MAX_LATENESS;
    respond.update(whole);

    this.#inBackground(
      respond.isDelivered().then(async (isDelivered) => {
        const now = clock.now();
        const address = isDelivered ? { token: interaction.token, tokenAt } : {};
        await markDoubted(db, id, { due: now, until: after(now, lateness) }, address);
        await this.showDue(subject);
      }),
    );
    return true;
  }

  /** Learns where a message is from a press that leaves it as it is. */
  pressed(interaction: RepliableInteraction, subject: Replied, subjectId: string): Promise<void> {
    const { db, clock } = this.#game;
    return notePlace(db, liveMessageId(subject, subjectId), placeOf(interaction), clock.now());
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  stop(): Promise<void> {
    for (const cancel of this.#gathering.values()) cancel();
    return this.idle();
  }

  #inBackground(work: Promise<unknown>): void {
    const running = work
      .catch((error: unknown) => this.#log.warn({ error }, "Could not look at a message"))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  /**
   * Shows a game's moves, gathered for a while unless it is over. If this process dies first, a race's next review
   * marks it, and a shared board's move has done so already.
   */
  #follow(subject: "race" | "together", id: string, isOver: boolean): void {
    const { db, clock } = this.#game;
    const show = () => {
      this.#gathering.get(id)?.();
      this.#gathering.delete(id);
      this.#inBackground(markDue(db, subject, id, clock.now()).then(() => this.showDue(subject)));
    };
    if (isOver) show();
    else if (!this.#gathering.has(id)) this.#gathering.set(id, clock.setTimer(PROGRESS_DELAY, show));
  }

  #lease(subject: Subject, id?: string): Promise<LiveMessage | undefined> {
    const now = this.#game.clock.now();
    const { rest } = this.#subjects[subject];
    const editedBy = rest ? after(now, -rest) : undefined;
    return leaseLiveMessage(this.#game.db, { subject, id, editedBy }, now, after(now, LEASE));
  }

  async #catchUp(first: LiveMessage | undefined): Promise<void> {
    for (let leased = first; leased; ) {
      const message = leased;
      leased = await this.#attempt(message, () => this.#edit(message));
    }
  }

  /** Runs `send` and ends the lease. It takes the lease again if the message has come due meanwhile. */
  async #attempt(leased: LiveMessage, send: () => Promise<Learnt>): Promise<LiveMessage | undefined> {
    const { db, clock } = this.#game;
    const began = clock.now();
    const outcome = await send().catch((error: unknown): Learnt | undefined => {
      // Nothing was sent, so it only goes back into the queue. A doubt that ends meanwhile is not settled.
      if (error instanceof NoSpareTurn)
        return { againAt: after(clock.now(), SECOND), ...(leased.doubtedUntil && { shown: null }) };
      this.#log.warn({ error, subject: leased.subject }, "Could not edit a message");
      return undefined;
    });
    const { againAt, ...learnt } = outcome ?? {};
    const now = clock.now();
    const doubt = outcome ? leased.doubtedUntil : after(now, MAX_LATENESS);
    const doubtedUntil = doubt && doubt > began ? doubt : null;
    // A first failure is tried again at once.
    const pause = leased.doubtedUntil ? LOOK_AGAIN_AFTER : 0;
    const dueAt = earliest(doubtedUntil && after(now, pause), againAt) ?? null;
    const released = await releaseLiveMessage(db, leased, { began, dueAt, doubtedUntil, learnt });
    // Another process has taken over, and this one's request may have come after its own.
    const message =
      released ?? (await markDoubted(db, leased.id, { due: now, until: after(now, MAX_LATENESS) }));
    return message?.dueAt && message.dueAt <= now ? this.#lease(leased.subject, leased.id) : undefined;
  }

  async #edit(message: LiveMessage): Promise<Learnt> {
    const showing = this.#subjects[message.subject];
    const rendered = await showing.render(message);
    if (rendered === null) await deleteMessage(this.#game, showing.sender ?? this.#sender, message);
    if (!rendered) return {};
    const againAt = rendered.lastsUntil;
    const edit = await editTo(rendered, message);
    if (!edit) return { againAt };
    const { answer, refusal } = await sendEdit(this.#game, showing.sender ?? this.#sender, message, edit);
    if (refusal) await showing.onLost?.(message, refusal);
    if (!answer) return { shown: null };
    return { shown: shownBy(rendered), editedAt: this.#game.clock.now(), messageId: idOf(answer), againAt };
  }
}
