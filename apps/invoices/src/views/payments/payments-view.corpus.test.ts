import { expect, test } from "vitest";
import { startApp } from "../../../test/harness.ts";
import { payBatchInView } from "../../../test/pay-in-view.ts";
import { getSchemaErrors } from "../../../test/sepa-schema.ts";

test("the file that the browser downloads for twenty dropped invoices is valid pain.001.001.09", async () => {
  const { xml } = await payBatchInView(await startApp());

  expect(await getSchemaErrors([xml])).toEqual([]);
});
