import * as z from "zod";

export const ORDER_KINDS = [
  "sales",
  "purchase",
  "service",
  "return",
  "transfer",
  "repair",
  "rental",
  "sample",
  "export",
  "import",
  "stock",
  "gift",
];

export interface Query {
  customer: string;
  limit: number;
}

export type Orders = {
  total: number;
  orders: { id: string; customer: string; status: "open" | "shipped"; amount: number; tags: string[] }[];
};

/** Creates the schemas of one tool. Every server under test has twelve such tools. */
export function createOrderSchemas(): {
  input: z.ZodObject<{ customer: z.ZodString; limit: z.ZodDefault<z.ZodInt> }>;
  output: z.ZodType<Orders, Orders>;
} {
  const status = z.enum(["open", "shipped"]);

  return {
    input: z.object({
      customer: z.string().min(1).describe("The customer's name"),
      limit: z.int().min(1).max(100).default(20).describe("The most orders to return"),
      status: status.optional().describe("Only orders in this state"),
      placed: z.object({ from: z.iso.date(), to: z.iso.date() }).optional(),
      tags: z.array(z.string()).optional(),
    }),
    output: z.object({
      total: z.number(),
      orders: z.array(
        z.object({
          id: z.string(),
          customer: z.string(),
          status,
          amount: z.number(),
          tags: z.array(z.string()),
        }),
      ),
    }),
  };
}

export function findOrders({ customer, limit }: Query): Orders {
  const orders = Array.from({ length: limit }, (_, index) => ({
    id: `order-${index}`,
    customer,
    status: "open" as const,
    amount: 12.5 * index,
    tags: ["web"],
  }));

  return { total: orders.length, orders };
}

export function describeOrders({ total }: Orders): string {
  return `Found ${total} orders.`;
}
