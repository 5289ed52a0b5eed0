import { OrielError, quoted } from "@oriel/core/worker";
import { fold } from "@oriel/tabular/fold";

const MAX_LISTED_COLUMNS = 40;

/** Finds `requested` in `names`: exactly, or else ignoring case, accents and separators. Throws if it is absent. */
export function requireColumn(names: string[], requested: string): string {
  const normalize = (name: string): string => fold(name).replace(/[\s_-]+/g, "");
  const found =
    names.find((name) => name === requested) ??
    names.find((name) => normalize(name) === normalize(requested));
  if (found !== undefined) return found;

  throw new OrielError("invalid", `There is no column ${quoted(requested, 60)}. ${formatColumnList(names)}`);
}

export function formatColumnList(names: string[]): string {
  const listed = names.slice(0, MAX_LISTED_COLUMNS).map((name) => quoted(name, 40));

  return `The columns are: ${listed.join(", ") || "none"}${names.length > listed.length ? ", …" : "."}`;
}
