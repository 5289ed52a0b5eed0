import type { McpUiToolVisibility } from "@modelcontextprotocol/ext-apps";
import { RESOURCE_URI_META_KEY } from "@modelcontextprotocol/ext-apps/server";
import type {
  Icon,
  ScopeChallengeHandler,
  StandardSchemaWithJSON,
  Tool as ListedTool,
  ToolAnnotations,
} from "@modelcontextprotocol/server";
import type * as z from "zod";
import { toStrictSchema } from "../app/strict-schema.ts";
import type { Tool } from "../app/tool.ts";
import { messageOf, OrielError } from "../lib/errors.ts";
import { toPortableSchema } from "./portable-schema.ts";

type Schema = StandardSchemaWithJSON<unknown, Record<string, unknown>> & { json: ListedTool["inputSchema"] };

export interface ToolListing {
  title: string;
  description: string;
  icons?: Icon[];
  inputSchema: Schema;
  outputSchema?: Schema;
  annotations: ToolAnnotations;
  scopeChallenge?: ScopeChallengeHandler;
  _meta: Record<string, unknown>;
}

const VISIBILITY: Record<Tool["kind"], McpUiToolVisibility[]> = {
  both: ["model", "app"],
  model: ["model"],
  app: ["app"],
  gated: ["app"],
};

/** The SDK's registration of `tool`. Create it once: schema conversion would be most of a request's cost. */
export function createToolListing(name: string, tool: Tool, resourceUri?: string): ToolListing {
  const title = tool.title ?? name.replace(/[_-]+/g, " ").replace(/^./, (first) => first.toUpperCase());
  const readOnly = tool.readOnly ?? false;

  return {
    title,
    description: tool.description ?? `${title}. Used by the app's view.`,
    icons: tool.icons,
    inputSchema: toSdkSchema(name, toStrictSchema(tool.input), "input"),
    outputSchema: tool.output && toSdkSchema(name, tool.output, "output"),
    annotations: {
      title,
      readOnlyHint: readOnly,
      destructiveHint: tool.destructive ?? !readOnly,
      idempotentHint: tool.idempotent ?? readOnly,
      openWorldHint: tool.openWorld ?? false,
    },
    _meta: {
      ui: { ...(resourceUri && { resourceUri }), visibility: VISIBILITY[tool.kind] },
      ...(resourceUri && { [RESOURCE_URI_META_KEY]: resourceUri }),
      ...(tool.examples && { "oriel/examples": tool.examples }),
    },
  };
}

/** The `tools/list` entry for `listing`. Over HTTP, the SDK would compute it again for each request. */
export function toListedTool(name: string, listing: ToolListing): ListedTool {
  const { inputSchema, outputSchema, scopeChallenge, ...fields } = listing;

  return { name, ...fields, inputSchema: inputSchema.json, outputSchema: outputSchema?.json };
}

/** Gives the SDK the JSON Schema of `schema` without validation: `callTool` parses input and output, and masks errors. */
function toSdkSchema(name: string, schema: z.ZodType, io: "input" | "output"): Schema {
  try {
    // Arguments and results are always objects, but the schema of a union has no `type`.
    // The cast is from zod's type for a JSON Schema to the SDK's.
    const json = { ...toPortableSchema(schema, io), type: "object" } as Schema["json"];

    return {
      json,
      "~standard": {
        version: 1,
        vendor: "oriel",
        // The SDK has validated the request, so `value` is an object.
        validate: (value) => ({ value: value as Record<string, unknown> }),
        jsonSchema: { input: () => json, output: () => json },
      },
    };
  } catch (error) {
    throw new OrielError(
      "invalid",
      `The ${io} of ${name} cannot be represented as JSON: ${messageOf(error)}. ` +
        "Use JSON's own types, such as z.iso.date() for a date.",
    );
  }
}
