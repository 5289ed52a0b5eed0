<!-- @component The root of every view. Mounts `view` once `session` has the tool result, and shows the other states itself. -->
<script lang="ts">
  import "../base.css";
  import Notice from "../components/Notice.svelte";
  import { messageOf } from "../lib/errors.ts";
  import { setCall, setHost } from "../lib/context.ts";
  import { observeContentSize, syncHostStyles } from "./document.svelte.ts";
  import type { Session } from "./session.svelte.ts";
  import type { ViewModule } from "./view-module.ts";

  let { view, session }: { view: ViewModule; session: Session } = $props();

  // svelte-ignore state_referenced_locally
  const { host, resultLoader, instances, call, bridge } = session;
  const status = $derived(resultLoader.status);

  setHost(host);
  setCall(call);
  syncHostStyles(host);

  function activateInstance(): void {
    instances.activate();
    void host.sendModelContext();
  }
</script>

<main
  data-fills={host.fills || undefined}
  {@attach (content) =>
    session.state === "connected" ? observeContentSize(content, host, bridge) : undefined}
>
  {#if session.state === "ended"}
    <p class="muted">This view is closed.</p>
  {:else if status.name === "ready"}
    {#if instances.isSuperseded}
      <Notice action="Use this one" onaction={activateInstance}>A newer copy of this view is open.</Notice>
    {/if}

    <div class="view" inert={instances.isSuperseded}>
      {#key status.key}
        <svelte:boundary onerror={(error) => host.log("error", messageOf(error))}>
          <view.default data={status.data} input={status.input} {call} {host} />

          {#snippet failed(error, reset)}
            <Notice tone="danger" action="Try again" onaction={reset}>
              This view hit an error: {messageOf(error)}
            </Notice>
          {/snippet}
        </svelte:boundary>
      {/key}
    </div>
  {:else if status.name === "failed" && view.failed && !status.retry}
    <div class="view">
      {@render view.failed({ message: status.message, input: resultLoader.input, call, host })}
    </div>
  {:else if status.name === "failed"}
    <Notice tone="danger" action="Try again" onaction={status.retry}>{status.message}</Notice>
  {:else if status.name === "cancelled"}
    <Notice>The call was cancelled{status.reason ? `: ${status.reason}` : "."}</Notice>
  {:else if status.isOverdue && resultLoader.input}
    <Notice action="Look for it" onaction={() => resultLoader.fetchResult()}>
      Still waiting for the result.
    </Notice>
  {:else if status.isOverdue && !resultLoader.partialInput}
    <Notice>
      The host has sent this view nothing to show. If that lasts, ask the assistant to show it again.
    </Notice>
  {:else if view.pending}
    {@render view.pending(resultLoader.input ?? resultLoader.partialInput ?? {})}
  {:else}
    <p class="muted" role="status">Loading…</p>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: calc(12px + var(--safe-top)) calc(12px + var(--safe-right)) calc(12px + var(--safe-bottom))
      calc(12px + var(--safe-left));
  }

  [data-fills] {
    height: 100%;
  }

  [data-fills] .view {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  [inert] {
    opacity: 0.5;
  }
</style>
