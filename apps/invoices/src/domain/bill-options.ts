import * as z from "zod";

const BILL_FORMATS = ["xero", "csv"] as const;
export type BillFormat = (typeof BILL_FORMATS)[number];

/** Settings that are specific to one Xero organization. */
export const XeroSettings = z.object({
  accountCode: z.string().trim().max(10).default("").describe("For bills that have no cost code"),
  taxTypes: z
    .array(z.object({ rate: z.string().max(40), name: z.string().trim().max(50) }))
    .max(100)
    .default([])
    .describe('Xero\'s name for each tax rate, as in { rate: "20", name: "20% (VAT on Expenses)" }'),
});

export type XeroSettings = z.infer<typeof XeroSettings>;

export const BillSelection = z.object({
  again: z.boolean().default(false).describe("Also take bills that were exported before"),
  issuedFrom: z.iso.date().optional(),
  issuedTo: z.iso.date().optional(),
});

export type BillSelection = z.infer<typeof BillSelection>;

export const BillOptions = BillSelection.extend({
  format: z.enum(BILL_FORMATS),
  xero: XeroSettings.optional().describe("Defaults to those of the last Xero export"),
});

export type BillOptions = z.infer<typeof BillOptions>;
