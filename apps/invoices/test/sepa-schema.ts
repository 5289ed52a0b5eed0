import { readFileSync } from "node:fs";
import path from "node:path";
import { validateXML } from "xmllint-wasm";

/** Validates `files` with libxml2 against the ISO 20022 schema in the corpus. */
export async function getSchemaErrors(files) {
  const schema = path.join(process.env.ORIEL_CORPUS, "invoices/schemas/pain.001.001.09.xsd");

  const { valid, rawOutput } = await validateXML({
    xml: files.map((contents, index) => ({ fileName: `${index}.xml`, contents })),
    schema: readFileSync(schema, "utf8"),
  });

  return valid ? [] : [rawOutput];
}
