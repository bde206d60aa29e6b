CREATE TABLE "restore_points" (
	"campaign" text NOT NULL,
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"automatic" boolean NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "restore_records" (
	"campaign" text NOT NULL,
	"format" integer NOT NULL,
	"kind" text NOT NULL,
	"id" text NOT NULL,
	"body" jsonb NOT NULL,
	"point" text NOT NULL,
	CONSTRAINT "restore_records_point_kind_id_pk" PRIMARY KEY("point","kind","id")
);
--> statement-breakpoint
ALTER TABLE "campaigns" ADD COLUMN "deleted_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "journal" ADD COLUMN "touched" jsonb;--> statement-breakpoint
ALTER TABLE "log" ADD COLUMN "seq" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "restore_points" ADD CONSTRAINT "restore_points_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "restore_records" ADD CONSTRAINT "restore_records_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "restore_records" ADD CONSTRAINT "restore_records_point_restore_points_id_fk" FOREIGN KEY ("point") REFERENCES "public"."restore_points"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "restore_points_campaign_index" ON "restore_points" USING btree ("campaign");--> statement-breakpoint
CREATE INDEX "restore_records_campaign_index" ON "restore_records" USING btree ("campaign");--> statement-breakpoint
CREATE INDEX "log_campaign_seq_index" ON "log" USING btree ("campaign","seq");