import type { AuthInfo, ScopeChallengeHandler } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { App } from "../app/app.ts";
import type { Tool } from "../app/tool.ts";

const RecallParams = z.object({ arguments: z.object({ tool: z.string() }) });

function getRequiredScope(app: App, tool: Tool): string {
  return tool.scope ?? `${app.name}:${tool.gated ? "confirm" : tool.readOnly ? "read" : "write"}`;
}

export function getScopes(app: App, tools: Tool[]): string[] {
  return [...new Set(tools.map((tool) => getRequiredScope(app, tool)))].sort();
}

export function createScopeChallenge(app: App, name: string, tool: Tool): ScopeChallengeHandler {
  return ({ request, authInfo }) => {
    if (!authInfo) return undefined;

    // `oriel_recall` reruns a tool or returns its cached result, so it needs that tool's scope.
    const recalledToolName =
      name === "oriel_recall" ? RecallParams.safeParse(request.params).data?.arguments.tool : undefined;
    const requiredScope = getRequiredScope(app, (recalledToolName && app.tools[recalledToolName]) || tool);
    if (authInfo.scopes.includes(requiredScope)) return undefined;

    // A client may request exactly the scopes in the challenge, so it includes those already granted.
    const appScopes = getScopes(app, Object.values(app.tools));
    const grantedScopes = authInfo.scopes.filter(
      (scope) => appScopes.includes(scope) || scope.startsWith(`${app.name}:`),
    );

    return {
      scopes: [requiredScope, ...grantedScopes],
      errorDescription: `${name} needs the scope ${requiredScope}`,
    };
  };
}

/** The user of a verified access token. */
export function getSignedInUser(authInfo: AuthInfo | undefined): string | undefined {
  const user = authInfo?.extra?.user;

  return typeof user === "string" ? user : undefined;
}
