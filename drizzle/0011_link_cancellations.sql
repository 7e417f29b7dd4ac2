CREATE TABLE "link_cancellations" (
	"hash" text PRIMARY KEY NOT NULL,
	"series" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "attempts_launched" ON "attempts" USING btree ("player_id") WHERE "attempts"."launched_at" is not null;