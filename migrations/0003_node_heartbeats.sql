CREATE TABLE "nodes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"able_at" timestamp (3) with time zone NOT NULL,
	"rules" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "endings" ADD COLUMN "failures" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "endings" ADD COLUMN "retry_at" timestamp (3) with time zone;