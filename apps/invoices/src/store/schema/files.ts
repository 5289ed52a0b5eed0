import { blob, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Original files. `bytes` is the last column, so that SQLite reads the others without loading it. */
export const files = sqliteTable("files", {
  seq: integer().primaryKey(),
  sha256: text().notNull().unique(),
  name: text().notNull(),
  encoding: text(),
  /** The page text of a PDF, against which the fields are checked. */
  text: text(),
  bytes: blob({ mode: "buffer" }).notNull(),
});
