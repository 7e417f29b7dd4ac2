// What each sort of live message shows. A new sort needs an entry here, and a mark wherever its rows change.
import type { Guild } from "../../db/db.ts";
import { areMoreDue, type Subject } from "../../db/queries/live-messages.ts";
import { findTable } from "../../db/queries/shared-boards.ts";
import {
  bulletinOf,
  challengeBoard,
  findSetup,
  type Game,
  guildLanguage,
  isTodaysPost,
  notePostLost,
  reviewRace,
} from "../../game/index.ts";
import { SECOND } from "../../shared/clock.ts";
import { inLanguage } from "../languages.ts";
import { memberLookup } from "../members.ts";
import { challengeView } from "../views/challenge.ts";
import { invitationView } from "../views/invitation.ts";
import { newsView } from "../views/news.ts";
import { lobbyView } from "../views/race.ts";
import type { Showing } from "./live-messages.ts";
import type { PostPictures } from "./post-pictures.ts";
import { renderPost } from "./post-rendering.ts";
import { problemOf } from "./posts.ts";
import type { Sender } from "./sender.ts";

/** With more posts than this waiting for an edit, none spends requests on asking who has left. */
const LONG_QUEUE = 40;
/** All of a post's questions together must leave its edit time within the lease. */
const MAX_ASKING = 5 * SECOND;

/** Gives nothing unless it is today's post, and there is time to spare. */
async function lookUpFor(game: Game, sender: Sender, guild: Guild, date: string) {
  const { db, clock } = game;
  if (!isTodaysPost(game, guild, date) || (await areMoreDue(db, "post", clock.now(), LONG_QUEUE)))
    return undefined;
  const [lookUp, deadline] = [memberLookup(sender), clock.monotonic() + MAX_ASKING];
  return async (guildId: string, playerId: string) =>
    clock.monotonic() < deadline ? lookUp(guildId, playerId) : undefined;
}

export const subjectsOf = (
  game: Game,
  spareSender: Sender,
  postPictures: PostPictures,
): Record<Subject, Showing> => ({
  post: {
    sender: spareSender,
    rest: 5 * SECOND,
    async render({ guildId, subjectId: date }) {
      const guild = guildId && (await findSetup(game, guildId));
      if (!guild || guild.removedAt) return undefined;
      const lookUp = await lookUpFor(game, spareSender, guild, date);
      return renderPost({ game, postPictures }, guild, date, { lookUp });
    },
    async onLost(message, refusal) {
      const guild = message.guildId && (await findSetup(game, message.guildId));
      if (guild) await notePostLost(game, guild, message, problemOf(refusal, guild));
    },
  },

  news: {
    sender: spareSender,
    async render({ subjectId }) {
      const bulletin = await bulletinOf(game, subjectId);
      return (
        bulletin && (bulletin.lines.length > 0 ? newsView(inLanguage(bulletin.language), bulletin) : null)
      );
    },
  },

  race: {
    async render({ subjectId, guildId, channelId }) {
      const lobby = await reviewRace(game, subjectId);
      if (lobby) return lobbyView(lobby, channelId !== null);
      // After an outage, a lobby may have been pruned before its message was closed.
      return { content: inLanguage(guildId && (await guildLanguage(game, guildId)))("race.over") };
    },
  },

  together: {
    async render({ subjectId, channelId }) {
      const table = await findTable(game.db, subjectId);
      return table && invitationView(table, channelId !== null);
    },
  },

  challenge: {
    async render({ subjectId, guildId, channelId }) {
      const board = await challengeBoard(game, subjectId);
      if (board) return challengeView(board, channelId !== null);
      return { content: inLanguage(guildId && (await guildLanguage(game, guildId)))("challenge.gone") };
    },
  },
});
