CREATE TABLE "live_messages" (
	"id" text PRIMARY KEY NOT NULL,
	"subject" text NOT NULL,
	"subject_id" text NOT NULL,
	"guild_id" text,
	"created_at" timestamp with time zone NOT NULL,
	"channel_id" text,
	"message_id" text,
	"token" text,
	"token_at" timestamp with time zone,
	"shown" text,
	"edited_at" timestamp with time zone,
	"doubted_until" timestamp with time zone,
	"due_at" timestamp with time zone,
	"leased_until" timestamp with time zone
);--> statement-breakpoint
ALTER TABLE "moderation_log" ADD COLUMN "challenge_id" text;--> statement-breakpoint
ALTER TABLE "live_messages" ADD CONSTRAINT "live_messages_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "live_messages_guild" ON "live_messages" USING btree ("guild_id","subject_id");--> statement-breakpoint
CREATE INDEX "live_messages_due" ON "live_messages" USING btree ("subject","due_at") WHERE "live_messages"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "live_messages_leased" ON "live_messages" USING btree ("leased_until") WHERE "live_messages"."leased_until" is not null;--> statement-breakpoint
INSERT INTO "live_messages" ("id", "subject", "subject_id", "guild_id", "created_at", "channel_id", "message_id", "edited_at", "due_at")
SELECT 'post ' || "message_id", 'post', to_char("date", 'YYYY-MM-DD'), "guild_id", "queued_at", "channel_id", "message_id", "shown_at", "due_at"
FROM "posts" WHERE "message_id" IS NOT NULL AND "channel_id" IS NOT NULL ON CONFLICT DO NOTHING;--> statement-breakpoint
UPDATE "posts" SET "due_at" = NULL WHERE "state" = 'sent';--> statement-breakpoint
INSERT INTO "live_messages" ("id", "subject", "subject_id", "guild_id", "created_at", "channel_id", "message_id", "token", "token_at", "due_at")
SELECT 'race ' || "id", 'race', "id", "guild_id", "created_at", CASE WHEN "message_id" IS NOT NULL THEN "channel_id" END, "message_id", "token", "token_at", "check_at"
FROM "races";--> statement-breakpoint
UPDATE "races" SET "check_at" = NULL WHERE "state" = 'over';--> statement-breakpoint
INSERT INTO "live_messages" ("id", "subject", "subject_id", "guild_id", "created_at", "channel_id", "message_id", "token", "token_at", "due_at")
SELECT 'challenge ' || "id", 'challenge', "id", "guild_id", "created_at", CASE WHEN "message_id" IS NOT NULL THEN "channel_id" END, "message_id", "token", "token_at", "due_at"
FROM "challenges";--> statement-breakpoint
DROP INDEX "challenges_due";--> statement-breakpoint
ALTER TABLE "challenges" DROP COLUMN "message_id";--> statement-breakpoint
ALTER TABLE "challenges" DROP COLUMN "token";--> statement-breakpoint
ALTER TABLE "challenges" DROP COLUMN "token_at";--> statement-breakpoint
ALTER TABLE "challenges" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "posts" DROP COLUMN "shown_at";--> statement-breakpoint
ALTER TABLE "races" DROP COLUMN "channel_id";--> statement-breakpoint
ALTER TABLE "races" DROP COLUMN "message_id";--> statement-breakpoint
ALTER TABLE "races" DROP COLUMN "token";--> statement-breakpoint
ALTER TABLE "races" DROP COLUMN "token_at";--> statement-breakpoint
ALTER TABLE "races" DROP COLUMN "shown";
