import { createHash } from "node:crypto";
import { crc32, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readFile } from "../../../test/read.ts";

const NOISE = createHash("shake256", { outputLength: 5000 }).update("noise").digest();
const createBytesWithPrefix = (hex) => Buffer.concat([Buffer.from(hex, "hex"), NOISE]);

function createPng() {
  const createChunk = (name, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };

  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    createChunk("IHDR", Buffer.from("00000001000000010800000000", "hex")),
    createChunk("IDAT", deflateSync(Buffer.alloc(2))),
    createChunk("IEND", Buffer.alloc(0)),
  ]);
}

test.each([
  ["a PNG", createPng(), "is a picture"],
  ["a JPEG", createBytesWithPrefix("ffd8ffe0"), "is a picture"],
  ["an old workbook", createBytesWithPrefix("d0cf11e0a1b11ae1"), "XLS workbook"],
  ["a database", createBytesWithPrefix(Buffer.from("SQLite format 3\0").toString("hex")), "SQLite database"],
  ["a gzipped CSV file", gzipSync("a,b\n1,2\n"), "Unpack it"],
  ["an archive", createBytesWithPrefix("377abcaf271c"), "a .7z file"],
  ["unknown bytes", createBytesWithPrefix("41"), "not plain text"],
])("%s is identified in the error, regardless of `name` and `encoding`", async (_, bytes, message) => {
  for (const options of [{ name: "a.csv" }, { name: "a.json" }, { encoding: "windows-1252" }]) {
    await expect(readFile(bytes, options)).rejects.toThrow(message);
  }
});

test("text that starts with another format's signature is read as text", async () => {
  const bytes = Buffer.from("BMW,Citroën\n1,2\n", "latin1");

  await expect(readFile(bytes)).rejects.toThrow("`encoding`");
  expect((await readFile(bytes, { encoding: "windows-1252" })).names).toEqual(["BMW", "Citroën"]);
});
