<script lang="ts">
  import { type Format } from "@oriel/view";
  import { formatFieldChange } from "../../domain/editable-fields.ts";
  import type { InboxList } from "../../domain/status.ts";
  import type { InboxRow } from "../../presenters/view-data.ts";
  import Row from "../shared/Row.svelte";
  import Checkbox from "../shared/Checkbox.svelte";
  import type { Inbox } from "./inbox.svelte.ts";
  import { getRowBadge, getInitials } from "./labels.ts";

  let { row, list, inbox, format }: { row: InboxRow; list: InboxList; inbox: Inbox; format: Format } =
    $props();

  const badge = $derived(list === "proposed" ? undefined : getRowBadge(row));
  const selected = $derived(inbox.selected.has(row.id));

  const statusDetail = $derived.by(() => {
    if (list === "proposed") return row.proposed.map(formatFieldChange).join(" · ");
    if (row.hold) return row.hold.reason;
    if (row.decision) return row.decision.reason ?? `by ${row.decision.by}`;
    if (list === "pending" && row.waitingFor.length > 0) return `waits for ${row.waitingFor.join(", ")}`;

    return row.dueDate && `due ${format.date(row.dueDate)}`;
  });
</script>

<Row
  title={row.supplierName}
  subtitle={[row.number, statusDetail, row.costCode].filter(Boolean).join(" · ")}
  initials={getInitials(row.supplierName)}
  {badge}
  amount={format.money(row.amount, row.currency)}
  {selected}
  current={inbox.openId === row.id}
  onclick={() => inbox.openInvoice(row.id)}
>
  {#snippet before()}
    <Checkbox checked={selected} aria-keyshortcuts="x" onchange={() => inbox.toggleSelection(row)}>
      <span class="visually-hidden">Select {row.number} from {row.supplierName}</span>
    </Checkbox>
  {/snippet}
</Row>
