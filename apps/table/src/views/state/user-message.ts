/** The server's errors that address the model, each with its replacement. The first match applies. */
const REPLACEMENTS: [pattern: RegExp, replacement: string][] = [
  [/^Some values are not valid[^]*?at reading\.(\w+)[^]*/, "The value of `$1` is not valid."],
  [
    /^(?:The arguments of show_table|Give exactly one of|`sql` needs)[^]*/,
    "The assistant's request for this table was not valid. Ask it to try again.",
  ],
  [
    /^(?:The arguments of|Some values are not valid)[^]*/,
    "A value is not valid or exceeds a limit. Change it and try again.",
  ],
  // Only the error for an unknown ID quotes the expected prefix.
  [/^[^]*"ds_"[^]*/, "This table no longer exists. Open its file again."],
  [/^[^]*Ask the person to drop the file again\./, "The uploaded file has expired. Drop it again."],
  [
    / \(ds_\w+\) is missing[^]*delete_table\.$/,
    " is missing, and its source could not be imported. Open the file again.",
  ],
  [/ (?:as ds_\w+|\(ds_\w+\))/, ""],
];

/** Returns the server's error `message` without IDs, tool names and instructions for the model. */
export function toUserMessage(message: string): string {
  const rule = REPLACEMENTS.find(([pattern]) => pattern.test(message));

  return rule ? message.replace(...rule) : message;
}
