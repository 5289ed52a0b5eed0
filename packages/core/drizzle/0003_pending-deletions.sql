CREATE TABLE `oriel_pending_deletions` (
	`path` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE INDEX `oriel_results_by_record` ON `oriel_results` ((result ->> '$.stamp.record'));