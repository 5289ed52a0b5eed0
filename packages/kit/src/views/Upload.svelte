<script lang="ts">
  import { DropZone, FileDrop, Header, messageOf, Notice, PagedRows, Pager, type Upload } from "@oriel/view";
  import { untrack } from "svelte";
  import type { UploadTools } from "../upload/upload.ts";
  import { createRoleCalls, type KitProps } from "./shared/calls.ts";

  const props: KitProps<UploadTools> = $props();
  const { data, call, host } = untrack(() => props);

  const tools = createRoleCalls<UploadTools>(call, data.tool);
  const files = new PagedRows((range, signal) => tools.files(range, { signal }));

  const extensionList = new Intl.ListFormat("en", { type: "disjunction" }).format(data.accept);

  let errors = $state<string[]>([]);

  async function applyChanges(steps: (() => Promise<unknown>)[]): Promise<void> {
    errors = [];
    for (const step of steps) await step().catch((error: unknown) => errors.push(messageOf(error)));

    files.refresh();
    host.tellModel("The person has changed their uploads. Use list_uploads to see them.");
  }

  const onupload = ({ paths }: Upload): Promise<void> =>
    applyChanges(paths.map((path) => () => tools.keep({ path })));

  function formatSize(bytes: number): string {
    const [unit, size] = bytes < 1e6 ? ["kilobyte", Math.max(0.1, bytes / 1e3)] : ["megabyte", bytes / 1e6];

    return host.format.number(size, { style: "unit", unit, maximumFractionDigits: 1 });
  }
</script>

<FileDrop accept={data.accept} multiple {onupload}>
  {#snippet children(choose)}
    <section>
      <Header title={data.title} />

      <DropZone action="Choose files" onaction={choose}>Drop {extensionList} files here.</DropZone>

      {#each errors.slice(0, 3) as error, index (index)}<Notice tone="danger">{error}</Notice>{/each}
      {#if errors.length > 3}<Notice tone="danger">{errors.length - 3} more were not kept.</Notice>{/if}

      <div hidden={files.total === 0}>
        <Pager rows={files} size={6}>
          {#snippet children(page)}
            <ul>
              {#each page as { id, name, bytes } (id)}
                <li>
                  <span class="name ellipsis">{name}</span>
                  <span class="muted numeric">{formatSize(bytes)}</span>
                  <button
                    type="button"
                    class="quiet"
                    aria-label="Remove {name}"
                    onclick={() => applyChanges([() => tools.remove({ id })])}
                  >
                    Remove
                  </button>
                </li>
              {/each}
            </ul>
          {/snippet}
        </Pager>
      </div>
    </section>
  {/snippet}
</FileDrop>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 2px 0;
    white-space: nowrap;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  .name {
    flex: 1;
  }
</style>
