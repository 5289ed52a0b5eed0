import type { Tool } from "@modelcontextprotocol/client";
import { LEGACY_RESOURCE_URI_KEY, getUiMeta, getViewUri } from "../protocol/metadata.ts";
import { createFault, type Finding, createWarning } from "./findings.ts";

const MISPLACED_URI_KEYS = ["resourceUri", "openai/outputTemplate"];
const RESOURCE_URI_HINT = 'Set the tool\'s _meta.ui.resourceUri to the "ui://" URI of its view.';

/** Checks the view URI, the visibility and any misplaced resource keys in the `_meta` of `tool`. */
export function checkToolMetadata(tool: Tool): Finding[] {
  const meta = tool._meta ?? {};
  const ui = getUiMeta(meta);

  const misplaced = ["csp", "permissions"]
    .filter((key) => key in ui || (key in meta && getViewUri(tool)))
    .map((key) =>
      createFault(
        "csp-placement",
        `The tool's _meta has "${key}", which hosts read only from the view's resource.`,
        `Move it to _meta.ui.${key} of the item in "contents" that resources/read returns.`,
      ),
    );

  return [...checkResourceUri(tool), ...checkVisibility(ui.visibility), ...misplaced];
}

function checkResourceUri(tool: Tool): Finding[] {
  const meta = tool._meta ?? {};
  const nestedUri = getUiMeta(meta).resourceUri;
  const uri = nestedUri ?? meta[LEGACY_RESOURCE_URI_KEY];

  if (uri === undefined) {
    return MISPLACED_URI_KEYS.filter((key) => key in meta).map((key) =>
      createFault(
        "metadata",
        `The view is named in _meta["${key}"], where MCP Apps hosts do not look.`,
        RESOURCE_URI_HINT,
      ),
    );
  }

  if (!getViewUri(tool)) {
    return [
      createFault(
        "metadata",
        `The view's URI, ${JSON.stringify(uri)}, does not begin with ui://.`,
        RESOURCE_URI_HINT,
      ),
    ];
  }

  return nestedUri === undefined
    ? [
        createWarning(
          "metadata",
          `The view is named only in the deprecated _meta["${LEGACY_RESOURCE_URI_KEY}"].`,
          RESOURCE_URI_HINT,
        ),
      ]
    : [];
}

function checkVisibility(visibility: unknown): Finding[] {
  const isCaller = (entry: unknown): boolean => entry === "model" || entry === "app";
  if (visibility === undefined) return [];
  if (Array.isArray(visibility) && visibility.length > 0 && visibility.every(isCaller)) return [];

  return [
    createFault(
      "metadata",
      `_meta.ui.visibility is ${JSON.stringify(visibility)}, so hosts may hide the tool.`,
      'Set it to an array of "model", "app" or both, or omit it.',
    ),
  ];
}
