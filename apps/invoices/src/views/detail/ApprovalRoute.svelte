<script lang="ts">
  import { Icon, ICONS } from "@oriel/view";
  import type { Route } from "../../domain/policy/route.ts";
  import { getOpenSlots, type RouteStep } from "../../domain/policy/step-assignment.ts";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";

  let { invoice, route }: { invoice: InvoiceDetail; route: Route } = $props();

  // Importing the functions of route.ts would add the decimal and currency libraries to the view's bundle.
  const isComplete = (step: RouteStep): boolean => getOpenSlots(step).length === 0;
  const currentStep = $derived(
    invoice.status === "pending" ? route.find((step) => !isComplete(step)) : undefined,
  );

  function formatStepStatus(step: RouteStep): string {
    const approvedBy = step.approvals.map(({ by }) => by);
    const remainingApprovers = step.approvers
      .filter((name) => !approvedBy.includes(name))
      .join(step.needs === "all" ? " and " : " or ");

    return [
      approvedBy.length > 0 && `Approved by ${approvedBy.join(", ")}`,
      !isComplete(step) && `${step === currentStep ? "Waiting for" : "Needs"} ${remainingApprovers}`,
    ]
      .filter(Boolean)
      .join(". ");
  }
</script>

<div>
  <h3>Approval route{invoice.round > 1 ? `, round ${invoice.round}` : ""}</h3>

  <ol>
    {#each route as step, index (index)}
      <li
        data-tone={isComplete(step) ? "success" : step === currentStep ? "info" : "neutral"}
        aria-current={step === currentStep && "step"}
      >
        <span class="step-marker" aria-hidden="true">
          {#if isComplete(step)}<Icon path={ICONS.tick} />{:else}{index + 1}{/if}
        </span>
        <p><b>{step.name}</b> <span class="muted">{formatStepStatus(step)}</span></p>
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 24px;
    margin: 0;
    padding: 0;
    font-size: var(--dense);
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .step-marker {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--tone-soft);
    color: var(--tone);
    font-weight: 600;
  }

  b {
    display: block;
    font-weight: 500;
    line-height: 1.2;
  }
</style>
