ALTER TABLE "results" ADD COLUMN "practice_guild_id" text;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_practice_guild_id_guilds_id_fk" FOREIGN KEY ("practice_guild_id") REFERENCES "public"."guilds"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "results_practice_guild" ON "results" USING btree ("practice_guild_id") WHERE "results"."practice_guild_id" is not null;--> statement-breakpoint
UPDATE "results" r SET "practice_guild_id" = a."guild_id"
FROM "appearances" a WHERE a."attempt_id" = r."attempt_id" AND NOT r."daily";--> statement-breakpoint
-- A pruned solve has no appearance. Each earned 10 points, so a day's totals tell how many counted in each server.
WITH unplaced AS (
	SELECT "attempt_id", "player_id", "kind", 'day ' || to_char("date", 'YYYY-MM-DD') AS "period",
		row_number() OVER (PARTITION BY "player_id", "kind", "date" ORDER BY "attempt_id") AS "number"
	FROM "results" WHERE NOT "daily" AND "practice_guild_id" IS NULL
), placed AS (
	SELECT "practice_guild_id" AS "guild_id", "player_id", "kind", 'day ' || to_char("date", 'YYYY-MM-DD') AS "period", count(*) AS "solves"
	FROM "results" WHERE "practice_guild_id" IS NOT NULL GROUP BY 1, 2, 3, 4
), places AS (
	SELECT "guild_id", "player_id", "kind", "period",
		row_number() OVER (PARTITION BY "player_id", "kind", "period" ORDER BY "guild_id") AS "number"
	FROM "standings" LEFT JOIN placed USING ("guild_id", "player_id", "kind", "period"),
		generate_series(1, "practice_points" / 10 - coalesce("solves", 0))
	WHERE "period" LIKE 'day %' AND "kind" <> 'all' AND "practice_points" > 0
)
UPDATE "results" r SET "practice_guild_id" = places."guild_id"
FROM unplaced JOIN places USING ("player_id", "kind", "period", "number")
WHERE r."attempt_id" = unplaced."attempt_id";
