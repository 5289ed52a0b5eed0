import "./bridge.ts";
import type { ViewConfig } from "@oriel/core";
import { mount } from "svelte";
import { Session } from "./session.svelte.ts";
import Shell from "./Shell.svelte";
import type { ViewModule } from "./view-module.ts";

/** Connects to the host and mounts `view`, the module of a Svelte view. The entry file from `oriel build` calls it. */
export function start(view: ViewModule): void {
  const config = document.querySelector<HTMLMetaElement>("meta[name=oriel]")?.content;

  if (!config || window.parent === window) {
    document.body.textContent =
      "This is the view of an MCP App. It opens inside a host, such as the workbench.";
    return;
  }

  // @oriel/core serializes this from a `ViewConfig`.
  const session = new Session(JSON.parse(config) as ViewConfig);

  void session.connect();
  mount(Shell, { target: document.body, props: { view, session } });
}
