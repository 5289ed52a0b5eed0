import type * as z from "zod";

type Issue = z.core.$ZodIssue;

/**
 * Returns one issue for each unknown key in `issues`, with the key's full path. For a failed union, these are the
 * unknown keys of the option that matches the input best.
 */
export function findUnknownKeyIssues(issues: readonly Issue[]): Issue[] {
  return issues.flatMap((issue): Issue[] => {
    if (issue.code === "invalid_union") {
      return findUnknownKeyIssues(findClosestOption(issue.errors)).map((nested) => ({
        ...nested,
        path: [...issue.path, ...nested.path],
      }));
    }

    if (issue.code === "custom" && issue.params?.isUnknownKey) return [issue];
    if (issue.code !== "unrecognized_keys") return [];

    return issue.keys.map((key) => ({
      code: "custom",
      params: { isUnknownKey: true },
      path: [...issue.path, key],
      message: `Unknown key ${JSON.stringify(key)}`,
    }));
  });
}

/** The issues of the union option with the fewest, among those whose type the input has. */
function findClosestOption(options: Issue[][]): Issue[] {
  const countIssues = (issues: Issue[]): number =>
    issues.reduce((count, issue) => count + (issue.code === "unrecognized_keys" ? issue.keys.length : 1), 0);

  const candidates = options.filter((issues) =>
    issues.some(
      ({ code, path }) => path.length > 0 || code === "unrecognized_keys" || code === "invalid_union",
    ),
  );

  return candidates.toSorted((first, second) => countIssues(first) - countIssues(second))[0] ?? [];
}
