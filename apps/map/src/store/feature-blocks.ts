import { fold } from "@oriel/tabular/fold";
import type { Position } from "../geometry/parts.ts";
import { prepareQuery } from "../readonly-db.ts";

/**
 * Consecutive features share one row, because a row per feature would add a fifth to the import time. Each feature has
 * one line in each text column and two doubles in `anchors`.
 */
interface Block {
  /** The number of its first feature. */
  first: number;
  /** `names` without case and accents. Null if that equals `lower(names)`. */
  folded: string | null;
  names: string;
  anchors: Buffer;
  /** One JSON object per line. */
  properties: string;
}

interface StoredFeature {
  name: string | null;
  anchor: Position;
  /** A JSON object. */
  properties: string;
}

/** Small, because reading one feature reads its whole block. */
const BLOCK_LIMITS = { features: 64, characters: 3000 };

const NOT_ASCII = /[\u0080-\uffff]/;

/** Numbers features from 1 and passes them to `write` in blocks. */
export class BlockWriter {
  readonly #write: (block: Block) => void;
  readonly #anchors = new Float64Array(2 * BLOCK_LIMITS.features);
  #names: string[] = [];
  #properties: string[] = [];
  #characterCount = 0;
  #first = 1;

  constructor(write: (block: Block) => void) {
    this.#write = write;
  }

  /** Adds a feature and returns its number. `name` must not contain a newline. */
  add(name: string | null, anchor: Position, properties: string): number {
    const index = this.#names.push(name ?? "") - 1;
    const number = this.#first + index;

    this.#anchors[2 * index] = anchor[0];
    this.#anchors[2 * index + 1] = anchor[1];
    this.#properties.push(properties);
    this.#characterCount += properties.length;

    if (index + 1 === BLOCK_LIMITS.features || this.#characterCount >= BLOCK_LIMITS.characters) this.flush();

    return number;
  }

  flush(): void {
    const count = this.#names.length;
    if (count === 0) return;

    const names = this.#names.join("\n");

    this.#write({
      first: this.#first,
      folded: NOT_ASCII.test(names) ? fold(names) : null,
      names,
      anchors: Buffer.copyBytesFrom(this.#anchors, 0, 2 * count),
      properties: this.#properties.join("\n"),
    });

    this.#first += count;
    [this.#names, this.#properties, this.#characterCount] = [[], [], 0];
  }
}

function getLine(text: string, index: number): string {
  let start = 0;
  for (let line = 0; line < index; line++) start = text.indexOf("\n", start) + 1;

  const end = text.indexOf("\n", start);
  return text.slice(start, end === -1 ? undefined : end);
}

const SELECT_BLOCK =
  "SELECT first, names, anchors, properties FROM blocks WHERE first <= ? ORDER BY first DESC LIMIT 1";

/** The last block that was read. Lists and exports read consecutive features. */
let cachedBlock: (Block & { file: string; end: number }) | undefined;

/** Reads feature `number` of `file`. The number excludes the layer's offset. */
export function readFeature(file: string, number: number): StoredFeature {
  if (cachedBlock?.file !== file || number < cachedBlock.first || number >= cachedBlock.end) {
    const block = prepareQuery<Block>(file, SELECT_BLOCK).get(number);
    if (!block) throw new RangeError(`Feature number ${number} not found in the layer file.`);

    cachedBlock = { ...block, file, end: block.first + block.anchors.length / 16 };
  }

  const { first, names, anchors, properties } = cachedBlock;
  const index = number - first;

  return {
    name: getLine(names, index) || null,
    anchor: [anchors.readDoubleLE(16 * index), anchors.readDoubleLE(16 * index + 8)],
    properties: getLine(properties, index),
  };
}

const SELECT_BLOCKS_BY_NAME =
  "SELECT first, coalesce(folded, lower(names)) AS folded FROM blocks WHERE instr(coalesce(folded, lower(names)), ?)";

/** Returns the ascending numbers of the features whose folded name contains `text`. */
export function findNumbersByName(file: string, text: string): number[] {
  const numbers: number[] = [];

  for (const { first, folded } of prepareQuery<{ first: number; folded: string }>(
    file,
    SELECT_BLOCKS_BY_NAME,
  ).iterate(text)) {
    folded.split("\n").forEach((name, index) => name.includes(text) && numbers.push(first + index));
  }

  return numbers;
}

/** Yields the properties of all features of `file`, one block at a time. */
export function* readAllProperties(file: string): Generator<Record<string, unknown>[]> {
  for (const lines of prepareQuery<string>(file, "SELECT properties FROM blocks").pluck().iterate()) {
    // The writer stored an object on each line.
    yield JSON.parse(`[${lines.replaceAll("\n", ",")}]`) as Record<string, unknown>[];
  }
}
