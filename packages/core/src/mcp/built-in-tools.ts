import type { App } from "../app/app.ts";
import type { Tool } from "../app/tool.ts";
import { createRecallTool } from "./result-recovery.ts";
import { createDownloadTool } from "../files/saved-files.ts";
import { createUploadTool } from "../files/upload-tool.ts";
import type { BuiltInTool } from "../lib/wire.ts";

export function getAllTools(app: App): Record<string, Tool> {
  return { ...app.tools, ...createBuiltInTools(app) };
}

/** The app tools that the view runtime and its components call. */
function createBuiltInTools(app: App): Partial<Record<BuiltInTool, Tool>> {
  const tools = Object.values(app.tools);
  if (!tools.some((tool) => tool.view)) return {};

  const uploadOwners = [app, ...tools, ...tools.flatMap(({ mountedApp }) => mountedApp?.app ?? [])];
  const maxBytes = Math.max(...uploadOwners.map(({ uploads }) => uploads?.maxBytes ?? 0));

  return {
    oriel_recall: createRecallTool(app),
    oriel_download: createDownloadTool(),
    ...(maxBytes > 0 && { oriel_upload: createUploadTool(maxBytes) }),
  };
}
