CREATE TABLE "seats" (
	"attempt_id" text PRIMARY KEY NOT NULL,
	"board_id" text NOT NULL,
	"number" integer NOT NULL,
	"name" text,
	"has_left" boolean DEFAULT false NOT NULL,
	"instance_id" text,
	CONSTRAINT "seats_numbered" UNIQUE("board_id","number")
);
--> statement-breakpoint
CREATE TABLE "shared_boards" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text,
	"channel_id" text,
	"host_id" text,
	"language" text DEFAULT 'en' NOT NULL,
	"kind" text NOT NULL,
	"code" text NOT NULL,
	"level" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"moves" text[] DEFAULT '{}' NOT NULL,
	"move_times" integer[] DEFAULT '{}' NOT NULL,
	"move_steps" integer[] DEFAULT '{}' NOT NULL,
	"hints" text[] DEFAULT '{}' NOT NULL,
	"hint" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"move_authors" integer[] DEFAULT '{}' NOT NULL,
	"next_seat" integer DEFAULT 0 NOT NULL,
	"proposal" jsonb,
	"created_at" timestamp with time zone NOT NULL,
	"started_at" timestamp with time zone,
	"outcome" text,
	"finished_at" timestamp with time zone,
	"next_id" text
);
--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_board_id_shared_boards_id_fk" FOREIGN KEY ("board_id") REFERENCES "public"."shared_boards"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shared_boards" ADD CONSTRAINT "shared_boards_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shared_boards" ADD CONSTRAINT "shared_boards_host_id_players_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "seats_instance" ON "seats" USING btree ("instance_id") WHERE "seats"."instance_id" is not null;--> statement-breakpoint
CREATE INDEX "shared_boards_host" ON "shared_boards" USING btree ("host_id");