/** SQLite folds ASCII by itself, several times faster than it can call a function of ours. */
export function beyondAscii(sql: string): string {
  return `length(${sql}) < octet_length(${sql})`;
}

/** `fold` in SQL. */
export function folded(sql: string): string {
  return `iif(${beyondAscii(sql)}, fold(${sql}), lower(${sql}))`;
}
