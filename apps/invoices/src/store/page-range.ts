export interface PageRange {
  offset: number;
  limit: number;
}
