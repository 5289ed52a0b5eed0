<!--
@component Shows the server's summary of a gated action, and commits it when the user clicks the confirm button.

```svelte
{#if proposal}<Confirm {proposal} ondone={reload} oncancel={() => (proposal = undefined)} />{/if}
```
-->
<script lang="ts" generics="Outcome">
  import type { EffectReport, EffectState } from "@oriel/core";
  import { CallError, messageOf } from "../lib/errors.ts";
  import { getHost } from "../lib/context.ts";
  import type { Proposal } from "../lib/types.ts";
  import Buttons from "./Buttons.svelte";
  import SelectableCode from "./SelectableCode.svelte";
  import Loading from "./Loading.svelte";
  import Notice from "./Notice.svelte";
  import ActionSummary from "./ActionSummary.svelte";

  interface Props {
    /** The result of calling a gated tool. */
    proposal: Promise<Proposal<Outcome>>;
    /** Called with the `outcome` after the commit. If it declares no `effect` parameter, a failed or unfinished effect is shown first. */
    ondone: (
      outcome: Outcome,
      effect: EffectState | undefined,
      details: Omit<EffectReport, "effect">,
    ) => void;
    /** Called by the cancel button and by Escape. */
    oncancel: () => void;
    /** Creates a new proposal. If set, the dialog is the whole view: it does not take focus, and Escape does not cancel. */
    onretry?: () => void;
    /** The label of the cancel button. */
    cancel?: string;
  }

  let { proposal, ondone, oncancel, onretry, cancel = "Cancel" }: Props = $props();

  interface CommitState {
    proposal: unknown;
    isBusy?: boolean;
    isWaitingForPasskey?: boolean;
    errorMessage?: string;
    isRejected?: boolean;
    isOutcomeUnknown?: boolean;
    /** Set while the panel shows that the commit's effect did not succeed. */
    committed?: Committed;
  }

  type Committed = { outcome: Outcome } & EffectReport;

  let commitState: CommitState = $derived({ proposal });

  const host = getHost();
  const unmountController = new AbortController();
  $effect(() => () => unmountController.abort());

  // A commit in flight cannot be cancelled, but waiting for the passkey page can.
  const isCommitting = $derived(commitState.isBusy && !commitState.isWaitingForPasskey);

  async function commit(loadedProposal: Proposal<Outcome>): Promise<void> {
    if (loadedProposal.page && !commitState.isRejected && !commitState.isOutcomeUnknown)
      void host.openLink(loadedProposal.page.url);
    if (commitState.isBusy || commitState.isRejected) return;
    commitState = { proposal, isBusy: true, isWaitingForPasskey: Boolean(loadedProposal.page) };

    let committed: Committed;

    try {
      committed = await loadedProposal.commit(unmountController.signal);
    } catch (error) {
      const isOutcomeUnknown = error instanceof CallError && error.code === "outcome_unknown";
      commitState = {
        proposal,
        errorMessage: messageOf(error),
        isRejected: isRejection(error),
        isOutcomeUnknown,
      };
      return;
    }

    // A handler that does not declare the `effect` parameter would present a failed effect as a success.
    const isUnreported = committed.effect !== undefined && committed.effect !== "done" && ondone.length < 2;

    if (isUnreported) commitState = { proposal, committed };
    else finish(committed);
  }

  function finish({ outcome, effect, effectResult, effectError }: Committed): void {
    ondone(outcome, effect, { effectResult, effectError });
  }

  /** Whether the server rejected the ticket permanently. Other errors can be retried. */
  function isRejection(error: unknown): boolean {
    return error instanceof CallError && (error.code === "conflict" || error.code === "forbidden");
  }

  function getButtonLabel({ page, summary }: Proposal<Outcome>): string {
    if (commitState.committed) return "Continue";
    if (commitState.isOutcomeUnknown) return "Check again";

    return page ? "Continue with a passkey" : summary.confirm;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || onretry || isCommitting) return;

    event.stopPropagation();
    if (commitState.committed) finish(commitState.committed);
    else oncancel();
  }
</script>

<!-- The dialog gets the focus, not its button, so that a held key cannot confirm. -->
<div
  class="confirm"
  role="dialog"
  aria-label="Confirm"
  tabindex="-1"
  {onkeydown}
  {@attach (panel) => (onretry ? undefined : panel.focus())}
>
  {#await proposal}
    <Loading words="Preparing the summary…" />
  {:then loadedProposal}
    <ActionSummary summary={loadedProposal.summary} />

    {#if commitState.committed?.effect === "failed"}
      <Notice tone="danger">
        Confirmed, but the follow-up step failed: {commitState.committed.effectError}
      </Notice>
    {:else if commitState.committed}
      <Notice tone="warning">Confirmed, but the follow-up step has not reported a result.</Notice>
    {:else if commitState.errorMessage}
      <Notice
        tone={commitState.isOutcomeUnknown ? "warning" : "danger"}
        action="Start again"
        onaction={commitState.isRejected ? onretry : undefined}
      >
        {commitState.errorMessage}
      </Notice>
    {:else if loadedProposal.page && commitState.isWaitingForPasskey}
      <Notice tone="info">
        Waiting for your passkey. If no page opened, go to <SelectableCode text={loadedProposal.page.url} />
      </Notice>
    {:else if loadedProposal.page}
      <Notice tone={loadedProposal.page.enrolment ? "warning" : "info"}>
        This is confirmed with a passkey, on a page that opens in your browser.
        {#each loadedProposal.page.enrolment?.split("`") ?? [] as text, index (index)}
          {#if index % 2}<SelectableCode {text} />{:else}{text}{/if}
        {/each}
      </Notice>
    {/if}

    <Buttons end>
      {#if !commitState.committed}
        <button type="button" disabled={isCommitting} onclick={() => oncancel()}>
          {commitState.isOutcomeUnknown && !onretry ? "Close" : cancel}
        </button>
      {/if}
      <button
        type="button"
        class={["primary", { danger: loadedProposal.summary.danger && !commitState.committed }]}
        aria-disabled={isCommitting || commitState.isRejected}
        onclick={(event) =>
          event.detail < 2 &&
          (commitState.committed ? finish(commitState.committed) : commit(loadedProposal))}
      >
        {getButtonLabel(loadedProposal)}
      </button>
    </Buttons>
  {:catch error}
    <Notice tone="danger" action={onretry ? "Try again" : "Back"} onaction={onretry ?? oncancel}>
      {messageOf(error)}
    </Notice>
  {/await}
</div>

<style>
  .confirm {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: 100%;
    max-width: 760px;
    min-height: 0;
    margin-inline: auto;
    outline: none;
  }
</style>
