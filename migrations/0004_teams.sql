ALTER TABLE "matches" ADD COLUMN "cooperative" boolean;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "team" smallint;--> statement-breakpoint
-- Until now these were looked up in the built-in games, of which one is co-operative and one has teams.
UPDATE "matches" SET "cooperative" = true WHERE "game_id" = 'queue-pid';--> statement-breakpoint
UPDATE "seats" SET "team" = "seat" % 2 FROM "matches" WHERE "matches"."id" = "seats"."match_id" AND "matches"."game_id" = 'planetary-bump';
