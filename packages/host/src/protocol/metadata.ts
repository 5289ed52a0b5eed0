// Accessors for `_meta`. It comes from an untrusted server, so every shape is checked.
import type { Tool } from "@modelcontextprotocol/client";
import type { McpUiToolVisibility } from "@modelcontextprotocol/ext-apps/app-bridge";

/** The deprecated predecessor of `_meta.ui.resourceUri`. */
export const LEGACY_RESOURCE_URI_KEY = "ui/resourceUri";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function getUiMeta(meta: unknown): Record<string, unknown> {
  return isObject(meta) && isObject(meta.ui) ? meta.ui : {};
}

/** Returns the URI of a tool's view, if it has a valid one. */
export function getViewUri({ _meta }: Tool): string | undefined {
  const uri = getUiMeta(_meta).resourceUri ?? _meta?.[LEGACY_RESOURCE_URI_KEY];

  return typeof uri === "string" && uri.startsWith("ui://") ? uri : undefined;
}

export function isVisibleTo(caller: McpUiToolVisibility, { _meta }: Tool): boolean {
  const { visibility } = getUiMeta(_meta);

  return visibility === undefined || [visibility].flat().includes(caller);
}
