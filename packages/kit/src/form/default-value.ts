/** Whether `defaultValue` shows in its field. If so, clearing the field must not restore it. */
export function isVisibleDefault(defaultValue: unknown): boolean {
  return defaultValue !== undefined && defaultValue !== null && defaultValue !== "";
}
