/** The result of a stress suite. */
export interface Report {
  title: string;
  header: string[];
  rows: (string | number)[][];
  /** One message for each failed check. */
  violations: string[];
}
