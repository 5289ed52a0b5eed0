import type { McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import { HOST_INFO } from "../protocol/client.ts";
import type { ChatEnvironment } from "./bridge.ts";
import { getStyleVariables } from "./theme.ts";

/** Returns the host context that all views of a chat share: browser defaults, overridden by `context`. */
export function getSharedContext({ context, quirks }: ChatEnvironment): McpUiHostContext {
  const theme = context.theme ?? "light";

  return {
    theme,
    styles: { variables: getStyleVariables(theme) },
    availableDisplayModes: quirks.noFullscreen ? ["inline"] : ["inline", "fullscreen", "pip"],
    locale: navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    userAgent: `${HOST_INFO.name}/${HOST_INFO.version}`,
    platform: "web",
    deviceCapabilities: {
      touch: matchMedia("(pointer: coarse)").matches,
      hover: !matchMedia("(pointer: coarse)").matches,
    },
    safeAreaInsets: { top: 0, right: 0, bottom: 0, left: 0 },
    ...context,
  };
}
