export * from "./schema/files.ts";
export * from "./schema/import.ts";
export * from "./schema/invoices.ts";
export * from "./schema/payments.ts";
