import { createInvoiceWorkload } from "./invoice-workload.ts";
import { createImportWorkload } from "./import-workload.ts";
import type { Environment } from "./environment.ts";
import type { Workload } from "./workload.ts";

export function createWorkload(environment: Environment): Workload {
  return environment.app === "invoices"
    ? createInvoiceWorkload(environment)
    : createImportWorkload(environment, environment.app);
}
