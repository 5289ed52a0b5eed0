import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";

const HEADER = "id,ordered,shipped_at,customer,city,sku,quantity,price,paid,remark\n";
const CITIES = [
  "Cloudmere",
  "Élanport",
  "Gale's End",
  "Nimbus Vale",
  "Groß Wölkchen",
  "Zephyr Bay",
  "Mistral",
];
const WORDS = [
  "amber",
  "brisk",
  "cedar",
  "dune",
  "ember",
  "fjord",
  "grove",
  "heron",
  "iris",
  "juniper",
  "kelp",
];

const FIRST_SECOND = Date.UTC(2020, 0, 1) / 1000;
const FIVE_YEARS_SECONDS = 5 * 365 * 86_400;
const ROWS_PER_WRITE = 5000;

/** Writes `rowCount` fictional orders to `file`, deterministically: ten columns of every type, about 110 bytes per row. */
export function writeOrders(file: string, rowCount: number): Promise<void> {
  let state = 1;

  function randomInt(bound: number): number {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  }

  const randomWord = (): string => WORDS[randomInt(WORDS.length)] ?? "";
  const randomTimestamp = (): string =>
    new Date((FIRST_SECOND + randomInt(FIVE_YEARS_SECONDS)) * 1000).toISOString();

  function createLine(id: number): string {
    const remark =
      randomInt(10) === 0
        ? `"${randomWord()}, then ${randomWord()}"`
        : `${randomWord()} ${randomWord()} ${randomWord()}`;
    const cells = [
      id,
      randomTimestamp().slice(0, 10),
      randomTimestamp().slice(0, 19),
      `${randomWord()} ${randomWord()} ${randomInt(10_000)}`,
      CITIES[randomInt(CITIES.length)],
      `SKU-${randomInt(100_000)}`,
      1 + randomInt(500),
      (randomInt(1_000_000) / 100).toFixed(2),
      randomInt(4) > 0,
      randomInt(20) === 0 ? "" : remark,
    ];

    return `${cells.join()}\n`;
  }

  function* generateChunks(): Generator<string> {
    yield HEADER;

    for (let offset = 0; offset < rowCount; offset += ROWS_PER_WRITE) {
      yield Array.from({ length: Math.min(ROWS_PER_WRITE, rowCount - offset) }, (_, index) =>
        createLine(offset + index + 1),
      ).join("");
    }
  }

  return pipeline(generateChunks, createWriteStream(file));
}
