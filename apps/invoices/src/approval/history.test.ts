import { expect, test } from "vitest";
import { createIban, createUbl } from "../../test/documents.ts";
import { startApp } from "../../test/harness.ts";

const FIELDS = {
  supplierName: "Example Ink Ltd",
  number: "B-7",
  issueDate: "2026-12-01",
  currency: "EUR",
  iban: createIban(2),
  gross: "12.00",
};

test("ungated app tools are not attributed to a person, in the trail or in the model's text", async () => {
  const app = await startApp();
  const { id } = await app.addInvoice(createUbl());

  const results = [
    await app.call("add_comment", { id, text: "Pay today" }),
    await app.call("set_cost_code", { ids: [id], costCode: "6815" }),
    await app.call("place_hold", { ids: [id], reason: "Late" }),
    await app.call("add_invoices", { invoices: [FIELDS] }),
  ];

  for (const { data } of results) expect(data.report).toMatch(/^A request via the app /);
  expect(app.query("select action, detail ->> 'actor' as actor from oriel_audit order by seq")).toEqual([
    { action: "imported", actor: "model" },
    ...["commented", "coded", "held", "imported"].map((action) => ({ action, actor: "app" })),
  ]);
  expect((await app.call("get_invoice", { id })).text).toContain(
    'Comment via the app (author not verified), for "tester"',
  );
});

test("fields sent through the form's app tool get the transcribed notice", async () => {
  const app = await startApp();
  const { data } = await app.call("add_invoices", { invoices: [FIELDS] });

  expect((await app.getInvoice(data.result.invoices[0].id)).findings).toContainEqual(
    expect.objectContaining({ code: "transcribed", message: expect.stringContaining("entered via the app") }),
  );
});

test("a stored entry with actor 'person' on an ungated channel is read as 'app'", async () => {
  const app = await startApp();
  const { id } = await app.addInvoice(createUbl());

  app.execute(
    `insert into oriel_audit (at, user, channel, action, subject, detail) values
     ('2026-12-02T00:00:00Z', 'tester', 'tool', 'commented', '${id}', '{"revision":1,"actor":"person","note":"Old"}')`,
  );

  expect((await app.getInvoice(id)).comments).toMatchObject([{ actor: "app", note: "Old" }]);
});
