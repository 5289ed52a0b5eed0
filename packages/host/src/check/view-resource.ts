import type { Client, ReadResourceResult } from "@modelcontextprotocol/client";
import { RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";
import { getErrorMessage } from "../protocol/text.ts";
import { isObject, getUiMeta } from "../protocol/metadata.ts";
import { CSP_KEYS, isHostSource } from "../protocol/csp.ts";
import { createFault, type Finding, quoteText, createWarning } from "./findings.ts";

const CSP_PLACEMENT_HINT = 'Put it in _meta.ui.csp of the item in "contents" that resources/read returns.';

/** Reads the view at `uri` as a host would, and checks its content, MIME type and `_meta`. */
export async function checkViewResource(client: Client, uri: string): Promise<Finding[]> {
  let result: ReadResourceResult;

  try {
    result = await client.readResource({ uri });
  } catch (error) {
    const problem = `${uri} cannot be read: ${quoteText(getErrorMessage(error))}`;
    return [
      createFault("resource", problem, "Register a resource under exactly this URI, and build its HTML."),
    ];
  }

  const content =
    result.contents.find(({ mimeType }) => mimeType === RESOURCE_MIME_TYPE) ?? result.contents[0];
  if (!content || !("text" in content ? content.text : content.blob).trim()) {
    return [
      createFault(
        "resource",
        `${uri} is empty.`,
        'Return the view\'s HTML as the "text" of an item in "contents".',
      ),
    ];
  }

  // The specification lets a server leave its views out of the listing.
  const listing = await client.listResources().catch(() => undefined);
  const listedUiMeta = getUiMeta(listing?.resources.find((resource) => resource.uri === uri)?._meta);
  const ui = content._meta?.ui ? getUiMeta(content._meta) : listedUiMeta;

  return [
    ...checkMimeType(uri, content.mimeType),
    ...checkCspPlacement(content._meta ?? {}, result._meta, listedUiMeta),
    ...checkCspEntries(ui.csp),
    ...checkDomain(ui.domain),
  ];
}

function checkMimeType(uri: string, mimeType: string | undefined): Finding[] {
  if (mimeType === RESOURCE_MIME_TYPE) return [];

  return [
    createFault(
      "mime-type",
      `${uri} has ${mimeType ? `the MIME type ${quoteText(mimeType)}` : "no MIME type"}, so hosts do not render it as a view.`,
      `Set mimeType to "${RESOURCE_MIME_TYPE}" on the item in "contents", as well as in the listing.`,
    ),
  ];
}

function checkCspPlacement(
  contentMeta: Record<string, unknown>,
  resultMeta: unknown,
  listedUiMeta: Record<string, unknown>,
): Finding[] {
  const ui = getUiMeta(contentMeta);
  if (ui.csp) return [];

  const wrongLocations = {
    "in _meta.csp": contentMeta.csp,
    'in _meta["ui/csp"]': contentMeta["ui/csp"],
    'in _meta["openai/widgetCSP"]': contentMeta["openai/widgetCSP"],
    "directly in _meta.ui": CSP_KEYS.some((cspKey) => cspKey in ui),
    'in the _meta beside "contents"': getUiMeta(resultMeta).csp,
  };

  if (listedUiMeta.csp) {
    const problem = "The CSP is only in the resource's listing, which some hosts do not read.";
    return [createWarning("csp-placement", problem, CSP_PLACEMENT_HINT)];
  }

  return Object.entries(wrongLocations)
    .filter(([, isPresent]) => isPresent)
    .map(([location]) =>
      createFault("csp-placement", `The CSP is ${location}, where hosts do not look.`, CSP_PLACEMENT_HINT),
    );
}

function checkCspEntries(csp: unknown): Finding[] {
  const hint = `Make csp an object with lists of origins under ${CSP_KEYS.join(", ")}.`;
  if (csp === undefined) return [];
  if (!isObject(csp)) return [createFault("csp-entry", "_meta.ui.csp is not an object.", hint)];

  return Object.entries(csp).flatMap(([key, entries]) => {
    if (!CSP_KEYS.some((cspKey) => cspKey === key)) {
      return [
        createWarning("csp-entry", `Hosts ignore csp.${key}: the specification has no such list.`, hint),
      ];
    }
    if (!Array.isArray(entries)) return [createFault("csp-entry", `csp.${key} is not a list.`, hint)];

    return entries
      .filter((entry) => !isHostSource(entry))
      .map((entry) =>
        createWarning(
          "csp-entry",
          `${JSON.stringify(entry)} in csp.${key} is not an origin, so a host may drop it or refuse the view.`,
          "List each origin, as in https://api.example.com or https://*.example.com.",
        ),
      );
  });
}

function checkDomain(domain: unknown): Finding[] {
  if (domain === undefined) return [];

  return [
    createWarning(
      "domain",
      `_meta.ui.domain is ${JSON.stringify(domain)}. Each host has its own format, and may reject a view with another.`,
      "Omit it unless the view needs a stable origin. If it does, use the format that your host documents.",
    ),
  ];
}
