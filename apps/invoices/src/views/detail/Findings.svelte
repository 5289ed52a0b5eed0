<script lang="ts">
  import { FINDING_LABELS } from "../../domain/finding-labels.ts";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import { SEVERITY_TONES } from "../inbox/labels.ts";

  let { invoice, onopen }: { invoice: InvoiceDetail; onopen: (id: string) => void } = $props();

  const SEVERITY_LABELS = { block: "Blocked: ", warning: "Check: ", notice: "" };

  /** Replaces the finding's message, which would repeat the accounts that are listed below it. */
  const CHANGED_ACCOUNT_HINT = "Before approving, call the supplier on a number you already have.";

  const isPending = $derived(invoice.status === "pending");
</script>

{#if invoice.findings.length > 0}
  <ul aria-label="Findings">
    {#each invoice.findings as { code, severity, message, relatedId, knownAccounts }, index (index)}
      <li data-tone={SEVERITY_TONES[severity]}>
        <p>
          <b>{isPending ? SEVERITY_LABELS[severity] : ""}{FINDING_LABELS[code]}.</b>
          {knownAccounts ? CHANGED_ACCOUNT_HINT : message}
        </p>

        {#if knownAccounts}
          <dl>
            <div>
              <dt>Used before</dt>
              {#each knownAccounts as account (account)}<dd>{account}</dd>{/each}
            </div>
            <div>
              <dt>On this invoice</dt>
              <dd>{invoice.account}</dd>
            </div>
          </dl>
        {/if}

        {#if relatedId}
          <button type="button" onclick={() => onopen(relatedId)}>Open the other invoice</button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    font-size: var(--dense);
    list-style: none;
  }

  li {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--tone-soft);
  }

  b {
    color: var(--tone);
    font-weight: 600;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 28px;
    margin: 8px 0 0;
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  button {
    margin-top: 8px;
  }
</style>
