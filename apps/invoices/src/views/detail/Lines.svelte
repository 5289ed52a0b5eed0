<script lang="ts">
  import { PagedRows, Pager, type Format } from "@oriel/view";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import type { Call } from "../shared/tool-types.ts";

  let { id, invoice, call, format }: { id: string; invoice: InvoiceDetail; call: Call; format: Format } =
    $props();

  const lines = new PagedRows((range, signal) => call.invoice_lines({ ...range, id }, { signal }));

  const { fields } = $derived(invoice);
  const isZero = (value: string | null): boolean => !/[1-9]/.test(value ?? "");

  const formatMoney = (value: string | null): string =>
    value === null ? "" : format.money(value, fields.currency);
  const formatNumber = (value: string): string => format.number(Number(value), { maximumFractionDigits: 6 });

  const totals = $derived(
    [
      { label: "Less allowances", value: fields.allowances, optional: true },
      { label: "Charges", value: fields.charges, optional: true },
      { label: "Net", value: fields.net },
      ...fields.taxes.map(({ rate, base, tax }) => ({
        label: `Tax${rate ? ` at ${formatNumber(rate)}%` : ""}${base ? ` on ${formatMoney(base)}` : ""}`,
        value: tax,
        optional: false,
      })),
      {
        label: "Tax",
        value: fields.taxes.length === 1 && fields.taxes[0]?.tax === fields.tax ? null : fields.tax,
      },
      { label: "Less tax withheld", value: fields.withheld, optional: true },
      { label: "Gross", value: fields.gross },
      { label: "Less prepaid", value: fields.prepaid, optional: true },
      { label: "Rounding", value: fields.rounding, optional: true },
      { label: "For third parties", value: fields.thirdParty, optional: true },
      { label: "Adjustments", value: fields.adjustments, optional: true },
      { label: fields.kind === "invoice" ? "Payable" : "Credited", value: fields.payable },
      { label: "Less paid since", value: fields.paidSince, optional: true },
      { label: "Open amount", value: isZero(fields.paidSince) ? null : invoice.amount },
    ].filter(({ value, optional }) => value !== null && !(optional && isZero(value))),
  );
</script>

<div>
  <h3>Lines, tax and totals</h3>

  <Pager rows={lines} size={20}>
    {#snippet children(page)}
      <table>
        <thead>
          <tr class="muted">
            <th>Item</th>
            <th class="numeric">Quantity</th>
            <th class="numeric wide-only">Price</th>
            <th class="numeric wide-only">Tax</th>
            <th class="numeric">Net</th>
          </tr>
        </thead>
        <tbody>
          {#each page as line, index (index)}
            <tr class={{ muted: !line.counts }}>
              <td>{line.description}{line.counts ? "" : " (not counted)"}</td>
              <td class="numeric">{line.quantity && formatNumber(line.quantity)}</td>
              <td class="numeric wide-only">{formatMoney(line.unitPrice)}</td>
              <td class="numeric wide-only">{line.taxRate && `${formatNumber(line.taxRate)}%`}</td>
              <td class="numeric">{formatMoney(line.net)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/snippet}

    {#snippet empty()}The invoice has no lines.{/snippet}
  </Pager>

  <dl>
    {#each totals as { label, value }, index (index)}
      <dt class="muted">{label}</dt>
      <dd class="numeric">{formatMoney(value)}</dd>
    {/each}
  </dl>
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--dense);
  }

  th,
  td {
    padding: 4px 0;
    border-bottom: 1px solid var(--border);
    vertical-align: top;
  }

  th {
    font-weight: 400;
  }

  th:first-child {
    width: 100%;
    text-align: start;
  }

  .numeric {
    padding-left: 20px;
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: end;
    gap: 2px 0;
    margin: 8px 0 0;
    font-size: var(--dense);
  }

  dd {
    margin: 0;
  }

  dd:last-child {
    font-weight: 600;
  }

  @container (width < 480px) {
    .wide-only {
      display: none;
    }
  }
</style>
