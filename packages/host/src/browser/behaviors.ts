import type { Quirks } from "./quirks.ts";

export type BehaviorName =
  | "dropsResult"
  | "replaysNothing"
  | "remounts"
  | "opaqueOrigin"
  | "noDownloads"
  | "noModelContext"
  | "textOnly";

interface Behavior {
  label: string;
  /** One sentence that describes what such a host does. */
  description: string;
  quirks: Quirks;
}

/** The host behaviors that the workbench and the check can simulate. */
export const BEHAVIORS: Record<BehaviorName, Behavior> = {
  dropsResult: {
    label: "Drops result data",
    description: "The result reaches the view without structuredContent and _meta.",
    quirks: { dropResult: true },
  },
  replaysNothing: {
    label: "Replays nothing",
    description: "After a reload, the view gets neither input nor result.",
    quirks: { noReplay: true },
  },
  remounts: {
    label: "Remounts",
    description: "The view is loaded again once it has its result.",
    quirks: {},
  },
  opaqueOrigin: {
    label: "Opaque origin",
    description: "The view has no origin of its own, so storage and cookies throw.",
    quirks: { opaqueOrigin: true },
  },
  noDownloads: {
    label: "No downloads",
    description: "The host refuses downloadFile.",
    quirks: { noDownloads: true },
  },
  noModelContext: {
    label: "No context updates",
    description: "The host refuses updateModelContext.",
    quirks: { noModelContext: true },
  },
  textOnly: {
    label: "Text only",
    description: "The host declares no MCP Apps support, and shows only the text.",
    quirks: {},
  },
};

// `Object.keys` widens the keys to `string`.
export const BEHAVIOR_NAMES = Object.keys(BEHAVIORS) as BehaviorName[];

/** Merges the quirks of the behaviors in `names`. */
export function getQuirks(names: BehaviorName[]): Quirks {
  return names.reduce<Quirks>((quirks, name) => ({ ...quirks, ...BEHAVIORS[name].quirks }), {});
}
