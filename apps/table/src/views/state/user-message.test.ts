import { rm } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApp } from "../../../test/app.ts";
import { toUserMessage } from "./user-message.ts";

let app;
beforeAll(async () => void (app = await startApp()));
afterAll(() => app.dispose());

const getUserMessage = (tool, args) => app.call(tool, args).catch((error) => toUserMessage(error.message));

const INVALID_REQUEST = "The assistant's request for this table was not valid. Ask it to try again.";

test.each([
  ["show_table", {}, INVALID_REQUEST],
  ["show_table", { pth: "a.csv" }, INVALID_REQUEST],
  ["show_table", { rows: [{ a: 1 }], sql: "SELECT 1" }, INVALID_REQUEST],
  [
    "open_table",
    { source: { path: "a.csv" }, reading: { headerRow: -1 } },
    "The value of `headerRow` is not valid.",
  ],
  [
    "table_rows",
    { datasetId: "ds_x", limit: -1 },
    "A value is not valid or exceeds a limit. Change it and try again.",
  ],
  ["table_progress", { datasetId: "ds_x" }, "This table no longer exists. Open its file again."],
])("the error of %s %j is reworded for the user", async (tool, args, expected) => {
  expect(await getUserMessage(tool, args)).toBe(expected);
});

test("the error for an expired upload asks the user to drop the file again", async () => {
  const upload = await app.call("oriel_upload", { name: "a.csv", size: 4, offset: 0, data: btoa("a\n1\n") });
  await rm(path.dirname(path.join(app.root, "data/table/uploads", upload.path)), { recursive: true });

  expect(await getUserMessage("open_table", { source: { path: upload.path }, reading: {} })).toBe(
    "The uploaded file has expired. Drop it again.",
  );
});

test("the error for a missing dataset file names neither an ID nor a tool", async () => {
  const { datasetId } = await app.open({ path: await app.write("a.csv", "a\n1\n") });
  await rm(path.join(app.root, `data/table/datasets/${datasetId}.sqlite`));
  await rm(path.join(app.files, "a.csv"));

  expect(await getUserMessage("load_table_view", { datasetId })).toBe(
    'The stored file of "a.csv" is missing, and its source could not be imported. Open the file again.',
  );
});
