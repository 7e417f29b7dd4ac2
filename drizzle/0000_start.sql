CREATE TABLE "appearances" (
	"attempt_id" text NOT NULL,
	"guild_id" text NOT NULL,
	CONSTRAINT "appearances_attempt_id_guild_id_pk" PRIMARY KEY("attempt_id","guild_id")
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"id" text PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"kind" text NOT NULL,
	"mode" text NOT NULL,
	"date" date,
	"race_id" text,
	"code" text NOT NULL,
	"level" text,
	"moves" text[] DEFAULT '{}' NOT NULL,
	"screen" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"hints" text[] DEFAULT '{}' NOT NULL,
	"wrong_answers" text[] DEFAULT '{}' NOT NULL,
	"recent_taps" text[] DEFAULT '{}' NOT NULL,
	"scores_until" timestamp with time zone,
	"first_opened_at" timestamp with time zone,
	"last_opened_at" timestamp with time zone,
	"touched_at" timestamp with time zone NOT NULL,
	"outcome" text,
	"finished_at" timestamp with time zone,
	"award" jsonb,
	CONSTRAINT "attempts_one_per_daily" UNIQUE("player_id","kind","date"),
	CONSTRAINT "attempts_one_per_race" UNIQUE("race_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "dailies" (
	"kind" text NOT NULL,
	"date" date NOT NULL,
	"level" text NOT NULL,
	"code" text NOT NULL,
	"solution_hash" text NOT NULL,
	CONSTRAINT "dailies_kind_date_pk" PRIMARY KEY("kind","date")
);
--> statement-breakpoint
CREATE TABLE "forfeits" (
	"hash" text PRIMARY KEY NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "guilds" (
	"id" text PRIMARY KEY NOT NULL,
	"calendar" jsonb DEFAULT '{"zone":"UTC"}'::jsonb NOT NULL,
	"channel_id" text,
	"post_time" integer DEFAULT 540 NOT NULL,
	"kinds" text[] DEFAULT '{}' NOT NULL,
	"role_id" text,
	"thread" boolean DEFAULT false NOT NULL,
	"preview" boolean DEFAULT true NOT NULL,
	"next_post_at" timestamp with time zone,
	"removed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "lookups" (
	"id" text PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"kind" text NOT NULL,
	"code" text NOT NULL,
	"options" jsonb NOT NULL,
	"cleared" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "paces" (
	"name" text PRIMARY KEY NOT NULL,
	"next_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "players" (
	"id" text PRIMARY KEY NOT NULL,
	"calendar" jsonb DEFAULT '{"zone":"UTC"}'::jsonb NOT NULL,
	"text_boards" boolean DEFAULT false NOT NULL,
	"reminder_time" integer,
	"next_reminder_at" timestamp with time zone,
	"dm_channel_id" text,
	"reminded_on" date,
	"streak" integer DEFAULT 0 NOT NULL,
	"streak_safe_through" date
);
--> statement-breakpoint
CREATE TABLE "posts" (
	"guild_id" text NOT NULL,
	"date" date NOT NULL,
	"state" text NOT NULL,
	"queued_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone,
	"tries" integer DEFAULT 0 NOT NULL,
	"request_id" text,
	"channel_id" text,
	"message_id" text,
	"shown_at" timestamp with time zone,
	"problem" text,
	CONSTRAINT "posts_guild_id_date_pk" PRIMARY KEY("guild_id","date")
);
--> statement-breakpoint
CREATE TABLE "race_entries" (
	"race_id" text NOT NULL,
	"player_id" text NOT NULL,
	"joined_at" timestamp with time zone NOT NULL,
	"token" text,
	CONSTRAINT "race_entries_race_id_player_id_pk" PRIMARY KEY("race_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "races" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text,
	"host_id" text,
	"kind" text NOT NULL,
	"size" text NOT NULL,
	"level" text NOT NULL,
	"code" text NOT NULL,
	"state" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"started_at" timestamp with time zone,
	"channel_id" text,
	"message_id" text,
	"token" text,
	"token_at" timestamp with time zone NOT NULL,
	"shown" text,
	"check_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "results" (
	"attempt_id" text PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"kind" text NOT NULL,
	"daily" boolean NOT NULL,
	"date" date NOT NULL,
	"day_ends_at" timestamp with time zone NOT NULL,
	"points" integer NOT NULL,
	"seconds" integer
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "standings" (
	"guild_id" text NOT NULL,
	"period" text NOT NULL,
	"kind" text NOT NULL,
	"player_id" text NOT NULL,
	"points" integer NOT NULL,
	"dailies" integer NOT NULL,
	"timed_dailies" integer NOT NULL,
	"seconds" integer NOT NULL,
	CONSTRAINT "standings_guild_id_period_kind_player_id_pk" PRIMARY KEY("guild_id","period","kind","player_id")
);
--> statement-breakpoint
CREATE TABLE "void_days" (
	"date" date PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "appearances" ADD CONSTRAINT "appearances_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "appearances" ADD CONSTRAINT "appearances_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_race_id_races_id_fk" FOREIGN KEY ("race_id") REFERENCES "public"."races"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lookups" ADD CONSTRAINT "lookups_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "race_entries" ADD CONSTRAINT "race_entries_race_id_races_id_fk" FOREIGN KEY ("race_id") REFERENCES "public"."races"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "race_entries" ADD CONSTRAINT "race_entries_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "races" ADD CONSTRAINT "races_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "races" ADD CONSTRAINT "races_host_id_players_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "appearances_guild" ON "appearances" USING btree ("guild_id");--> statement-breakpoint
CREATE INDEX "attempts_prunable" ON "attempts" USING btree ("mode") WHERE "attempts"."mode" <> 'daily';--> statement-breakpoint
CREATE INDEX "guilds_next_post" ON "guilds" USING btree ("next_post_at");--> statement-breakpoint
CREATE INDEX "lookups_player" ON "lookups" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "players_next_reminder" ON "players" USING btree ("next_reminder_at");--> statement-breakpoint
CREATE INDEX "posts_due" ON "posts" USING btree ("state","due_at") WHERE "posts"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "race_entries_player" ON "race_entries" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "races_check" ON "races" USING btree ("check_at");--> statement-breakpoint
CREATE INDEX "races_host" ON "races" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "results_player" ON "results" USING btree ("player_id","date");--> statement-breakpoint
CREATE INDEX "standings_player" ON "standings" USING btree ("player_id");