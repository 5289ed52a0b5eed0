-- Adds each invoice's phrase with each of its numbers. A number is a word that the phrase lacks.
INSERT INTO `terms` (`status`, `term`, `invoice_seq`)
SELECT phrase.`status`, phrase.`term` || ' ' || word.`value`, phrase.`invoice_seq`
FROM `terms` AS phrase
CROSS JOIN `invoices` ON `invoices`.`seq` = phrase.`invoice_seq`
CROSS JOIN json_each('[' || replace(json_quote(substr(`invoices`.`words`, 2)), ' ', '","') || ']') AS word
WHERE substr(phrase.`term`, 1, 1) = ' ' AND NOT instr(phrase.`term` || ' ', ' ' || word.`value` || ' ');
