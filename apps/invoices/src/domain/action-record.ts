/** The user (`by`), ISO timestamp (`at`) and reason of an action. Stored as JSON. */
export interface ActionRecord {
  by: string;
  at: string;
  reason: string | null;
}
