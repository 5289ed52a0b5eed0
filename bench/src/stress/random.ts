import { createHash } from "node:crypto";

/** Returns a deterministic generator of numbers in [0, 1) for `seed`. */
export function createRandom(seed: string): () => number {
  let counter = 0;

  return () => createHash("sha256").update(`${seed} ${counter++}`).digest().readUInt32BE() / 2 ** 32;
}

export function pickRandom<Item>(items: readonly Item[], random: () => number): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error("items must not be empty.");

  return item;
}
