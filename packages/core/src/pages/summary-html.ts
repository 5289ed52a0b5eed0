import { html } from "hono/html";
import { toSingleLine } from "../lib/quoted.ts";
import type { Money, Summary } from "../lib/wire.ts";
import type { Markup } from "./layout.ts";

export function renderSummary({ facts = [], items = [] }: Summary): Markup {
  const factList = facts.map(
    ({ label, value }) =>
      html`<div>
        <dt>${formatValue(label)}</dt>
        <dd>${formatValue(value)}</dd>
      </div>`,
  );

  const itemList = items.map(
    ({ title, amount, details = [], warnings = [] }) =>
      html`<li>
        <p class="item-heading">
          <span>${formatValue(title)}</span> <span>${amount && formatValue(amount)}</span>
        </p>
        ${details.map((detail) => html`<p class="muted">${formatValue(detail)}</p>`)}
        ${warnings.map((warning) => html`<p class="warning"><b>Check:</b> ${formatValue(warning)}</p>`)}
      </li>`,
  );

  return html`${facts.length > 0 && html`<dl>${factList}</dl>`}
  ${
    items.length > 0 &&
    html`<ul>
      ${itemList}
    </ul>`
  }`;
}

/** The page does not know the locale, so the thousands separator is a narrow space, which is unambiguous in all. */
function formatValue(value: string | Money): string {
  if (typeof value === "string") return toSingleLine(value);

  const grouped = toSingleLine(value.amount).replace(/\d+/, (integerPart) =>
    integerPart.replace(/\B(?=(\d{3})+$)/g, "\u202f"),
  );

  return `${grouped} ${toSingleLine(value.currency)}`;
}
