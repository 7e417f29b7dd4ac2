ALTER TABLE "guilds" ADD COLUMN "ping_role_confirmed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "champion_role_confirmed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "has_role_waiting" boolean DEFAULT false NOT NULL;