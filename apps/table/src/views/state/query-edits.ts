import { QUERY_LIMITS } from "../../schemas/query-rules.ts";
import type { Filter, Query } from "../../schemas/query.ts";

type Sort = Query["sort"];

/** Sets the direction of `column`, or removes it if `descending` is undefined. A new key is appended. */
function withSortKey(sort: Sort, column: string, descending: boolean | undefined): Sort {
  const next = descending === undefined ? [] : [{ column, descending }];

  return sort.some((key) => key.column === column)
    ? sort.flatMap((key) => (key.column === column ? next : key))
    : [...sort.slice(0, QUERY_LIMITS.sortKeys - 1), ...next];
}

/** Cycles `column` through ascending, descending and unsorted. `keepOthers` keeps the other sort keys. */
export function cycleSort(sort: Sort, column: string, keepOthers: boolean): Sort {
  const current = sort.find((key) => key.column === column);

  return withSortKey(keepOthers ? sort : [], column, current?.descending ? undefined : current !== undefined);
}

/** Replaces `replaced` with `filter`, or appends it. A filter without conditions is omitted. */
export function withFilter(filters: Filter[], filter: Filter, replaced?: Filter): Filter[] {
  const { column, exclude, ...conditions } = filter;
  const next = Object.values(conditions).some((condition) => condition !== undefined) ? [filter] : [];

  return replaced && filters.includes(replaced)
    ? filters.flatMap((other) => (other === replaced ? next : other))
    : [...filters, ...next];
}

export function toggleItem<Item>(items: Item[], item: Item, isIncluded: boolean): Item[] {
  const others = items.filter((other) => other !== item);

  return isIncluded ? [...others, item] : others;
}
