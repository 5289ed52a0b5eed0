import type { Component, Snippet } from "svelte";

/** The exports of a view's Svelte file. */
export interface ViewModule {
  default: Component<Record<string, unknown>>;
  /** Rendered until the result arrives, with the arguments that the model has streamed so far. */
  pending?: Snippet<[Record<string, unknown>]>;
  /** Replaces the default notice for a tool error, so that the view can offer a fix. */
  failed?: Snippet<[{ message: string; input: unknown; call: unknown; host: unknown }]>;
}
