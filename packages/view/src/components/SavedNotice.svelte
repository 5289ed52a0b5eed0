<!-- @component Offers `file` (from `files.save`) as a download, and shows its link or path for hosts without downloads. `ondismiss` adds a Dismiss button. -->
<script lang="ts">
  import type { SavedFile } from "@oriel/core";
  import { untrack } from "svelte";
  import { messageOf } from "../lib/errors.ts";
  import { getCall, getHost } from "../lib/context.ts";
  import { downloadSavedFile, type BuiltInCalls } from "../lib/transfer.ts";
  import Buttons from "./Buttons.svelte";
  import SelectableCode from "./SelectableCode.svelte";
  import Notice from "./Notice.svelte";

  /** A download passes through the host as one message. */
  const MAX_DOWNLOAD_BYTES = 25_000_000;

  const MIME_TYPES: Record<string, string> = {
    csv: "text/csv",
    pdf: "application/pdf",
    xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    xml: "application/xml",
  };

  let { file, ondismiss }: { file: SavedFile; ondismiss?: () => void } = $props();

  const host = getHost();
  // The server adds these tools to every app that has views.
  const call = getCall() as BuiltInCalls;

  // Downloads once per `fileId`, even if the parent passes a new object for the same file.
  const fileId = $derived(file.fileId);
  const statusMessage = $derived(fileId ? untrack(() => offerDownload(file)) : "");

  // A result that an earlier release stored has no `expiresAt`.
  const expiry = $derived(file.expiresAt && host.format.dateTime(file.expiresAt));

  async function offerDownload(savedFile: SavedFile): Promise<string> {
    if (savedFile.bytes > MAX_DOWNLOAD_BYTES) return `${savedFile.name} is too large to download here.`;

    try {
      const mimeType =
        MIME_TYPES[savedFile.name.split(".").pop()?.toLowerCase() ?? ""] ?? "application/octet-stream";
      const isAccepted = await host.download({
        name: savedFile.name,
        mimeType,
        content: await downloadSavedFile(call, savedFile),
      });

      return isAccepted
        ? `${savedFile.name} was offered as a download.`
        : `This host did not download ${savedFile.name}.`;
    } catch (error) {
      return `${savedFile.name} could not be downloaded: ${messageOf(error)}`;
    }
  }
</script>

<Notice tone="info" action="Dismiss" onaction={file.url ? undefined : ondismiss}>
  {#await statusMessage}Preparing {file.name}…{:then message}{message}{/await}
  {#if file.url}
    {const url = $derived(file.url)}
    For a short while it is at <SelectableCode text={url} />
    {#if expiry}<div>The server deletes its copy after {expiry}.</div>{/if}
    <Buttons>
      <button type="button" onclick={() => host.openLink(url)}>Open the link</button>
      {#if ondismiss}<button type="button" onclick={() => ondismiss()}>Dismiss</button>{/if}
    </Buttons>
  {:else}
    It is saved at <SelectableCode text={file.path} />
    {#if expiry}<div>It is deleted after {expiry}, unless you edit or move it.</div>{/if}
  {/if}
</Notice>
