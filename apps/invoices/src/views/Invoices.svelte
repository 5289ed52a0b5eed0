<script lang="ts">
  import { Confirm, inlineRoom, type ViewProps } from "@oriel/view";
  import { innerWidth } from "svelte/reactivity/window";
  import type app from "../app.ts";
  import Detail from "./detail/Detail.svelte";
  import Toolbar from "./inbox/Toolbar.svelte";
  import { Inbox } from "./inbox/inbox.svelte.ts";
  import { createShortcutHandler } from "./shared/keyboard.ts";
  import TabPanel from "./inbox/TabPanel.svelte";
  import TextPrompt from "./inbox/TextPrompt.svelte";
  import ImportDrop from "./import/ImportDrop.svelte";

  /** From this width, fullscreen shows the open invoice beside the list. */
  const MIN_SPLIT_WIDTH = 900;

  /** This many invoices fill an inline view, so it takes its full height while they load. */
  const FULL_HEIGHT_ROW_COUNT = 7;

  let { data, call, host }: ViewProps<typeof app, "import_invoices" | "review_invoices" | "review_payments"> =
    $props();

  const inbox = $derived(new Inbox(data, call, host));
  const { step } = $derived(inbox.actions);

  // Uses the window's width, since measuring an element whose height depends on it causes a ResizeObserver loop.
  const width = $derived(innerWidth.current ?? 0);
  const split = $derived(host.fills && width >= MIN_SPLIT_WIDTH);

  const reservesHeight = $derived(
    "matching" in data &&
      data.matching >= FULL_HEIGHT_ROW_COUNT &&
      !host.fills &&
      !inbox.overview &&
      !inbox.rows.error,
  );

  const onkeydown = createShortcutHandler({ "/": () => document.getElementById("search")?.focus() });
</script>

<svelte:window onfocus={() => inbox.refreshIfIdle()} {onkeydown} />

<ImportDrop {call} {host} onimported={(outcome) => inbox.handleImport(outcome)}>
  {#snippet children(openFilePicker)}
    <div
      class={["inbox", { fills: host.fills }]}
      style:min-height={reservesHeight ? `${inlineRoom(host)}px` : undefined}
    >
      <!-- Hidden instead of unmounted, to keep the page, typed text and focus. -->
      <div class="panes" hidden={step !== undefined}>
        <div class="pane" hidden={inbox.openId !== undefined && !split}>
          <Toolbar {inbox} onadd={openFilePicker} />
          <TabPanel {inbox} {call} {host} {width} onadd={openFilePicker} />
        </div>

        {#if inbox.openId}
          <div class={["pane", { beside: split }]}>
            {#key inbox.openId}
              <Detail id={inbox.openId} {inbox} {call} {host} {split} />
            {/key}
          </div>
        {/if}
      </div>

      {#if step?.name === "prompt"}
        <TextPrompt {step} actions={inbox.actions} />
      {:else if step}
        <Confirm
          proposal={step.proposal}
          ondone={(outcome) => inbox.actions.finish(outcome)}
          oncancel={() => inbox.actions.cancel()}
        />
      {/if}
    </div>
  {/snippet}
</ImportDrop>

<style>
  .inbox,
  .pane {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .fills {
    flex: 1;
    width: 100%;
    max-width: 1600px;
    margin-inline: auto;
  }

  .panes {
    display: flex;
    flex: 1;
    gap: 20px;
    min-height: 0;
  }

  .pane {
    flex: 2;
    container-type: inline-size;
  }

  .beside {
    flex: 3;
    padding-left: 20px;
    border-left: 1px solid var(--border);
  }

  [hidden] {
    display: none;
  }
</style>
