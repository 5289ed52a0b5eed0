const REDACTED = "[redacted]";

/** Returns a copy of `message` without approval tickets, which anyone who reads a log could otherwise use. */
export function redactTickets(message: object): Record<string, unknown> {
  const json = JSON.stringify(message, (key, value: unknown) => {
    // An object under `ticket` is a tool's schema for that argument.
    const isTicket = key === "oriel/ticket" || (key === "ticket" && typeof value === "string");
    return isTicket ? REDACTED : value;
  });

  // An object's JSON parses to an object.
  return JSON.parse(json) as Record<string, unknown>;
}
