import type { Plugin } from "vite";

/** Matches the module of the SDK's `App`. */
export const SDK_APP_MODULE = /\/@modelcontextprotocol\/ext-apps\/dist\/src\/app\.js$/;

const PATCH = `
import { McpUiHostStylesSchema as hostStylesSchema } from "./app.js";
Object.assign(hostStylesSchema.shape.variables.unwrap().def, { partial: true });`;

/**
 * A host may send any subset of the style variables, but with zod 4.7 the SDK's record schema requires all of them and
 * rejects the handshake or context change. This plugin makes it a partial record, in Svelte and plain HTML views.
 */
export const partialStyleVariablesPlugin = {
  name: "oriel:partial-style-variables",
  transform: { filter: { id: SDK_APP_MODULE }, handler: (code: string) => code + PATCH },
} satisfies Plugin;
