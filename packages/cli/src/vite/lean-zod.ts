import type { Plugin } from "vite";
import { SDK_APP_MODULE } from "./partial-style-variables.ts";

const JSON_SCHEMA_STUBS = `
const createToJSONSchemaMethod = () => () => {
  throw new Error("In a view, call z.toJSONSchema(schema) instead of the schema's own method.");
};
const createStandardJSONSchemaMethod = createToJSONSchemaMethod;`;

/** A `.describe()` call with one string literal. */
const DESCRIBE_CALL = /\.describe\((["'`])(?:\\.|(?!\1)[^\\])*\1\)/g;

/** Unlinks zod's schemas from its JSON Schema generator, so that the bundler drops it unless `z.toJSONSchema` is used. */
export function stripJsonSchemaGenerator(zodSource: string): string {
  return zodSource
    .replace(/^ +inst\._zod\.processJSONSchema = .*;$/gm, "")
    .replace(/^import .* from "\.\.\/core\/to-json-schema\.js";$/m, JSON_SCHEMA_STUBS);
}

/** Removes the field descriptions from the SDK's message schemas. They have no effect on validation. */
export function stripDescriptions(sdkSource: string): string {
  return sdkSource.replace(DESCRIBE_CALL, "");
}

/** Plugins that remove the documentation-only parts of zod and the SDK from a view: a tenth of the smallest view. */
export function createLeanZodPlugins(): Plugin[] {
  return [
    {
      name: "oriel:strip-json-schema-generator",
      transform: { filter: { id: /\/zod\/v4\/classic\/schemas\.js$/ }, handler: stripJsonSchemaGenerator },
    },
    {
      name: "oriel:strip-descriptions",
      transform: {
        filter: { id: SDK_APP_MODULE },
        handler: stripDescriptions,
      },
    },
  ];
}
