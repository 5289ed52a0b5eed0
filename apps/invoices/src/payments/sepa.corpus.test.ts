import * as fc from "fast-check";
import { expect, test } from "vitest";
import { orderArbitrary } from "../../test/orders.ts";
import { getSchemaErrors } from "../../test/sepa-schema.ts";
import { createSepaXml } from "./sepa.ts";

const orders = await fc.sample(orderArbitrary, { seed: 9, numRuns: 100 });
const files = orders.map((order) =>
  createSepaXml(order, "run_0123456789abcdefghjk", "2027-01-05T10:00:00.123Z"),
);

test("any order is valid against the pain.001.001.09 schema", async () => {
  expect(files.join()).toMatch(/^(?=.*>ISO<)(?=.*>BBA<)(?=.*<PstlAdr>)(?=.*<BICFI>)(?=.*NOTPROVIDED)/s);
  expect(await getSchemaErrors(files)).toEqual([]);
});

test("the schema check rejects an invalid file", async () => {
  expect((await getSchemaErrors([files[0].replace("<PmtMtd>TRF", "<PmtMtd>XYZ")])).join()).toContain(
    "PmtMtd",
  );
});
