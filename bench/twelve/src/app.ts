import { defineApp, tool } from "@oriel/core";
import { describeOrders, findOrders, ORDER_KINDS, createOrderSchemas } from "./orders.ts";

// The requests suite sets TOOL_COUNT to check that the cost of a call does not depend on the number of tools.
const count = Number(process.env.TOOL_COUNT ?? ORDER_KINDS.length);
const kinds = Array.from({ length: count }, (_, index) => ORDER_KINDS[index] ?? `kind${index}`);

const tools = kinds.map((kind, index) => {
  const find = tool({
    description: `Find ${kind} orders.`,
    ...createOrderSchemas(),
    view: index === 0 ? "Orders" : undefined,
    readOnly: true,
    run: findOrders,
    text: describeOrders,
  });

  return [`find_${kind}`, find] as const;
});

export default defineApp({ name: "twelve", tools: Object.fromEntries(tools) });
