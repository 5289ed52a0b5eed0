<script lang="ts">
  import { messageOf, Notice, PagedRows, Pager, type Format } from "@oriel/view";
  import { formatEventChanges, formatEventTitle } from "../../approval/history-text.ts";
  import { MAX_COMMENT_LENGTH } from "../../domain/limits.ts";
  import type { Inbox } from "../inbox/inbox.svelte.ts";
  import type { Call } from "../shared/tool-types.ts";
  import { restoreFocus } from "../shared/keyboard.ts";
  import { onVersionChange } from "../shared/on-version.svelte.ts";

  let { id, inbox, call, format }: { id: string; inbox: Inbox; call: Call; format: Format } = $props();

  let text = $state("");
  let error = $state<string>();
  let isSending = $state(false);

  const canSend = $derived(text.trim() !== "" && !isSending);
  const events = new PagedRows((range, signal) => call.invoice_history({ ...range, id }, { signal }));

  onVersionChange(
    () => inbox.version,
    () => events.refresh(),
  );

  async function sendComment(): Promise<void> {
    if (!canSend) return;
    [isSending, error] = [true, undefined];

    try {
      inbox.handleChange((await call.add_comment({ id, text })).report);
      text = "";
    } catch (cause) {
      error = messageOf(cause);
    } finally {
      isSending = false;
    }
  }

  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing) void sendComment();
    if (key === "Escape") void restoreFocus();
  }
</script>

<div>
  <h3>Comments and history</h3>

  <div class="comment-input">
    <input
      id="comment"
      aria-label="Comment"
      aria-keyshortcuts="c"
      placeholder="Add a comment"
      autocomplete="off"
      maxlength={MAX_COMMENT_LENGTH}
      bind:value={text}
      {onkeydown}
    />
    <button type="button" aria-disabled={!canSend} onclick={sendComment}>Comment</button>
  </div>

  {#if error}<Notice tone="danger">{error}</Notice>{/if}

  <Pager rows={events} size={20}>
    {#snippet children(page)}
      <ol>
        {#each page as event, index (index)}
          <li>
            <p class="heading">
              <span>{formatEventTitle(event)}</span>
              <time class="muted" datetime={event.at}>{format.dateTime(event.at)}</time>
            </p>
            {#each formatEventChanges(event) as line (line)}<p class="muted">{line}</p>{/each}
            {#if event.note}<p class={event.action === "commented" ? "comment" : "muted"}>
                {event.note}
              </p>{/if}
          </li>
        {/each}
      </ol>
    {/snippet}
  </Pager>
</div>

<style>
  .comment-input {
    display: flex;
    gap: 8px;
    margin-bottom: 10px;
  }

  input {
    flex: 1;
    min-width: 0;
  }

  ol {
    display: grid;
    gap: 8px;
    margin: 0 0 0 3px;
    padding: 0 0 0 14px;
    border-left: 1px solid var(--border);
    font-size: var(--dense);
    list-style: none;
  }

  li {
    position: relative;
  }

  li::before {
    position: absolute;
    top: 6px;
    left: -18px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--border-strong);
    content: "";
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
  }

  .comment {
    width: fit-content;
    margin-top: 2px;
    padding: 4px 10px;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
</style>
