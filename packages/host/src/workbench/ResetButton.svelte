<script lang="ts">
  import { getErrorMessage } from "../protocol/text.ts";

  let { reset }: { reset: () => Promise<void> } = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let isResetting = $state(false);
  let errorMessage = $state("");

  async function confirmReset(): Promise<void> {
    isResetting = true;
    errorMessage = "";

    try {
      await reset();
      dialog.close();
    } catch (error) {
      errorMessage = getErrorMessage(error);
    } finally {
      isResetting = false;
    }
  }
</script>

<button class="quiet" onclick={() => dialog.showModal()}>Reset demo data</button>

<dialog bind:this={dialog} aria-labelledby={id} onclose={() => (errorMessage = "")}>
  <h2 {id}>Reset the demo data?</h2>
  <p class="muted">
    This deletes what every app has stored while running here, and clears the conversations.
  </p>
  {#if errorMessage}<p class="notice danger" role="alert">The reset failed: {errorMessage}</p>{/if}

  <div>
    <button disabled={isResetting} onclick={() => dialog.close()}>Keep it</button>
    <button class="danger" disabled={isResetting} onclick={confirmReset}>
      {isResetting ? "Resetting…" : "Delete demo data"}
    </button>
  </div>
</dialog>

<style>
  dialog {
    width: 420px;
    padding: 24px;
    border: 1px solid var(--color-border-primary);
    border-radius: 16px;
    background: var(--color-background-primary);
    box-shadow: var(--shadow-lg);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 40%);
  }

  h2 {
    font-size: 17px;
  }

  p {
    margin-top: 8px;
  }

  div {
    display: flex;
    justify-content: end;
    gap: 8px;
    margin-top: 20px;
  }
</style>
