CREATE TABLE "rating_voids" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"voided_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "rating_steps" ADD COLUMN "contests" integer;--> statement-breakpoint
ALTER TABLE "rating_steps" ADD COLUMN "first_contest_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "rating_steps" ADD COLUMN "opponents" uuid[];--> statement-breakpoint
ALTER TABLE "rating_steps" ADD COLUMN "moved" boolean;--> statement-breakpoint
ALTER TABLE "ratings" ADD COLUMN "established_opponents" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "rating_steps_outdated" ON "rating_steps" USING btree ("game_id","ended_at","match_id") WHERE "rating_steps"."moved" is null and "rating_steps"."mu" is not null;