import type { CallToolResult } from "@modelcontextprotocol/client";

/** Deviations from the MCP Apps specification that have been reported in chat hosts. */
export interface Quirks {
  /** The result notification loses `structuredContent`, `_meta`, or (`true`) both. */
  dropResult?: boolean | "structuredContent" | "_meta";
  /** Replies to the view's own tool calls lose `_meta`. */
  dropReplyMeta?: boolean;
  /** A view that reloads gets neither input nor result again. */
  noReplay?: boolean;
  noViewState?: boolean;
  noToolInfo?: boolean;
  noDownloads?: boolean;
  noModelContext?: boolean;
  /** The host declares no capabilities, yet serves calls. */
  underDeclared?: boolean;
  /** The view has an opaque origin, so it has no storage and no channel to other views. */
  opaqueOrigin?: boolean;
  /** Inline is the only display mode. */
  noFullscreen?: boolean;
  /** The maximum height of an inline frame, in pixels. */
  maxHeight?: number;
}

/** Returns a copy of `result` without `fields`. `true` omits both `structuredContent` and `_meta`. */
export function omitResultFields(result: CallToolResult, fields: Quirks["dropResult"]): CallToolResult {
  const copy = { ...result };

  if (fields === true || fields === "structuredContent") delete copy.structuredContent;
  if (fields === true || fields === "_meta") delete copy._meta;

  return copy;
}
