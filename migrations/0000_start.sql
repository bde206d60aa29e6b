CREATE TABLE "campaigns" (
	"id" text PRIMARY KEY NOT NULL,
	"invitation" text NOT NULL,
	CONSTRAINT "campaigns_invitation_unique" UNIQUE("invitation")
);
--> statement-breakpoint
CREATE TABLE "deeds" (
	"campaign" text NOT NULL,
	"format" integer NOT NULL,
	"seq" integer NOT NULL,
	"action" text NOT NULL,
	"body" jsonb NOT NULL,
	CONSTRAINT "deeds_campaign_seq_pk" PRIMARY KEY("campaign","seq")
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"id" text NOT NULL,
	"host_secret" text NOT NULL,
	"format" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "journal" (
	"campaign" text NOT NULL,
	"seq" integer NOT NULL,
	"command" text NOT NULL,
	"seat" text NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "journal_campaign_seq_pk" PRIMARY KEY("campaign","seq"),
	CONSTRAINT "journal_campaign_command_unique" UNIQUE("campaign","command")
);
--> statement-breakpoint
CREATE TABLE "log" (
	"campaign" text NOT NULL,
	"format" integer NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "log_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"id" text NOT NULL,
	"action" text NOT NULL,
	"audiences" text[] NOT NULL,
	"body" jsonb NOT NULL,
	"undone" boolean DEFAULT false NOT NULL,
	CONSTRAINT "log_campaign_position_pk" PRIMARY KEY("campaign","position"),
	CONSTRAINT "log_id_unique" UNIQUE("id")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"campaign" text NOT NULL,
	"format" integer NOT NULL,
	"kind" text NOT NULL,
	"id" text NOT NULL,
	"body" jsonb NOT NULL,
	CONSTRAINT "records_campaign_kind_id_pk" PRIMARY KEY("campaign","kind","id")
);
--> statement-breakpoint
CREATE TABLE "seat_keys" (
	"campaign" text NOT NULL,
	"seat" text NOT NULL,
	"secret" text NOT NULL,
	CONSTRAINT "seat_keys_campaign_seat_pk" PRIMARY KEY("campaign","seat"),
	CONSTRAINT "seat_keys_secret_unique" UNIQUE("secret")
);
--> statement-breakpoint
ALTER TABLE "deeds" ADD CONSTRAINT "deeds_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal" ADD CONSTRAINT "journal_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "log" ADD CONSTRAINT "log_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seat_keys" ADD CONSTRAINT "seat_keys_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "log_campaign_action_index" ON "log" USING btree ("campaign","action");