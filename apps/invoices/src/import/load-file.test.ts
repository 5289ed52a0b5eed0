import { appendFileSync, mkdtempDisposableSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { loadFile } from "./load-file.ts";

// The read is one synchronous call, so only a spy can write in the middle of it.
vi.mock("node:fs", { spy: true });

test("a file that is written while it is read is rejected", () => {
  using directory = mkdtempDisposableSync(path.join(realpathSync(tmpdir()), "oriel-"));
  const file = path.join(directory.path, "bills.csv");
  writeFileSync(file, "number,gross\n");

  vi.mocked(readFileSync).mockImplementationOnce((descriptor) => {
    const bytes = readFileSync(descriptor);
    appendFileSync(file, "K-1,119.00\n");

    return bytes;
  });

  expect(() => loadFile(file)).toThrow('"bills.csv" changed while it was being read');
  expect(String(loadFile(file).bytes)).toBe("number,gross\nK-1,119.00\n");
});
