DROP INDEX `invoices_by_payment`;--> statement-breakpoint
ALTER TABLE `invoices` ADD `lane` text;--> statement-breakpoint
CREATE INDEX `invoices_by_payment` ON `invoices` (`status`,`payment`,`lane`,`urgency`,`seq`,`amount`);