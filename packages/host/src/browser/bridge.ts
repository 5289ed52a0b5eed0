import type { EmbeddedResource, Progress, ResourceLink } from "@modelcontextprotocol/client";
import {
  AppBridge,
  type McpUiHostCapabilities,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { HOST_INFO } from "../protocol/client.ts";
import type { Connection } from "./connection.ts";
import type { Download, Listeners } from "./events.ts";
import { getContentText } from "../protocol/text.ts";
import { omitResultFields, type Quirks } from "./quirks.ts";

const MAX_VIEW_STATE_BYTES = 64 * 1024;

/** What a view needs from its chat. Fields are read at each use, so the chat can reconnect without remounting views. */
export interface ChatEnvironment {
  readonly connection: Connection;
  readonly sandboxOrigin: string;
  readonly quirks: Quirks;
  readonly listeners: Listeners;
  /** Overrides for the default host context. */
  readonly context: McpUiHostContext;
}

/** Creates the bridge that handles a view's requests. `View` adds the size, display mode and view state handlers. */
export function createBridge(chat: ChatEnvironment, hostContext: McpUiHostContext): AppBridge {
  const { listeners, quirks } = chat;

  // Given a client, AppBridge would forward calls without checking visibility, and without their progress.
  const bridge = new AppBridge(null, HOST_INFO, getCapabilities(quirks), { hostContext });

  bridge.oncalltool = async ({ name, arguments: args = {}, _meta }, { mcpReq }) => {
    const call = { name, arguments: args };
    listeners.toolCall(call);

    const progressToken = _meta?.progressToken;
    const onprogress =
      progressToken === undefined
        ? undefined
        : (progress: Progress): void =>
            void mcpReq.notify({ method: "notifications/progress", params: { ...progress, progressToken } });

    const result = await chat.connection.call("app", call, { signal: mcpReq.signal, onprogress });
    return omitResultFields(result, quirks.dropReplyMeta && "_meta");
  };

  bridge.onlistresources = (_params, { mcpReq }) =>
    chat.connection.client.listResources(undefined, { signal: mcpReq.signal });

  bridge.onreadresource = ({ uri }, { mcpReq }) =>
    chat.connection.client.readResource({ uri }, { signal: mcpReq.signal });

  bridge.addEventListener("loggingmessage", ({ level, data }) => listeners.log({ level, data }));

  bridge.onmessage = ({ content }) => {
    listeners.message(getContentText(content));
    return Promise.resolve({});
  };

  bridge.onopenlink = ({ url }) => {
    const isHttpUrl = URL.canParse(url) && ["http:", "https:"].includes(new URL(url).protocol);
    if (isHttpUrl) listeners.link(url);

    return Promise.resolve(isHttpUrl ? {} : { isError: true });
  };

  if (!quirks.noModelContext) {
    bridge.onupdatemodelcontext = ({ content, structuredContent }) => {
      const texts = [getContentText(content), structuredContent && JSON.stringify(structuredContent)];
      listeners.modelContext(texts.filter(Boolean).join("\n"));

      return Promise.resolve({});
    };
  }

  if (!quirks.noDownloads) {
    bridge.ondownloadfile = async ({ contents }) => {
      const files = await Promise.all(contents.map((content) => toDownload(content, chat.connection)));
      for (const file of files) listeners.download(file);

      return {};
    };
  }

  return bridge;
}

function getCapabilities(quirks: Quirks): McpUiHostCapabilities {
  if (quirks.underDeclared) return {};

  return {
    serverTools: {},
    serverResources: {},
    openLinks: {},
    logging: {},
    message: { text: {} },
    ...(!quirks.noDownloads && { downloadFile: {} }),
    ...(!quirks.noModelContext && { updateModelContext: { text: {}, structuredContent: {} } }),
    ...(!quirks.noViewState && { viewState: { maxBytes: MAX_VIEW_STATE_BYTES } }),
  };
}

/** Reads a resource link from the view's own server. Fetching its URI would bypass the view's CSP. */
async function toDownload(
  content: EmbeddedResource | ResourceLink,
  { client }: Connection,
): Promise<Download> {
  const resource =
    content.type === "resource"
      ? content.resource
      : (await client.readResource({ uri: content.uri })).contents[0];
  if (!resource) throw new Error("The linked resource has no contents.");

  // Views do not always percent-encode the name, so a lone percent sign is left unchanged.
  const name = (resource.uri.split("/").at(-1) || "download").replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  const mimeType = resource.mimeType ?? "application/octet-stream";

  return "text" in resource
    ? { name, mimeType, text: resource.text }
    : { name, mimeType, blob: resource.blob };
}
